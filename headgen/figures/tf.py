"""The commonest terms against the threshold."""

from typing import cast

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, label_room, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.terms import as_written
from headgen.figures.theme import METHOD_COLOURS
from headgen.selectors.selection import Selection
from headgen.selectors.tf import TfTrace

_ROWS = 12


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = "The commonest words that reach the dashed line are selected; pale ones are left out."
    return [Figure("Counts", caption, lambda: _counts(article, selection))]


def _counts(article: Article, selection: Selection) -> Svg:
    trace = cast(TfTrace, selection.trace)
    written = as_written(article.parsed())
    bars = [
        Bar(written[term], count, f"{count:g}", term in selection.terms and not selection.neutral)
        for term, count in list(trace.counts.items())[: 2 * _ROWS]
    ]
    if not bars:
        return nothing_to_draw("The article has no content words to count.")
    half, most = svg.WIDTH / 2, max(bars[0].value, trace.threshold)
    room = label_room((bar.label for bar in bars), 190)
    parts: list[str] = []
    for left, some in ((0, bars[:_ROWS]), (half, bars[_ROWS:])):
        if some:
            column = Bars(left, 28, half, room, most, trace.threshold)
            parts += column.draw(some, METHOD_COLOURS["tf"])
    return svg.drawing(parts, 32 + ROW * min(len(bars), _ROWS))
