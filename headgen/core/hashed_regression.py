"""Logistic regression over named features, which are hashed so that a table holds no text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Buckets = NDArray[np.uint32]

STEPS = 6  # of a stored weight, in one unit of log-odds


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
