"""The best terms' scores against the threshold, and the sentences that they come from."""

import math
from collections.abc import Iterator, Mapping
from typing import cast

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, label_room, note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.terms import as_written
from headgen.figures.theme import GREY, METHOD_COLOURS, tint
from headgen.selectors.selection import Selection
from headgen.selectors.tf_isf import TfIsfTrace

_ROWS = 11
_GRID_LEFT = 320
_COLOUR = METHOD_COLOURS["tf-isf"]


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = "A word scores most when it is repeated, yet few sentences have it."
    return [Figure("Scores", caption, lambda: _scores(article, selection))]


def _scores(article: Article, selection: Selection) -> Svg:
    trace = cast(TfIsfTrace, selection.trace)
    if selection.neutral:
        return nothing_to_draw("No word sets one sentence apart from the others.")
    terms = list(trace.scores)[:_ROWS]
    written, scores = as_written(article.parsed()), trace.scores
    bars = [Bar(written[t], scores[t], f"{scores[t]:.1f}", t in selection.terms) for t in terms]
    room = label_room((bar.label for bar in bars), 170)
    column = Bars(0, 28, _GRID_LEFT, room, bars[0].value, trace.threshold)
    parts = [
        *column.draw(bars, _COLOUR),
        *_grid(trace, {term: written[term] for term in terms}, column),
    ]
    if (unseen := len(selection.terms) - len(terms)) > 0:
        parts.append(note(0, column.y(len(terms)), f"and {unseen} more selected"))
    return svg.drawing(parts, column.top + ROW * (len(bars) + 1))


def _grid(trace: TfIsfTrace, terms: Mapping[str, str], column: Bars) -> Iterator[str]:
    """A cell for each sentence that has the term, as strong as its score there."""
    width = svg.WIDTH - _GRID_LEFT - 12
    cell = width / trace.sentence_count
    most = max(max(trace.cells[term].values()) for term in terms)
    yield note(_GRID_LEFT, column.top - 14, "Score in each sentence (stronger is higher)")
    for row, term in enumerate(terms):
        top = column.y(row) - 10
        yield svg.box(_GRID_LEFT, top, width, 20, tint(GREY, 0.1))
        for index, score in trace.cells[term].items():
            fill = tint(_COLOUR, 0.15 + 0.85 * score / most)
            tip = f"{terms[term]}, sentence {index + 1}: {score:.2f}"
            yield svg.box(_GRID_LEFT + index * cell, top, max(cell - 2, 1.5), 20, fill, tip)
    for index in range(0, trace.sentence_count, math.ceil((40 if cell < 6 else 22) / cell)):
        yield note(
            _GRID_LEFT + (index + 0.5) * cell, column.y(len(terms)), str(index + 1), "middle"
        )
