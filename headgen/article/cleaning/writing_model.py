"""From bare words, the odds that each has a capital, a stop after it or a comma after it.

Three logistic regressions share hashed features of the words around each position.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from headgen.language.language_model import DATA, Ids, Scores, Table, read_table

TABLE = "truecasing.npz"
TOKEN = re.compile(r"(?<=\w)'[sS]\b|[^\W_]+(?:(?:[.&]|'(?![sS]\b)|(?<=\d)[,:](?=\d))[^\W_]+)*")
CAPITAL, STOP, COMMA = range(3)
BUCKETS = 1 << 19
STEPS = 8  # of a stored weight, in one unit of log-odds
CASE_LEVELS = 5  # how often a word has a capital, from never to always
MARGIN = 3  # words of context on each side

_COMMON = 250  # these many words are each a class of their own
# By level, then for an unknown word. The weights alone are too timid with rare names.
_CAPITAL_BONUS = (0, 0, 0.5, 1.5, 6, 1.5)
_ENDINGS = ("ing", "ed", "ly", "ion", "al", "er", "day", "an", "ss", "s", "y", "e", "")
# Offsets of the words, then of the word classes, that make each feature.
_FEATURES: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...] = (
    *(((offset,), ()) for offset in (-1, 0, 1, 2)),
    *(((offset, offset + 1), ()) for offset in (-1, 0, 1)),
    *(((), (offset, offset + 1)) for offset in (-2, -1, 0, 1, 2)),
    *(((), (offset, offset + 1, offset + 2)) for offset in (-2, -1, 0, 1)),
    ((0,), (-1,)),
    ((0,), (1,)),
    ((1,), (0,)),
)


def key_of(token: str) -> str:
    """ "U.S" and "us" are one word, since a transcript does not tell them apart."""
    if token[0].isdigit():
        return "0" * min(len(token), 5) if token[-1].isdigit() else "0" + token[-2:].lower()
    return token.lower().replace(".", "").replace("'", "")


class WritingModel:
    def __init__(self, table: Table) -> None:
        self._forms = table["forms"].tobytes().decode().split("\n")  # commonest first
        self._ids = {key_of(form): index for index, form in enumerate(self._forms)}
        self._levels = table["levels"].tolist()
        self._weights = table["weights"]

    def encode(self, keys: Sequence[str]) -> Ids:
        """A row of words and a row of classes, with a margin at each end."""
        codes = {key: self._code(key) for key in set(keys)}
        margin = [(-1, -1)] * MARGIN
        return np.array([*margin, *map(codes.__getitem__, keys), *margin], dtype=np.int64).T

    def odds(self, tokens: Sequence[str]) -> Scores:
        """Log-odds: a row for each token, and the columns CAPITAL, STOP and COMMA."""
        keys = list(map(key_of, tokens))
        found = features(self.encode(keys), np.arange(len(tokens)) + MARGIN)
        odds: Scores = self._weights[found].sum(axis=0, dtype=np.float64) / STEPS
        odds[:, CAPITAL] += [_CAPITAL_BONUS[self._level(key)] for key in keys]
        return odds

    def with_capitals(self, token: str) -> str:
        """As in "Paris", "NATO" or "McCain"."""
        index = self._ids.get(key_of(token))
        form = "" if index is None else self._forms[index]
        if form.lower() == token.lower() and not form.islower():
            return form
        is_short = len(token) <= 3 or not set(token.lower()) & set("aeiouy")
        is_initials = is_short and token.isascii() and not form
        if form.isupper() or is_initials or re.fullmatch(r"(?:\w\.)+\w", token):
            return token.upper()
        return token.title() if token[1:2] == "'" and len(token) > 4 else token.capitalize()

    def _level(self, key: str) -> int:
        return int(self._levels[self._ids[key]]) if key in self._ids else CASE_LEVELS

    def _code(self, key: str) -> tuple[int, int]:
        index = self._ids.get(key)
        ending = next(n for n, letters in enumerate(_ENDINGS) if key.endswith(letters))
        group = _COMMON + self._level(key) * len(_ENDINGS) + ending
        if index is None:
            return len(self._forms) + ending, group
        return index, index if index < _COMMON else group


def features(coded: Ids, positions: Ids) -> Ids:
    """Buckets: a row for each feature, and a column for each position."""
    near = {offset: coded[:, positions + offset] for offset in range(-2, MARGIN + 1)}
    rows = []
    for number, (words, classes) in enumerate(_FEATURES, 1):
        mixed = np.full(len(positions), number, dtype=np.int64)
        for part in [near[offset][0] for offset in words] + [near[offset][1] for offset in classes]:
            mixed = (mixed * 1_000_003 + part) * 0x2545F4914F6CDD1D  # wraps around
        rows.append((mixed >> 40) % BUCKETS)
    return np.array(rows)


@cache
def writing_model() -> WritingModel:
    return WritingModel(read_table(DATA / TABLE))
