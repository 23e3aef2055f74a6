"""Read a number in Hindi tokens, and word it in English.

Rupee sums keep lakh and crore, as Indian English does. Everything else is converted to
thousands, millions and billions. Nothing is rounded.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from headgen.language.hindi.number_words import (
    ADJUSTMENTS,
    CARDINALS,
    FRACTIONS,
    MONTHS,
    SCALES,
    UNITS,
)
from headgen.language.hindi.script import fold

_LONGEST = 24  # tokens
_DIGITS = re.compile(r"(?:\d{1,3}(?:,\d{2,3}){0,4},\d{3}|\d{1,15})(?:\.\d{1,8})?")
_ORDINAL_ENDING = re.compile(r"व(?:ां|ीं|ें|ी)")
# What a token may hold besides its number: ₹500, 5%, 150वीं, 10-15, दो-तीन.
_JOINTS = re.compile(rf"([₹$%\-–]|(?<=\d)[^\d,.:/\-–%]+$|{_ORDINAL_ENDING.pattern}$)")
_RANGE_MARKS = ("से", "-", "–")
_INDIAN = ((10**12, "lakh crore"), (10**7, "crore"), (10**5, "lakh"))
_WESTERN = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


@dataclass(frozen=True)
class Number:
    end: int  # the position after its last token
    value: Decimal  # of a range, the lower end
    english: str
    kind: str  # cardinal, ordinal, percent, rupees or dollars


@dataclass(frozen=True)
class _Amount:
    end: int
    value: Decimal
    scale: int = 1  # the product of the scale words that multiply all of it


def read_number(tokens: Sequence[str], position: int) -> Number | None:
    """The number that starts at `position`, with its unit. A lone एक, mostly "a", is none."""
    if not _may_start(fold(tokens[position])):
        return None
    window = enumerate(tokens[position : position + _LONGEST], position)
    pieces = [(at, part) for at, token in window for part in _JOINTS.split(fold(token)) if part]
    parts = [part for _, part in pieces] + [""] * 4  # padded for looking ahead
    number = _read(parts)
    if number is None or parts[: number.end] == ["एक"]:
        return None
    last = pieces[number.end - 1][0]
    if number.end < len(pieces) and pieces[number.end][0] == last:
        return None  # only part of a token, such as 5G or एक-दूसरे
    return Number(last + 1, number.value, number.english, number.kind)


def _may_start(token: str) -> bool:
    first = next((part for part in _JOINTS.split(token) if part), "")
    tables = (CARDINALS, FRACTIONS, ADJUSTMENTS, SCALES, UNITS)
    return first[:1].isdigit() or any(first in table for table in tables)


def _read(parts: list[str]) -> Number | None:
    kind = UNITS.get(parts[0], "cardinal")
    start = int(kind in ("rupees", "dollars"))
    first = _amount(parts, start)
    if first is None:
        return None
    if kind == "cardinal" and _ORDINAL_ENDING.fullmatch(parts[first.end]):
        return Number(first.end + 1, first.value, ordinal(first.value), "ordinal")
    values, end = _range(parts, first)
    if parts[end] == "अमेरिकी" and UNITS.get(parts[end + 1]) == "dollars":
        end += 1
    if parts[end] in UNITS and not (parts[end] in "₹$" and _DIGITS.fullmatch(parts[end + 1])):
        kind, end = UNITS[parts[end]], end + 1
    if kind == "cardinal" and end == 1 and parts[0].isdigit() and len(parts[0]) <= 4:
        return Number(end, first.value, parts[0], kind)  # it may be a year or a model
    return Number(end, values[0], " to ".join(_worded(value, kind) for value in values), kind)


def _range(parts: list[str], first: _Amount) -> tuple[list[Decimal], int]:
    """In 10 से 15 लाख the scale belongs to both ends."""
    if parts[first.end] in _RANGE_MARKS and first.scale == 1:
        second = _amount(parts, first.end + 1)
        if second and second.scale > 1 and second.end > first.end + 2:
            low = first.value * second.scale
            if low < second.value and not 1900 <= first.value <= 2100:
                return [low, second.value], second.end
        if second and first.value < second.value and UNITS.get(parts[second.end]) == "percent":
            return [first.value, second.value], second.end
    return [first.value], first.end


def _amount(parts: list[str], start: int) -> _Amount | None:
    """Groups such as एक लाख, 20 हजार and 500, added up. A larger scale multiplies smaller ones."""
    groups: list[tuple[Decimal, int]] = []
    at = start
    while simple := _simple(parts, at, first=not groups):
        value, end, scale = simple.value, simple.end, SCALES.get(parts[simple.end], 1)
        if groups and not _continues(groups[-1][1], value, scale, parts[end]):
            break
        while groups and groups[-1][1] < scale:
            value += groups.pop()[0]
        groups.append((value * scale, scale))
        at = end + (scale > 1)
        while SCALES.get(parts[at], 0) > groups[-1][1] > 1:  # लाख करोड़
            larger = SCALES[parts[at]]
            total = sum((amount for amount, _ in groups), Decimal())
            groups, at = [(total * larger, groups[-1][1] * larger)], at + 1
        if scale == 1:
            break
    if not groups:
        return None
    return _Amount(at, sum((amount for amount, _ in groups), Decimal()), groups[0][1])


def _continues(last_scale: int, value: Decimal, scale: int, following: str) -> bool:
    """Whether a group belongs to the number before it, and is no date, year or percentage."""
    if scale > 1:
        return value < last_scale if scale > last_scale else value * scale < last_scale
    is_other = following in MONTHS or UNITS.get(following) == "percent"
    return value < min(last_scale, 1000) and last_scale <= 10**5 and not is_other


def _simple(parts: list[str], at: int, first: bool) -> _Amount | None:
    """A number without a scale: 12, बारह, ढाई, साढ़े तीन, 5 दशमलव 2."""
    word = parts[at]
    if word in ADJUSTMENTS:
        if (whole := _cardinal(parts[at + 1])) is not None:
            return _Amount(at + 2, whole + ADJUSTMENTS[word])
        return _Amount(at + 1, 1 + ADJUSTMENTS[word]) if parts[at + 1] in SCALES else None
    if word in FRACTIONS:
        return _Amount(at + 1, FRACTIONS[word])
    if first and word in ("सौ", "हजार"):  # a lone अरब is "Arab"
        return _Amount(at, Decimal(1))
    if (value := _cardinal(word)) is None:
        return None
    end, decimals = at + 1, ""
    if parts[end] == "दशमलव" and value == int(value):
        while (digit := _cardinal(parts[end + 1])) is not None and digit == int(digit):
            decimals += parts[end + 1] if parts[end + 1].isdigit() else str(int(digit))
            end += 1 + (parts[end + 2] == "-" and CARDINALS.get(parts[end + 3], 10) < 10)
    return (
        _Amount(end + 1, Decimal(f"{int(value)}.{decimals}")) if decimals else _Amount(end, value)
    )


def _cardinal(word: str) -> Decimal | None:
    return Decimal(word.replace(",", "")) if _DIGITS.fullmatch(word) else CARDINALS.get(word)


def ordinal(value: Decimal) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(int(value) % 10, "th")
    return f"{value.normalize():f}{'th' if 11 <= value % 100 <= 13 else ending}"


def _worded(value: Decimal, kind: str) -> str:
    text = f"{value.normalize():,f}"
    for size, name in _INDIAN if kind == "rupees" else _WESTERN:
        scaled = (value / size).normalize()
        is_next_scale = kind != "rupees" and scaled >= 1000 and size < 10**12  # 2,355 million
        if scaled >= 1 and scaled * 1000 == int(scaled * 1000) and not is_next_scale:
            text = f"{scaled:,f} {name}"
            break
    return {"rupees": f"Rs {text}", "dollars": f"${text}", "percent": f"{text}%"}.get(kind, text)
