"""The steps about this article: the problem, the selector and each realizer."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import islice
from typing import Any

from headgen.article import Article
from headgen.core.counting import counted
from headgen.core.limit import Limit
from headgen.figures import svg
from headgen.figures.figure import Figure
from headgen.figures.line_up import Entry, room
from headgen.figures.marked_article import marked_article
from headgen.figures.pairing import selected_words
from headgen.figures.terms import as_written
from headgen.figures.theme import GREY
from headgen.headline import Headline
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.hybrid import HybridTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.realizers.writer import WriterTrace
from headgen.selectors.salience import SalienceTrace
from headgen.ui.tour.animations import path_frames, trimming_frames
from headgen.ui.tour.equations import realizer_equations, selector_equations
from headgen.ui.tour.explanations import plain
from headgen.ui.tour.slide import Chapter, Slide, block, words

_OPENING = 420  # characters that the back of a room can read at once
_TOP_TERMS, _WORDS, _DRAFTS = 6, 9, 3
_CAPTIONS = {  # in place of the Studio's, which assume some NLP
    "trimmer": "Struck words are cut. S is a statement, NP a thing, VP an action, PP a detail.",
    "hmm": "The line runs high under each word that is kept, and low under the others.",
    "hana": "Each row is one attempt, under the dictionary’s pattern for its verb. The first won.",
    "topics": "A topic scores for being common in this story and rare in others.",
}
_FIGURE = {"hybrid": "Scores", "writer": "Candidates"}  # these tell the idea better than the first


def problem(article: Article, limit: Limit, is_sample: bool) -> Slide:
    size = counted(len(article.text.split()), "word")
    story, note = opening(article, _OPENING, is_sample)
    return Slide(
        Chapter.PROBLEM,
        f"A story of {size}. Room for {room(limit)}.",
        "What would your headline be? A computer has to choose what to say, then how to say it.",
        [story],
        note=note,
    )


def opening(article: Article, length: int, is_sample: bool) -> tuple[str, str]:
    """The markup of the whole sentences within `length` characters, and a note on them."""
    end = max((s.end for s in article.sentences if s.end <= length), default=len(article.text))
    paragraphs = svg.shortened(article.text[:end], length).split("\n\n")
    is_part = min(end, length) < len(article.text)
    about = "The story’s opening." if is_part else ""
    if is_sample:
        about += " The story is fictional."
    return block("story", *(svg.element("p", escape(paragraph)) for paragraph in paragraphs)), about


def from_hindi(entry: Entry) -> Slide:
    return Slide(
        Chapter.PROBLEM,
        "This story is in Hindi, so it must be translated too",
        f"headgen wrote “{entry.headline.text}”.",
        [block("art", entry.figures[1][0].still())],
    )


def selecting(entry: Entry) -> Iterator[Slide]:
    article, selector, selection = entry.article, entry.settings.selector, entry.selection
    sentence = article.sentences[selection.ranking[0]]
    shading = selected_words(article, selection)
    marked = marked_article(
        article, Headline(()), shading, GREY, within=(sentence.start, sentence.end)
    )
    written = as_written(article.sentences[index] for index in selection.ranking)
    terms = (words("term", written.get(term, term)) for term in islice(selection.terms, _TOP_TERMS))
    heaviest = block("terms", words("small", "The heaviest words"), *terms)
    tint = "No word is preferred." if selection.neutral else "More tint means more weight."
    yield Slide(
        Chapter.SELECTING,
        "First, choose what matters",
        f"A selector weighs the words and picks a sentence: here, number {sentence.index + 1} of "
        f"{len(article.sentences):,}. {tint}",
        [block("story", marked.markup) + heaviest * (not selection.neutral)],
        selector,
        " ".join(selection.warnings),
    )
    figure = _fewer_rows(entry).figures[0][0]
    yield Slide(
        Chapter.SELECTING,
        *plain(selector),
        [block("art", figure.still())],
        selector,
        figure.caption,
        list(selector_equations(entry)),
    )


def realizing(realizer: str, entry: Entry | str) -> Slide:
    slide = Slide(Chapter.REALIZING, *plain(realizer), [], realizer)
    if isinstance(entry, str):
        return replace(slide, frames=[words("story", f"It wrote no headline here. {entry}")])
    figures = _fewer_rows(entry).figures[1]
    figure = next((one for one in figures if one.title == _FIGURE.get(realizer)), figures[0])
    match entry.headline.trace:
        case TrimmerTrace() as trace:
            frames = list(trimming_frames(entry, trace))
        case HmmTrace() as trace:
            frames = list(path_frames(entry, trace))
        case _:
            frames = [_illustrated(figure, entry)]
    note = " ".join([_CAPTIONS.get(realizer, figure.caption), *entry.headline.warnings[:1]])
    return replace(slide, frames=frames, note=note, equations=list(realizer_equations(entry)))


def _fewer_rows(entry: Entry) -> Entry:
    """Only the top of a long ranking, so that its figure is drawn larger."""
    selection, headline = entry.selection, entry.headline
    if isinstance(scored := selection.trace, SalienceTrace):
        best = sorted(scored.words, key=lambda one: -one.score)[:_WORDS]
        selection = replace(selection, trace=replace(scored, words=tuple(best)))
    if isinstance(drafts := headline.trace, HybridTrace | WriterTrace):
        best_few: Any = drafts.ranked[:_DRAFTS]
        headline = replace(headline, trace=replace(drafts, ranked=best_few))
    return replace(entry, selection=selection, headline=headline)


def _illustrated(figure: Figure, entry: Entry) -> str:
    return block("art", figure.still()) + words("result", entry.headline.text)
