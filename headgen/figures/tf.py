"""The commonest terms against the threshold."""

from typing import cast

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.selectors.selection import Selection
from headgen.selectors.tf import TfTrace

_ROWS = 15


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = "The commonest words that reach the dashed line are selected; pale ones are left out."
    return [Figure("Counts", caption, lambda: _counts(selection))]


def _counts(selection: Selection) -> Svg:
    trace = cast(TfTrace, selection.trace)
    bars = [
        Bar(term, count, f"{count:g}", term in selection.terms and not selection.neutral)
        for term, count in list(trace.counts.items())[: 2 * _ROWS]
    ]
    if not bars:
        return nothing_to_draw("The article has no content words to count.")
    half = svg.WIDTH / 2
    parts: list[str] = []
    for left, some in ((0, bars[:_ROWS]), (half, bars[_ROWS:])):
        if some:
            column = Bars(left, 28, half, 116, max(bars[0].value, trace.threshold), trace.threshold)
            parts += column.draw(some, METHOD_COLOURS["tf"])
    return svg.drawing(parts, 32 + ROW * min(len(bars), _ROWS))
