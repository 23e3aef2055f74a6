"""Join a PDF's lines into paragraphs, without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[ –—-]*")
_STOP = re.compile(r"""[.!?।]["'”’)\]]*$""")
_WIDEST_LEADING = 2.2  # times a line's height, for double spacing


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float  # upwards
    height: float


def paragraphs(pages: Sequence[Sequence[Line]]) -> Iterator[str]:
    lines = _without_margins(pages)
    if not lines:
        return
    pairs = list(pairwise(lines))
    # The usual step from line to line, where a sentence plainly goes on.
    steps = Counter(round(_step(a, b), 1) for a, b in pairs if b.text[0].islower())
    leading = next((step for step, _ in steps.most_common() if 0 < step <= _WIDEST_LEADING), 1.3)
    text = lines[0].text
    for index, (line, following) in enumerate(pairs):
        width = max(near.right - near.left for near in lines[max(0, index - 3) : index + 4])
        if _ends_paragraph(line, following, leading, width):
            yield text
            text = following.text
        elif re.search(r"\w-$", text[-2:]):  # cleaning tells "ter-minal" from "well-known"
            text += "\n" * following.text[0].islower() + following.text
        else:
            text += " " + following.text
    yield text


def _without_margins(pages: Sequence[Sequence[Line]]) -> list[Line]:
    """A page's top or bottom line goes if it is a number, or stands apart on most pages."""

    def form(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.baseline)

    margins = [_outermost(page) for page in pages]
    repeats = Counter(found for margin in margins for found in set(map(form, margin)))
    return [
        line
        for page, margin in zip(pages, margins, strict=True)
        for line in page
        if line.text
        and not (
            line in margin
            and (_PAGE_NUMBER.fullmatch(line.text) or repeats[form(line)] >= max(2, len(pages) / 2))
        )
    ]


def _outermost(page: Sequence[Line]) -> list[Line]:
    levels = sorted({round(line.baseline) for line in page})
    ends = [(levels[0], levels[1]), (levels[-1], levels[-2])] if len(levels) > 1 else []
    return [
        line
        for line in page
        for end, inner in ends
        if round(line.baseline) == end and abs(end - inner) > 1.5 * line.height
    ]


def _step(line: Line, following: Line) -> float:
    return (line.baseline - following.baseline) / max(line.height, 1)


def _ends_paragraph(line: Line, following: Line, leading: float, width: float) -> bool:
    has_stop = bool(_STOP.search(line.text))
    if following.text[0].islower() and not has_stop:
        return False
    if abs(line.height - following.height) > 0.15 * line.height:
        return True
    if _step(line, following) > 1.25 * leading:
        return True
    letter = (following.right - following.left) / max(1, len(following.text) - 1)
    next_word = letter * (len(following.text.split()[0]) + 1)
    had_room = line.right - line.left + next_word < 0.85 * width
    is_indented = 0.5 * line.height < following.left - line.left < 5 * line.height
    return had_room or (has_stop and is_indented)
