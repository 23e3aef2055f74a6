"""English spellings of a Devanagari word."""

import re
from dataclasses import dataclass

from headgen.hindi.itrans import itrans


@dataclass(frozen=True)
class Spelling:
    text: str  # cased as English writes it: Modi, infrastructure, RBI
    score: float  # its share of the probability among the spellings found
    known: bool  # matched to an English word or name, and not only spelled by its sound


def transliterate(word: str) -> tuple[Spelling, ...]:
    """Spellings of `word`, best first."""
    letters = re.sub(r"[^a-z]", "", itrans(word).replace("M", "n").removesuffix("a").lower())
    return (Spelling(letters.capitalize(), 1.0, known=False),) if letters else ()
