"""Figures that need no trace, for a method that has none of its own."""

from collections.abc import Iterator
from itertools import islice

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.terms import as_written
from headgen.figures.theme import METHOD_COLOURS
from headgen.headline import Headline
from headgen.selectors.selection import Selection

_ROWS = 12


def selector_figures(name: str, article: Article, selection: Selection) -> list[Figure]:
    caption = (
        "The heaviest terms are on the left, and the best sentences on the right: "
        f"sentence {selection.ranking[0] + 1} comes first."
    )
    return [Figure("Weights", caption, lambda: _weights(article, selection, METHOD_COLOURS[name]))]


def realizer_figures(
    name: str, article: Article, selection: Selection, headline: Headline
) -> list[Figure]:
    caption = (
        "Each word of the headline, and the sentence that it comes from; "
        "a longer bar is a word that the selector weighed more."
    )
    colour = METHOD_COLOURS[name]
    return [Figure("Words", caption, lambda: _words(article, selection, headline, colour))]


def _weights(article: Article, selection: Selection, colour: str) -> Svg:
    forms = as_written(article.parsed())
    terms = [Bar(forms.get(t, t), weight, f"{weight:.2f}") for t, weight in selection.terms.items()]
    sentences = [  # a score may be negative, which a bar cannot show
        Bar(f"Sentence {index + 1}", max(score, 0), f"{score:.2f}", selected=not place)
        for place, (index, score) in enumerate(selection.sentence_scores.items())
    ]
    half = svg.WIDTH / 2
    parts: list[str] = []
    for left, bars in ((0, terms[:_ROWS]), (half, sentences[:_ROWS])):
        if bars:
            parts += Bars(left, 4, half - 10, 130, bars[0].value).draw(bars, colour)
    return svg.drawing(parts, 8 + ROW * min(max(len(terms), len(sentences)), _ROWS))


def _words(article: Article, selection: Selection, headline: Headline, colour: str) -> Svg:
    bars = list(islice(_word_bars(article, selection, headline), 2 * _ROWS))
    if not bars:
        return nothing_to_draw("The headline has no words.")
    parts = Bars(0, 4, svg.WIDTH - 120, 170, 1).draw(bars, colour)
    return svg.drawing(parts, 8 + ROW * len(bars))


def _word_bars(article: Article, selection: Selection, headline: Headline) -> Iterator[Bar]:
    for piece in headline.pieces:
        if not any(map(str.isalnum, piece.text)):
            continue
        start, end = piece.span or (0, 0)
        sentence = next((s for s in article.sentences if s.start < end and start < s.end), None)
        if sentence is None:
            yield Bar(piece.text, 0, "its own word", selected=False)
            continue
        weights = (selection.weight(w) for w in sentence.words if w.start < end and start < w.end)
        yield Bar(piece.text, max(weights, default=0), f"sentence {sentence.index + 1}")
