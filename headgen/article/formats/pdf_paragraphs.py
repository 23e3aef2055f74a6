"""Join a PDF's lines into paragraphs, without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[ –—-]*")
_PRINTED = re.compile(
    r"\d+[/.]\d+[/.]\d+, \d+:\d\d\b.*|\S+:\S+ \d+/\d+"
)  # a browser's date or link
_STOP = re.compile(r"""[.!?।]["'”’)\]]*$""")
_WIDEST_LEADING = 2.2  # times a line's height, for double spacing


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float  # upwards
    height: float


def paragraphs(pages: Sequence[Sequence[Line]]) -> Iterator[str]:
    lines = _without_margins(list(map(_with_drop_caps, pages)))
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
            text += f"\n{following.text}" if following.text[0].islower() else following.text
        else:
            text += " " + following.text
    yield text


def _with_drop_caps(page: Sequence[Line]) -> list[Line]:
    """A large first letter is a line of its own, which belongs to the top line beside it."""
    lines = list(page)
    for cap in (line for line in page if re.fullmatch('["“]?[A-Z]', line.text)):
        beside = [
            line
            for line in lines
            if 1.8 * line.height < cap.height
            and 0.5 * line.height < line.left - cap.right < cap.height
            and -line.height < line.baseline - cap.baseline < 0.8 * cap.height
        ]
        if beside and cap in lines:
            top = max(beside, key=lambda line: line.baseline)
            lines[lines.index(top)] = top._replace(text=_opened(cap.text, top.text), left=cap.left)
            lines.remove(cap)
    return lines


def _opened(cap: str, rest: str) -> str:
    """Only A and I may be words of their own: "A man", but "After"."""
    from headgen.language.language_model import UNKNOWN, story_model

    if cap[-1] not in "AI" or not (word := re.match(r"\w+", rest.lower())):
        return cap + rest
    tokens = [cap[-1].lower(), word[0], cap[-1].lower() + word[0]]
    ids, (letter, alone, joined) = story_model().ids(tokens), story_model().log_probs(tokens)
    is_apart = ids[1] != UNKNOWN and (ids[2] == UNKNOWN or letter + alone > joined)
    return f"{cap} {rest}" if is_apart else cap + rest


def _without_margins(pages: Sequence[Sequence[Line]]) -> list[Line]:
    """A page's top or bottom line goes if it is a number, or stands apart on most pages."""

    def form(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.baseline)

    margins = [_outermost(page) for page in pages]
    repeats = Counter(found for margin in margins for found in set(map(form, margin)))

    def is_furniture(line: Line) -> bool:
        is_stamp = _PAGE_NUMBER.fullmatch(line.text) or _PRINTED.fullmatch(line.text)
        return bool(is_stamp) or repeats[form(line)] >= max(2, len(pages) / 2)

    return [
        line
        for page, margin in zip(pages, margins, strict=True)
        for line in page
        if line.text and not (line in margin and is_furniture(line))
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
