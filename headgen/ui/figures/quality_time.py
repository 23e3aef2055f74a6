"""Quality against time, for the systems of a scorecard."""

from collections.abc import Iterator
from math import ceil, floor, log10

from headgen.evaluation.findings import ranking, shown
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.ui.figures import svg
from headgen.ui.figures.bars import note, nothing_to_draw
from headgen.ui.figures.figure import Figure, Svg
from headgen.ui.figures.scores import WIDE, colour_of, label_of, pickable
from headgen.ui.figures.theme import GREY, tint

_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 1020, 44, 470
_GRID = tint(GREY, 0.25)


def quality_time_figure(card: Scorecard, metric: str) -> Figure:
    caption = (
        f"{METRICS[metric].label} against processor time for one article: "
        "a named system scores better than every quicker one."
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
    first, last = log10(min(times.values())) - 0.3, log10(max(times.values())) + 0.05

    def x(milliseconds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (log10(milliseconds) - first) / (last - first)

    def y(score: float) -> float:
        return _BOTTOM - 14 - (_BOTTOM - 14 - _TOP) * (score - low) / (high - low or 1)

    def axes() -> Iterator[str]:
        for tick in (m * 10.0**e for e in range(floor(first), ceil(last)) for m in (1, 2, 5)):
            if first <= log10(tick) <= last:
                yield svg.line(x(tick), _TOP - 20, x(tick), _BOTTOM, _GRID)
                yield svg.text(x(tick), _BOTTOM + 14, f"{tick:g} ms", "middle")
        for score in dict.fromkeys(low + (high - low) * step / 4 for step in range(5)):
            yield svg.line(_LEFT, y(score), _RIGHT, y(score), _GRID)
            yield svg.text(_LEFT - 8, y(score), shown(score, metric), "end")
        yield note(0, 10, METRICS[metric].label)
        yield note(_RIGHT, _BOTTOM + 34, "Time for one article, on a log scale", "end")

    parts, legend = [*axes()], {}
    for name, score in scores.items():
        system = card.systems[card.index(name)]
        legend[label_of(system.realizer) or "Other"] = colour = colour_of(system)
        tip = f"{name}: {shown(score, metric)} in {times[name]:.0f} ms"
        dot = svg.box(x(times[name]) - 6, y(score) - 6, 12, 12, tint(colour, 0.85), tip)
        parts.append(pickable(card, name, dot))
    level = 0.0
    for name in sorted(frontier(card, metric), key=lambda name: y(scores[name])):
        at, height = x(times[name]), y(scores[name])
        level = max(height - 12, level + 19)  # labels keep clear of each other
        parts.append(svg.line(at - 6, height, at - 22, level, opacity=0.5))
        parts.append(svg.text(at - 26, level, svg.shortened(name, 34), "end", font_weight=600))
    for row, (label, colour) in enumerate(legend.items()):
        parts.append(svg.box(_RIGHT + 30, _TOP + 26 * row - 6, 12, 12, colour))
        parts.append(svg.text(_RIGHT + 50, _TOP + 26 * row, label))
    return svg.drawing(parts, _BOTTOM + 44, WIDE)
