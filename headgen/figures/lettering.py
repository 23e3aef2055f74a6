"""How much room text takes in a figure, and how to wrap it. SVG does neither by itself."""

import unicodedata
from collections.abc import Iterable, Sequence

from headgen.figures import svg
from headgen.figures.svg import LINE, TYPE_SIZE, Block

# The widths of Source Sans, as shares of the type size.
_WIDTHS = {
    0.2: " ",
    0.25: "',.:;Iijl|’·",
    0.33: "!()-[]f{}/rt",
    0.44: '*?sz"cvxy“”',
    0.5: "#$+0123456789<=>FJLVXY_aegk−",
    0.65: "&BDGKHNOQUw→",
    0.82: "M%W@m",
    1.0: "…—",
}
_OF_LETTER = {letter: share for share, letters in _WIDTHS.items() for letter in letters}
_USUAL, _SQUARE, _BOLD = 0.55, 1.0, 1.07
SPACE = _OF_LETTER[" "] * TYPE_SIZE


def width(text: str, bold: bool = False) -> float:
    shares = (_OF_LETTER.get(letter) or _other_width(letter) for letter in text)
    return sum(shares) * TYPE_SIZE * (_BOLD if bold else 1)


def _other_width(letter: str) -> float:
    return _SQUARE if unicodedata.east_asian_width(letter) in "WF" else _USUAL


def fitted(label: str, room: float, bold: bool = False) -> str:
    """A label that is too long loses its middle, since labels often differ only at one end."""
    shown, half = label, min(len(label), int(room / SPACE)) // 2
    while half > 0 and width(shown, bold) > room:
        shown, half = f"{label[:half]}…{label[-half:]}", half - 1
    return shown


def flow(widths: Iterable[float], room: float, gap: float) -> list[dict[int, float]]:
    """Break a row of things into lines. Each line gives its things' left edges, by index."""
    lines: list[dict[int, float]] = []
    left = 0.0
    for index, one in enumerate(widths):
        if not lines or left + one > room:
            lines.append({})
            left = 0.0
        lines[-1][index] = left
        left += one + gap
    return lines


def wrapped(text: str, room: float, bold: bool = False) -> list[str]:
    words = [fitted(word, room, bold) for word in text.split()]
    lines = flow((width(word, bold) for word in words), room, SPACE)
    return [" ".join(words[index] for index in line) for line in lines]


def listed(items: Sequence[str], room: float) -> str:
    """As many whole items as fit one line, and the number of the rest."""
    for count in range(min(len(items), int(room / TYPE_SIZE)), 0, -1):
        line = ", ".join(items[:count])
        if count < len(items):
            line += f" +{len(items) - count}"
        if width(line) <= room:
            return line
    return fitted(items[0], room) if items else ""


def paragraph(
    text: str, left: float = 0, room: float = svg.WIDTH, bold: bool = False, **style: object
) -> Block:
    lines = wrapped(text, room, bold)
    weight = 700 if bold else 400
    drawn = (
        svg.text(left, (row + 0.5) * LINE, line, "start", font_weight=weight, **style)
        for row, line in enumerate(lines)
    )
    return Block("".join(drawn), LINE * len(lines))
