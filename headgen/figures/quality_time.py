"""Quality against time, for the systems of a scorecard."""

from html import escape

from headgen.evaluation.findings import ranking, shown
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.figures import lettering, svg
from headgen.figures.axes import grid, linear_axis, time_axis
from headgen.figures.bars import nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.scores import WIDE, colour_of, label_of, pickable, short_labels
from headgen.figures.theme import GREY

_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 870, 50, 440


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
    across = time_axis(min(times.values()), max(times.values()), _LEFT, _RIGHT)
    up = linear_axis(min(scores.values()), max(scores.values()), _BOTTOM, _TOP)
    axes = grid(across, up, "Time for one article, on a log scale", METRICS[metric].label)
    x, y, labels = across.at, up.at, short_labels(card, 38)

    numbered = frontier(card, metric)
    points = " ".join(f"{x(times[name]):.1f},{y(scores[name]):.1f}" for name in numbered)
    parts = [*axes, svg.element("polyline", points=points, fill="none", stroke=GREY)]
    legend = {}
    for name in sorted(scores, key=numbered.__contains__):  # the numbered ones on top
        system = card.systems[card.index(name)]
        legend[label_of(system.realizer) or "Other"] = colour = colour_of(system)
        tip = f"{system.label}: {shown(scores[name], metric)} in {times[name]:.0f} ms"
        number = str(numbered.index(name) + 1) if name in numbered else ""
        dot = _dot(x(times[name]), y(scores[name]), colour, number)
        parts.append(pickable(card, name, svg.element("title", escape(tip)), dot))
        if number and (level := 22 + 26 * int(number)) < _BOTTOM:
            label = svg.text(_RIGHT + 56, level, labels[name])
            parts.append(pickable(card, name, _dot(_RIGHT + 36, level, colour, number), label))
    at = 210.0
    for label, colour in sorted(legend.items()):
        parts += [_dot(at, 10, colour), svg.text(at + 11, 10, label)]
        at += lettering.width(label) + 32
    return svg.drawing(parts, _BOTTOM + 48, WIDE)


def _dot(x: float, y: float, colour: str, number: str = "") -> str:
    dot = svg.element("circle", cx=x, cy=y, r=11 if number else 6, fill=colour)
    return dot + svg.text(x, y, number, "middle", fill="white", font_weight=700) * bool(number)
