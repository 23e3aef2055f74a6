"""Fit a `headgen.core.hashed_regression.HashedRegression` by AdaGrad, on seeded batches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array  # type: ignore[import-untyped]

from headgen.core.hashed_regression import STEPS, Buckets, scale, softmax

Example = tuple[Buckets, int]  # the hashes of its features, and its class

_EPOCHS, _BATCH, _RATE = 2, 500, 0.5
_DROPPED = 0.25  # of the features in each step, so that no one word decides


def fit_regression(examples: Sequence[Example], buckets: int, classes: int) -> NDArray[np.int8]:
    weights = np.zeros((buckets, classes), np.float32)
    squares = np.full_like(weights, 0.05)
    rng = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for batch in np.array_split(rng.permutation(len(examples)), len(examples) // _BATCH + 1):
            found, labels = zip(*(examples[index] for index in batch), strict=True)
            counts = np.array([len(row) for row in found])
            seen, columns = np.unique(np.concatenate(found), return_inverse=True)
            kept = (rng.random(len(columns)) > _DROPPED) / (1 - _DROPPED)
            values = (np.repeat(scale(counts), counts) * kept).astype(np.float32)
            rows = csr_array((values, columns, np.append(0, counts.cumsum())))
            errors = softmax(rows @ weights[seen])
            errors[np.arange(len(batch)), labels] -= 1
            slope = rows.T @ errors
            squares[seen] += slope**2
            weights[seen] -= _RATE * slope / np.sqrt(squares[seen])
    return np.rint(weights * STEPS).clip(-127, 127).astype(np.int8)
