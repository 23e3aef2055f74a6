"""The score at every position, with sentence boundaries, seed words and the chosen peaks."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import cast

from headgen.article import Article
from headgen.figures import lettering, svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Shading, Svg
from headgen.figures.theme import GREY, INK, METHOD_COLOURS, tint
from headgen.selectors.plm import PlmTrace
from headgen.selectors.selection import Selection

_COLOUR = METHOD_COLOURS["plm"]
_LEFT, _RIGHT, _TOP, _BASE = 92, svg.WIDTH - 12, 54, 216
_SENTENCE_ROW, _SEED_ROW, _SELECTED_ROW = _BASE + 15, _BASE + 39, _BASE + 63
_MOST_POINTS = 1500
_NUMBER = 23  # the room for a peak's


def figures(article: Article, selection: Selection) -> list[Figure]:
    trace = cast(PlmTrace, selection.trace)
    caption = (
        "The curve rises where seed words cluster; words near the numbered peaks are selected."
    )
    return [Figure("Positions", caption, lambda: _draw(trace), lambda: _shading(trace))]


def _shading(trace: PlmTrace) -> Shading:
    most = max((position.score for position in trace.positions), default=0) or 1
    strengths = {position.span: position.score / most for position in trace.positions}
    for word, following in pairwise(trace.positions):  # an unbroken wash, over commas too
        strengths[word.span[1], following.span[0]] = word.score / most
    return Shading("PLM score", strengths)


def _draw(trace: PlmTrace) -> Svg:
    if not trace.peaks:
        return nothing_to_draw(
            "No seed word was found. Type some that the article has, or change the seed."
        )
    plot = _Plot(trace)
    parts = [*plot.sentences(), *plot.axis(), *plot.curve(), *plot.strips(), *plot.peaks()]
    # As the article writes them: the lemma of "taxes" may be "taxis".
    words = {one.text.lower(): one.text for one in trace.positions if one.in_seed}
    seed = lettering.listed(list(words.values()), svg.WIDTH - _LEFT)
    parts += [note(_LEFT - 10, _BASE + 90, "Seed", "end"), svg.text(_LEFT, _BASE + 90, seed)]
    return svg.drawing(parts, _BASE + 102)


class _Plot:
    def __init__(self, trace: PlmTrace) -> None:
        self.trace = trace
        self.step = (_RIGHT - _LEFT) / len(trace.positions)
        best = trace.positions[trace.peaks[0]].score
        self.tick = next((t for t in (0.01, 0.02, 0.05, 0.1) if best <= 5 * t), 0.25)
        self.ticks = max(1, math.ceil(round(best / self.tick, 6)))

    def x(self, position: float) -> float:
        return _LEFT + (position + 0.5) * self.step

    def y(self, score: float) -> float:
        return _BASE - (_BASE - _TOP) * score / (self.tick * self.ticks)

    def sentences(self) -> Iterator[str]:
        """Every other sentence is a band. Numbers are written where there is room."""
        yield note(_LEFT - 10, _SENTENCE_ROW, "Sentence", "end")
        left, free = float(_LEFT), 0.0
        for index, words in groupby(position.sentence for position in self.trace.positions):
            width = self.step * len(list(words))
            if index % 2 == 0 and width > 1:
                yield svg.box(left, _TOP, width, _SENTENCE_ROW + 11 - _TOP, tint(GREY, 0.11))
            middle, half = left + width / 2, 4.5 * len(str(index + 1))
            if middle - half > free:
                yield note(middle, _SENTENCE_ROW, str(index + 1), "middle")
                free = middle + half + 4
            left += width

    def axis(self) -> Iterator[str]:
        yield note(0, 10, "Share of nearby content words that are in the seed")
        for score in (self.tick * n for n in range(self.ticks + 1)):
            y = self.y(score)
            yield svg.line(_LEFT, y, _RIGHT, y, opacity=0.12 if score else 0.5)
            yield note(_LEFT - 14, y, f"{score:.0%}", "end")

    def curve(self) -> Iterator[str]:
        positions = self.trace.positions
        stride = math.ceil(len(positions) / _MOST_POINTS)
        drawn = sorted({*range(0, len(positions), stride), *self.trace.peaks, len(positions) - 1})
        points = " ".join(f"{self.x(i):.1f},{self.y(positions[i].score):.1f}" for i in drawn)
        floor = f" {self.x(drawn[-1]):.1f},{_BASE} {self.x(0):.1f},{_BASE}"
        yield svg.element("polygon", points=points + floor, fill=tint(_COLOUR, 0.2))
        yield svg.element("polyline", points=points, fill="none", stroke=_COLOUR, stroke_width=2.5)

    def strips(self) -> Iterator[str]:
        yield note(_LEFT - 10, _SEED_ROW, "Seed words", "end")
        yield note(_LEFT - 10, _SELECTED_ROW, "Selected", "end")
        width = max(1.5, min(6.0, self.step))
        for i, position in enumerate(self.trace.positions):
            left = self.x(i) - width / 2
            if position.in_seed:
                yield svg.box(left, _SEED_ROW - 7, width, 14, INK, position.text)
            if position.selected:
                yield svg.box(left, _SELECTED_ROW - 7, width, 14, _COLOUR, position.text)

    def peaks(self) -> Iterator[str]:
        """Numbered by rank. A number that would cover the one before it moves to the right."""
        free, numbers = 0.0, []
        for peak in sorted(self.trace.peaks):
            x, y = self.x(peak), self.y(self.trace.positions[peak].score)
            later = sum(other > peak for other in self.trace.peaks)
            at = min(max(x, free), _RIGHT - _NUMBER * later)
            free, rank = at + _NUMBER, self.trace.peaks.index(peak) + 1
            yield svg.line(x, y, x, _BASE, _COLOUR, stroke_dasharray="2 3")
            yield svg.line(x, y, at, y - 18, _COLOUR)
            numbers += [
                svg.element("circle", cx=at, cy=y - 18, r=_NUMBER / 2 - 1, fill=_COLOUR),
                svg.text(at, y - 18, str(rank), "middle", fill="white", font_weight=700),
            ]
        yield from numbers  # over the lines
