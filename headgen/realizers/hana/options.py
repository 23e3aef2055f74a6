"""The ways to say something, keeping the best at each length."""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
Option: TypeAlias = tuple[int, float, tuple[Item, ...]]  # size, worth, what is said

NOTHING: tuple[int, float, tuple[()]] = (0, 0.0, ())


def frontier(options: Iterable[Option[Item]]) -> list[Option[Item]]:
    """Shortest first, without any option that a shorter one equals in worth."""
    kept: list[Option[Item]] = []
    for option in sorted(options, key=itemgetter(0)):
        if not kept or option[1] > kept[-1][1]:
            if kept and kept[-1][0] == option[0]:
                kept.pop()
            kept.append(option)
    return kept


def joined(parts: Iterable[list[Option[Item]]], room: int) -> list[Option[Item]]:
    """One option of each part, in order. Empty if they cannot fit."""
    whole: list[Option[Item]] = [NOTHING]
    for part in parts:
        whole = frontier(
            [
                (size + more, worth + gain, items + others)
                for size, worth, items in whole
                for more, gain, others in part
                if size + more <= room
            ]
        )
    return whole


def optional(options: list[Option[Item]], loss: float = 0.0) -> list[Option[Item]]:
    """The same options, or silence at the cost of `loss`."""
    return [(0, -loss, ()), *options]
