"""One article's headline or selection, in a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import islice

from headgen.article import Article
from headgen.checks import review
from headgen.core.counting import counted
from headgen.core.drawn import Origin
from headgen.figures import plain
from headgen.figures.figure import Figure, Shading
from headgen.figures.findings import doubted, verdict_box
from headgen.figures.grid_table import badge
from headgen.figures.marked_article import marked_article
from headgen.figures.pairing import realizer_figures, selected_words, selector_figures
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.hindi.routes import TranslatedSelection, route_of
from headgen.report.blocks import figure_block, note
from headgen.selectors.selection import Selection

_SENTENCES = 3
_SENTENCE_CHARS = 600
_FIGURE_CHARS = 60_000  # of markup in one output: a notebook stores every output


def headline_parts(headline: Headline, origin: Origin) -> Iterator[str]:
    article, settings, selection = origin.article, origin.settings, origin.selection
    reviewed, text = review(article, headline), headline.text
    facts = [counted(len(text), "character"), counted(len(text.split()), "word")]
    if article.language == "hi":
        facts.append(f"From Hindi: {route_of(settings)}")
    facts += map(badge, settings.methods)
    yield element("p", doubted(text, reviewed.findings), class_="headline")
    yield element("p", " · ".join(facts), class_="note")
    yield from _warnings(headline.warnings)
    yield verdict_box(reviewed, article)
    if origin.is_traced:
        yield from _figures(realizer_figures(article, settings, selection, headline))
        return
    colour = METHOD_COLOURS[settings.realizer]
    starts = [piece.span[0] for piece in headline.pieces if piece.span]
    used = [s.index for s in article.sentences if any(s.start <= i < s.end for i in starts)]
    yield _sentences(article, used, headline, Shading("", {}), colour)
    yield note("Its words are underlined in the story. With trace=True it draws how it was made.")


def selection_parts(selection: Selection, origin: Origin) -> Iterator[str]:
    article, name = origin.article, origin.settings.selector
    if isinstance(selection, TranslatedSelection):
        article = selection.version.article  # what the selector read
    shading = selected_words(article, selection)
    facts = [badge(name), counted(len(selection.terms), "term"), "the best sentences first"]
    yield element("p", " · ".join(facts), class_="note")
    yield from _warnings(selection.warnings)
    yield _sentences(article, selection.ranking, Headline(()), shading, METHOD_COLOURS[name])
    if origin.is_traced:
        yield from _figures(selector_figures(origin.article, name, selection))
    else:
        yield from _figures(plain.selector_figures(name, article, selection))


def _warnings(warnings: Iterable[str]) -> Iterator[str]:
    return (element("p", escape(warning), class_="warning") for warning in warnings)


def _sentences(
    article: Article, indices: Iterable[int], headline: Headline, shading: Shading, colour: str
) -> str:
    items = []
    for sentence in (article.sentences[index] for index in islice(indices, _SENTENCES)):
        end = min(sentence.end, sentence.start + _SENTENCE_CHARS)
        marked = marked_article(article, headline, shading, colour, within=(sentence.start, end))
        items.append(element("li", marked.markup, value=sentence.index + 1))
    return element("ol", "".join(items), class_="story", lang=article.language)


def _figures(figures: Sequence[Figure]) -> Iterator[str]:
    """The main one, and the others folded. One that would make the output too large is named."""
    room = _FIGURE_CHARS
    for place, figure in enumerate(figures):
        block = figure_block(figure)
        if len(block) > room:
            yield note(f"The figure “{figure.title}” is too large here. The dashboard draws it.")
            continue
        room -= len(block)
        folded = element("details", element("summary", escape(figure.title)) + block)
        yield folded if place else block
