"""Figures of a blind reading: its shares, and how they stand to ROUGE and to time."""

from collections.abc import Iterator, Mapping

from headgen.evaluation.blind.findings import percent
from headgen.evaluation.blind.reading import PRINTABLE, SHARES, Labelled, Reading
from headgen.figures import lettering, svg
from headgen.figures.axes import Axis, grid, linear_axis, time_axis
from headgen.figures.figure import Figure, Svg
from headgen.figures.scores import WIDE
from headgen.figures.theme import GREY, METHOD_COLOURS, tint

_ROW, _NAMES, _NUMBER = 34, 150, 52
_COLUMN_WIDTHS = {share: 375 if share == PRINTABLE else 225 for share in SHARES}
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, WIDE - 170, 40, 350
_DOT, _LABEL = 7, 15  # a radius, and a height


def colour_of(system: Labelled) -> str:
    return METHOD_COLOURS.get(system.realizer, GREY)


def shares_figure(reading: Reading) -> Figure:
    def parts() -> Iterator[str]:
        for row, system in enumerate(reading.ranked):
            yield svg.text(_NAMES - 6, _ROW * (row + 1.5), system.name, "end", font_size=18)
        left = _NAMES
        for share, width in _COLUMN_WIDTHS.items():
            yield svg.text(left + _NUMBER + 8, 14, share, font_size=18, font_weight=700)
            for row, system in enumerate(reading.ranked):
                yield from _bar(system, share, left, _ROW * (row + 1.5), width)
            left += width

    caption = (
        "The share of each system’s headlines that passed, with its 95% interval as a line. "
        "Printable means all three of the others."
    )
    height = _ROW * (len(reading.systems) + 1)
    return Figure("Blind reading", caption, lambda: svg.drawing(parts(), height, WIDE))


def agreement_figure(reading: Reading) -> Figure:
    def draw() -> Svg:
        scores = {system.name: system.mean_rouge for system in reading.systems}
        across = linear_axis(min(scores.values()) - 1, max(scores.values()), _LEFT, _RIGHT)
        return _scatter(reading, scores, across, "ROUGE-1 recall")

    caption = "If ROUGE agreed with the reader, the dots would rise in a line from left to right."
    return Figure("Reading and ROUGE", caption, draw)


def printable_time_figure(reading: Reading) -> Figure:
    def draw() -> Svg:
        times = {s.name: 1000 * s.seconds for s in reading.systems if s.seconds}
        across = time_axis(min(times.values()), max(times.values()), _LEFT, _RIGHT)
        return _scatter(reading, times, across, "Time for one article, on a log scale")

    caption = (
        "Printable headlines against processor time for one article: up and to the left is "
        "better. A system that was not timed is a dashed line."
    )
    return Figure("Reading and time", caption, draw)


def _bar(system: Labelled, share: str, left: float, y: float, width: float) -> Iterator[str]:
    estimate, start, room = system.share(share), left + _NUMBER + 8, width - _NUMBER - 14
    low, high = (start + room * bound / 100 for bound in (estimate.low, estimate.high))
    tip = f"{system.name}, {share.lower()}: {estimate.low:.1f}% to {estimate.high:.1f}%"
    is_main = share == PRINTABLE
    style = {"font_size": 18, "font_weight": 700 if is_main else 400}
    fill = tint(colour_of(system), 0.9 if is_main else 0.5)
    yield svg.text(left + _NUMBER, y, percent(system, share), "end", **style)
    yield svg.box(start, y - 11, room, 22, tint(GREY, 0.1), tip)
    yield svg.box(start, y - 11, room * estimate.mean / 100, 22, fill, tip)
    yield svg.line(low, y, high, y, stroke_width=2)


def _scatter(reading: Reading, values: dict[str, float], across: Axis, title: str) -> Svg:
    up = linear_axis(0, 100, _BOTTOM, _TOP, "%")
    parts = list(grid(across, up, title, PRINTABLE))
    dots: dict[str, tuple[float, float]] = {}
    for system in reading.ranked:
        estimate, colour = system.share(), colour_of(system)
        y = up.at(estimate.mean)
        if system.name in values:
            x = across.at(values[system.name])
            parts.append(svg.line(x, up.at(estimate.low), x, up.at(estimate.high), colour))
            parts.append(svg.element("circle", cx=x, cy=y, r=_DOT, fill=colour))
        else:
            x = _RIGHT
            parts.append(svg.line(_LEFT, y, x, y, colour, stroke_dasharray="6 4"))
        dots[system.name] = x, y
    return svg.drawing([*parts, *_labels(dots)], _BOTTOM + 48, WIDE)


def _labels(dots: Mapping[str, tuple[float, float]]) -> Iterator[str]:
    """Each goes beside its dot, in the first place where it covers no dot and no other label."""
    taken = [(x - _DOT, x + _DOT, y) for x, y in dots.values()]

    def overlaps(place: tuple[float, float, float]) -> int:
        left, right, y = place
        return sum(a < right and left < b and abs(y - level) < _LABEL for a, b, level in taken)

    for name, (x, y) in dots.items():
        width = lettering.width(name)
        starts = x + _DOT + 4, x - _DOT - 4 - width
        places = [(at, at + width, y + rise) for rise in (0, -6, 6, -12, 12) for at in starts]
        taken.append(best := min(places, key=overlaps))
        yield svg.text(best[0], best[2], name)
