"""The axes of a scatter plot."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil, floor, log10

from headgen.figures import svg
from headgen.figures.theme import GREY, tint

_GRID = tint(GREY, 0.25)


@dataclass(frozen=True)
class Axis:
    at: Callable[[float], float]  # a value's place in the drawing
    ticks: Mapping[float, str]
    start: float
    end: float


def linear_axis(low: float, high: float, start: float, end: float, unit: str = "") -> Axis:
    span = high - low or 1
    step = _round_numbers(log10(span) - 1, log10(span))[0]
    values = (step * n for n in range(ceil(low / step), floor(high / step) + 1))
    ticks = {value: f"{value:g}{unit}" for value in values}
    return Axis(lambda value: start + (end - start) * (value - low) / span, ticks, start, end)


def time_axis(least: float, most: float, start: float, end: float) -> Axis:
    """Of milliseconds, on a log scale."""
    first, last = log10(least) - 0.05, log10(most) + 0.05
    ticks = {value: f"{value:,g} ms" for value in _round_numbers(first, last)}
    powers = linear_axis(first, last, start, end)
    return Axis(lambda value: powers.at(log10(value)), ticks, start, end)


def grid(across: Axis, up: Axis, across_title: str, up_title: str) -> Iterator[str]:
    for value, label in across.ticks.items():
        yield svg.line(across.at(value), up.end, across.at(value), up.start + 8, _GRID)
        yield svg.text(across.at(value), up.start + 20, label, "middle")
    for value, label in up.ticks.items():
        yield svg.line(across.start, up.at(value), across.end, up.at(value), _GRID)
        yield svg.text(across.start - 8, up.at(value), label, "end")
    yield svg.text(0, 10, up_title, font_weight=600)
    yield svg.text(across.end, up.start + 39, across_title, "end", font_weight=600)


def _round_numbers(first: float, last: float) -> list[float]:
    """1, 2 and 5 times the powers of ten, from 10 ** first to 10 ** last."""
    every = (m * 10.0**e for e in range(floor(first), ceil(last) + 1) for m in (1, 2, 5))
    return [number for number in every if first <= log10(number) <= last]
