"""Fit the layers of `headgen.article.cleaning.lines.model` by Adam."""

import numpy as np

from headgen.core.hashed_regression import Floats, softmax
from headgen.language.language_model import Ids

_HIDDEN = 96
_DROPPED = 0.02  # of the features in each step
_EPOCHS, _BATCH, _RATE, _DECAY = 8, 256, 0.003, 0.02


def fit_network(rows: Floats, labels: Ids, weights: Floats, classes: int) -> dict[str, Floats]:
    rng = np.random.default_rng(0)
    shapes = {"hidden": (rows.shape[1], _HIDDEN), "output": (_HIDDEN, classes)}
    layers = {
        name: rng.standard_normal(shape, np.float32) * shape[0] ** -0.5
        for name, shape in shapes.items()
    }
    means, squares = ({k: np.zeros_like(v) for k, v in layers.items()} for _ in range(2))
    orders = np.concatenate([rng.permutation(len(rows)) for _ in range(_EPOCHS)])
    batches = np.array_split(orders, len(orders) // _BATCH + 1)
    for step, batch in enumerate(batches):
        kept = rng.random((len(batch), rows.shape[1]), np.float32) > _DROPPED
        inputs = rows[batch].astype(np.float32) * kept / (1 - _DROPPED)
        hidden = np.maximum(inputs @ layers["hidden"], 0)
        errors = softmax(hidden @ layers["output"])
        errors[np.arange(len(batch)), labels[batch]] -= 1
        errors *= weights[batch, None] / len(batch)
        slopes = {
            "output": hidden.T @ errors,
            "hidden": inputs.T @ (errors @ layers["output"].T * (hidden > 0)),
        }
        rate = _RATE * min(step / 100, 1 - step / len(batches))
        for name, slope in slopes.items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            layers[name] -= rate * (
                means[name] / np.sqrt(squares[name] + 1e-12) + _DECAY * layers[name]
            )
    return layers
