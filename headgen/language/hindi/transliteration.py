"""English spellings of a Devanagari word: initials, known words and names, or its sound alone."""

import math
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from headgen.language.hindi.script import fold
from headgen.language.hindi.spelling_model import SpellingModel, sounds
from headgen.language.hindi.tables import DATA, read_rows
from headgen.language.hindi.tokens import INITIALS

SPELLING_TABLE = "hindi_spelling.tsv.gz"
WORD_TABLE = "hindi_english_words.tsv.gz"

_MOST_SOUNDS = 40
_MOST_SPELLINGS = 5
_FREE_WIDTH, _KNOWN_WIDTH = 3, 12
# A known word's bonus grows with its length, as short words match by chance, and with its count.
_BONUS, _BONUS_PER_LETTER, _BONUS_PER_LOG_COUNT = -2.0, 0.8, 0.5

_LETTERS = INITIALS | {"आइ": "I", "डब्लू": "W", "डबल्यू": "W", "वाइ": "Y"}
_LETTER = re.compile(f"(?:{'|'.join(sorted(_LETTERS, key=len, reverse=True))})(?![ा-्])")


@dataclass(frozen=True)
class Spelling:
    text: str  # cased as English writes it: Modi, infrastructure, RBI
    score: float  # its share of the probability among the spellings given
    known: bool  # matched to an English word or name, and not only spelled by its sound


@lru_cache(maxsize=16_384)
def transliterate(word: str) -> tuple[Spelling, ...]:
    """Up to five spellings of `word`, best first. None if it has no Devanagari or is too long."""
    return _shipped().spellings(word)


class Transliterator:
    """`words` maps lower-case English words to their usual form and count: "Modi 412"."""

    def __init__(self, model: SpellingModel, words: Mapping[str, str]) -> None:
        self._model = model
        self._words = words
        self._sorted = [*sorted(words), "~"]

    def spellings(self, word: str) -> tuple[Spelling, ...]:
        heard = sounds(word)
        if not 0 < len(heard) <= _MOST_SOUNDS:
            return ()
        found = self._model.spell(heard, _FREE_WIDTH)
        matched = self._model.spell(heard, _KNOWN_WIDTH, self._begins_word)
        found |= {text: score for text, score in matched.items() if text in self._words}
        scores = dict(self._weighed(text, score) for text, score in found.items())
        if initials := _initials(word):
            scores = self._with_initials(scores, initials)
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_SPELLINGS]
        odds = [math.exp(scores[text] - scores[best[0]]) for text in best]
        return tuple(
            Spelling(text, share / sum(odds), text.lower() in self._words)
            for text, share in zip(best, odds, strict=True)
        )

    def _begins_word(self, letters: str) -> bool:
        return self._sorted[bisect_left(self._sorted, letters)].startswith(letters)

    def _weighed(self, text: str, score: float) -> tuple[str, float]:
        if text not in self._words:
            return text.capitalize(), score
        written, count = self._words[text].split()
        bonus = _BONUS + _BONUS_PER_LETTER * len(text) + _BONUS_PER_LOG_COUNT * math.log(int(count))
        return written, score + bonus

    def _with_initials(self, scores: dict[str, float], initials: str) -> dict[str, float]:
        """Initials come first. Three letters' names in a row are hardly ever anything else."""
        lead = 2.0 if len(initials) < 3 else 6.0
        others = {text: score for text, score in scores.items() if text.upper() != initials}
        return others | {initials: max(scores.values(), default=0) + lead}


def _initials(word: str) -> str:
    """RBI for आरबीआई; empty unless the whole word is names of Latin letters."""
    names = _LETTER.findall(key := fold(word))
    return "".join(_LETTERS[name] for name in names) if "".join(names) == key else ""


@cache
def _shipped() -> Transliterator:
    model = SpellingModel(read_rows(DATA / SPELLING_TABLE))
    return Transliterator(model, read_rows(DATA / WORD_TABLE))
