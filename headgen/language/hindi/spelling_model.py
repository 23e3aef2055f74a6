"""A joint n-gram model of Devanagari sounds and the Latin letters that spell them.

After Bisani and Ney (2008). A step is one sound followed by its letters, such as "ीee".
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from heapq import nlargest

from headgen.language.hindi.script import normalise

History = tuple[str, ...]

ORDER = 4
START, END = "^", "$"
_INHERENT = "@"  # the vowel of a bare consonant, which may be silent
_SOUND = re.compile("([क-ह]़?)([ा-ौ]|्|)|([ँ-औ])")
_BEAM_DEPTH = 9.0  # log probability below the best at which a path is given up


def sounds(word: str) -> list[str]:
    """Consonants, vowels and nasal signs in spoken order. Other characters are passed over."""
    found = []
    for consonant, vowel, other in _SOUND.findall(unicodedata.normalize("NFD", normalise(word))):
        found += [other] if other else [consonant, vowel or _INHERENT]
    return [sound for sound in found if sound != "्"]


class SpellingModel:
    """`rows` maps "history sound" to pairs of letters and log probability, best first.

    "history *" holds the log weight of backing off to a shorter history.
    """

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._rows = rows
        self._choices = lru_cache(maxsize=32_768)(self._read_choices)

    def spell(
        self, word: list[str], width: int, may_begin: Callable[[str], bool] = lambda _: True
    ) -> dict[str, float]:
        """Beam search for spellings with allowed beginnings. Each has log P(word, spelling)."""
        beam: list[tuple[float, str, History]] = [(0.0, "", (START,))]
        for sound in (*word, END):
            grown = []
            floor = float("-inf")
            for score, text, history in beam:
                for letters, cost, after in self._choices(history, sound):
                    if score + cost < floor:
                        break
                    if not letters or may_begin(text + letters):
                        grown.append((score + cost, text + letters, after))
                        floor = max(floor, score + cost - _BEAM_DEPTH)
            beam = nlargest(width, grown)
        return {text: score for score, text, _ in reversed(beam) if text}

    def _read_choices(self, history: History, sound: str) -> list[tuple[str, float, History]]:
        weight, context = 0.0, history
        while (row := self._rows.get(" ".join((*context, sound)))) is None and context:
            weight += float(self._rows.get(" ".join((*context, "*")), 0))
            context = context[1:]
        cells = (row or " 0").split(" ")  # a sound never seen is silent
        return [
            (letters, weight + float(cost), (*history, sound + letters)[1 - ORDER :])
            for letters, cost in zip(cells[::2], cells[1::2], strict=True)
        ]
