"""Labelled horizontal bars, which several selectors' figures share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from headgen.figures import lettering, svg
from headgen.figures.figure import Svg
from headgen.figures.theme import GREY, tint

ROW = 24
UNSELECTED = tint(GREY, 0.35)
_NOTE = 54


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    note: str  # written after the bar
    selected: bool = True


@dataclass(frozen=True)
class Bars:
    """A column of bars on a scale from 0 to `most`, with labels on its left."""

    left: float
    top: float
    width: float
    label_width: float
    most: float
    threshold: float | None = None

    def x(self, value: float) -> float:
        room = self.width - self.label_width - _NOTE
        return self.left + self.label_width + room * value / (self.most or 1)

    def y(self, row: float) -> float:
        return self.top + (row + 0.5) * ROW

    def draw(self, bars: Sequence[Bar], colour: str) -> Iterator[str]:
        start, line = self.x(0), self.x(self.threshold or 0)
        for row, bar in enumerate(bars):
            y, end = self.y(row), self.x(bar.value)
            label = lettering.fitted(bar.label, self.label_width - 8)
            yield svg.text(start - 8, y, label, "end", opacity=1 if bar.selected else svg.QUIET)
            fill = colour if bar.selected else UNSELECTED
            yield svg.box(start, y - 8, end - start, 16, fill, bar.label)
            in_the_way = end < line < end + 8 + lettering.width(bar.note)
            yield note((line if in_the_way else end) + 6, y, bar.note)
        if self.threshold is not None:
            yield from self._threshold_line(self.threshold, len(bars))

    def _threshold_line(self, value: float, rows: int) -> Iterator[str]:
        x = self.x(value)
        yield svg.line(x, self.top - 4, x, self.top + rows * ROW, stroke_dasharray="4 3")
        yield note(x, self.top - 14, f"threshold {value:.3g}", "middle")


@dataclass(frozen=True)
class SignedBars:
    """A table of gains and losses on one scale: a column a name, with zero on its axis."""

    left: float
    top: float
    width: float
    row_height: float
    digits: int
    drop: float = 0  # of a bar below the middle of its row

    def draw(self, rows: Sequence[Mapping[str, float]], colour: str) -> Iterator[str]:
        pitch = self.width / len(rows[0])
        values = [0.0, *(value for row in rows for value in row.values())]
        label = 28 + 7 * self.digits
        scale = (pitch - label - 10) / (max(values) - min(values) or 1)
        for column, name in enumerate(rows[0]):
            left = self.left + column * pitch
            zero = left + label + 4 - scale * min(values)
            for up, line in enumerate(reversed(lettering.wrapped(name, pitch - 6))):
                yield note(left + 4, self.top - 12 - 18 * up, line)
            for place, row in enumerate(rows):
                y, length = (
                    self.top + (place + 0.5) * self.row_height + self.drop,
                    row[name] * scale,
                )
                fill = colour if length > 0 else GREY
                yield note(left + label, y, self._signed(row[name]), "end")
                yield svg.box(min(zero, zero + length), y - 6, abs(length), 12, fill, name)
                yield svg.line(zero, y - 9, zero, y + 9, opacity=0.4)

    def _signed(self, value: float) -> str:
        return f"{value:+.{self.digits}f}".replace("-", "−") if round(value, self.digits) else "0"


def label_room(labels: Iterable[str], most: float) -> float:
    """The `label_width` that shows the longest whole, if that is no more than `most`."""
    return min(most, max(map(lettering.width, labels)) + 10)


def note(x: float, y: float, content: str, anchor: str = "start") -> str:
    """Text that is quieter than the data."""
    return svg.text(x, y, content, anchor, opacity=svg.QUIET)


def nothing_to_draw(reason: str) -> Svg:
    return svg.drawing([note(svg.WIDTH / 2, 60, reason, "middle")], 120)
