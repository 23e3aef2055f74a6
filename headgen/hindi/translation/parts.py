"""A sentence in English order, as a tree that says what a shorter version may leave out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from headgen.hindi.translation.result import EnglishWord

# What leaving a part out costs, beyond the worth of its words.
DOUBTFUL, FREE, SLIGHT, NOTABLE, GRAVE, RUINOUS = -1.2, 0.0, 0.6, 2.0, 4.0, 9.0


@dataclass(frozen=True)
class Part:
    items: Sequence["Item"]
    cost: float | None = None  # None if it stays for as long as its parent does
    weight: float = 1.0  # scales the worth of its words


@dataclass(frozen=True)
class OneOf:
    options: Sequence[Part]  # the fullest first; `cost` is that of choosing one


Item = EnglishWord | Part | OneOf


def added(text: str) -> list[EnglishWord]:
    return [
        EnglishWord(word, None, glued=word in (",", ":", ";", "'s", "'")) for word in text.split()
    ]


def in_full(items: Sequence[Item]) -> Iterator[EnglishWord]:
    for item in items:
        if isinstance(item, EnglishWord):
            yield item
        else:
            yield from in_full(item.items if isinstance(item, Part) else item.options[0].items)
