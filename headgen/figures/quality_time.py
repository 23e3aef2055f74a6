"""Quality against time, for the systems of a scorecard."""

from collections.abc import Iterator
from html import escape
from math import ceil, floor, log10

from headgen.evaluation.findings import ranking, shown
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.figures import svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.scores import WIDE, colour_of, label_of, pickable
from headgen.figures.theme import GREY, tint

_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 920, 50, 470
_GRID = tint(GREY, 0.25)


def quality_time_figure(card: Scorecard, metric: str) -> Figure:
    caption = (
        f"{METRICS[metric].label} against processor time for one article: "
        "a numbered system scores better than every quicker one."
    )
    return Figure("Quality and time", caption, lambda: _draw(card, metric))


def frontier(card: Scorecard, metric: str) -> list[str]:
    """Best first, each system that is quicker than all that score better."""
    seconds, named = ranking(card, "seconds"), list[str]()
    for name in ranking(card, metric):
        if seconds.get(name, 0) > 0 and (not named or seconds[name] < seconds[named[-1]]):
            named.append(name)
    return named


def _draw(card: Scorecard, metric: str) -> Svg:
    times = {name: 1000 * s for name, s in ranking(card, "seconds").items() if s > 0}
    scores = {name: score for name, score in ranking(card, metric).items() if name in times}
    if not scores:
        return nothing_to_draw("No system here has a recorded time.")
    low, high = min(scores.values()), max(scores.values())
    first, last = log10(min(times.values())) - 0.05, log10(max(times.values())) + 0.05

    def x(milliseconds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (log10(milliseconds) - first) / (last - first)

    def y(score: float) -> float:
        return _BOTTOM - 14 - (_BOTTOM - 14 - _TOP) * (score - low) / (high - low or 1)

    def axes() -> Iterator[str]:
        for tick in _round_numbers(first, last):
            yield svg.line(x(tick), _TOP - 14, x(tick), _BOTTOM, _GRID)
            yield svg.text(x(tick), _BOTTOM + 14, f"{tick:g} ms", "middle")
        span = log10(high - low or 1)
        step = _round_numbers(span - 1, span)[0]
        for score in (step * n for n in range(ceil(low / step), floor(high / step) + 1)):
            yield svg.line(_LEFT, y(score), _RIGHT, y(score), _GRID)
            yield svg.text(_LEFT - 8, y(score), f"{score:g}", "end")
        yield note(0, 10, METRICS[metric].label)
        yield note(_RIGHT, _BOTTOM + 34, "Time for one article, on a log scale", "end")

    numbered = frontier(card, metric)
    points = " ".join(f"{x(times[name]):.1f},{y(scores[name]):.1f}" for name in numbered)
    parts = [*axes(), svg.element("polyline", points=points, fill="none", stroke=GREY)]
    legend = {}
    for name in sorted(scores, key=numbered.__contains__):  # the numbered ones on top
        system = card.systems[card.index(name)]
        legend[label_of(system.realizer) or "Other"] = colour = colour_of(system)
        tip = f"{name}: {shown(scores[name], metric)} in {times[name]:.0f} ms"
        number = str(numbered.index(name) + 1) if name in numbered else ""
        dot = _dot(x(times[name]), y(scores[name]), colour, number)
        parts.append(pickable(card, name, svg.element("title", escape(tip)), dot))
        if number and (level := 22 + 26 * int(number)) < _BOTTOM:
            label = svg.text(_RIGHT + 56, level, svg.shortened(name, 32))
            parts.append(pickable(card, name, _dot(_RIGHT + 36, level, colour, number), label))
    for place, (label, colour) in enumerate(sorted(legend.items())):
        at = 180 + 125 * place
        parts += [_dot(at, 10, colour), svg.text(at + 11, 10, label)]
    return svg.drawing(parts, _BOTTOM + 44, WIDE)


def _dot(x: float, y: float, colour: str, number: str = "") -> str:
    dot = svg.element("circle", cx=x, cy=y, r=11 if number else 6, fill=colour)
    return dot + svg.text(x, y, number, "middle", fill="white", font_weight=700) * bool(number)


def _round_numbers(first: float, last: float) -> list[float]:
    """1, 2 and 5 times the powers of ten, from 10 ** first to 10 ** last."""
    every = (m * 10.0**e for e in range(floor(first), ceil(last) + 1) for m in (1, 2, 5))
    return [number for number in every if first <= log10(number) <= last]
