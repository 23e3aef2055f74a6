"""Logistic regression over named features, which are hashed so that a table holds no text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Buckets = NDArray[np.uint32]

STEPS = 6  # of a stored weight, in one unit of log-odds
_ENDINGS = ("ing", "ed", "ly", "ss", "us", "is", "s")
_CALENDAR = dict.fromkeys(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(), "Day"
) | dict.fromkeys(
    """January February March April May June July August September October November December
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec""".split(),
    "Month",
)
_SHORT = 3  # letters of a word that is a class of its own


@dataclass(frozen=True)
class HashedRegression:
    weights: NDArray[np.int8]  # [bucket, class]

    def probabilities(self, rows: Sequence[Sequence[str]]) -> Floats:
        """Of each class for each row. A row has one feature or more."""
        counts = np.array([len(row) for row in rows])
        found = hashes([feature for row in rows for feature in row], len(self.weights))
        sums = np.add.reduceat(self.weights[found], counts.cumsum() - counts, dtype=np.float32)
        return softmax(sums * scale(counts)[:, None] / STEPS)


def hashes(features: Sequence[str], buckets: int) -> Buckets:
    found = np.fromiter(map(crc32, map(str.encode, features)), np.uint32, len(features))
    return found % np.uint32(buckets)


def scale(counts: NDArray[np.integer[Any]]) -> Floats:
    """A long row is no surer for its length alone."""
    scales: Floats = counts**-0.5
    return scales


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=1, keepdims=True)
    return shares


@lru_cache(20_000)
def word_class(token: str) -> str:
    """What carries over to an unseen word: "Aa" for a name, "-ed" for a past tense."""
    if token[0].isdigit():
        return "0" * min(len(token), 5)
    if token in _CALENDAR:
        return _CALENDAR[token]
    if token[0].isupper():
        return "Aa" if not token.isupper() else "AA" if len(token) > 1 else "A"
    if len(token) <= _SHORT:
        return token
    return "-" + next((ending for ending in _ENDINGS if token.endswith(ending)), "")
