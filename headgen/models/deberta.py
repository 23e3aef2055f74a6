"""DeBERTa-v3 (He et al. 2023), reading one passage and several headlines in one pass.

Each headline sees the passage and itself, as if it alone followed the passage. The passage sees no
headline, which departs from the model's pretraining, so that it is read once for all of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from headgen.models.ops import HEAD_SIZE, Floats, Ops, Tensor, mask_of

WIDTH = 768
HEADS = WIDTH // HEAD_SIZE
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
ANSWERS = "answers"
QUESTIONS = ("grammatical", "true", "main", "news")
LAYERS = [f"deberta.encoder.layer.{n}" for n in range(12)]
_FIRST, _SEPARATOR = 1, 2  # token ids
_BUCKETS, _FARTHEST = 256, 511
_EPSILON = 1e-7


@dataclass(frozen=True)
class Packed:
    ids: NDArray[np.int64]
    positions: NDArray[np.int64]
    mask: Floats
    firsts: NDArray[np.int64]  # where each headline's answers are read


def pack(passage: Sequence[int], headlines: Sequence[Sequence[int]]) -> Packed:
    ids = [_FIRST, *passage, _SEPARATOR]
    shared = len(ids)
    positions, owners, firsts = list(range(shared)), [0] * shared, []
    for owner, headline in enumerate(headlines, 1):
        firsts.append(len(ids))
        ids += [_FIRST, *headline, _SEPARATOR]
        positions += [0, *range(shared, shared + len(headline) + 1)]
        owners += [owner] * (len(headline) + 2)
    owned = np.array(owners)
    visible = (owned[:, None] == owned) | (owned == 0)
    visible[shared:, 0] = False  # a headline has a first token of its own
    return Packed(np.array(ids), np.array(positions), mask_of(visible), np.array(firsts))


def distances(positions: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The rows of the table of distances that are needed, and which of them each pair takes."""
    apart = positions[..., :, None] - positions[..., None, :]
    exact = _BUCKETS // 2
    far = np.log(np.maximum(abs(apart), exact) / exact) / np.log(_FARTHEST / exact)
    bucket = np.where(
        abs(apart) <= exact, apart, np.sign(apart) * (np.ceil(far * (exact - 1)) + exact)
    )
    rows = (bucket.astype(np.int64) + _BUCKETS).clip(0, 2 * _BUCKETS - 1)
    return np.arange(rows.min(), rows.max() + 1)[None], (rows - rows.min())[..., None, :, :]


def read(ops: Ops, vectors: Tensor, mask: Tensor, needed: Tensor, pairs: Tensor) -> Tensor:
    """The log odds of each answer, at every token. `needed` and `pairs` are from `distances`."""
    x = ops.norm("deberta.embeddings.LayerNorm", vectors, _EPSILON)
    table = ops.weight("deberta.encoder.rel_embeddings.weight")
    table = ops.norm("deberta.encoder.LayerNorm", table, _EPSILON)
    scale = (3 * HEAD_SIZE) ** -0.5
    for layer in LAYERS:
        query, key, value = (f"{layer}.attention.self.{n}_proj" for n in ("query", "key", "value"))
        queries, keys, values = (ops.split_heads(ops.linear(n, x)) for n in (query, key, value))
        distance_queries, distance_keys = (
            ops.split_heads(ops.rows(ops.fixed_linear(n, table), needed)) for n in (query, key)
        )
        to_distance = ops.picked(queries @ ops.transposed(distance_keys), pairs, axis=3)
        from_distance = ops.picked(distance_queries @ ops.transposed(keys), pairs, axis=2)
        scores = queries @ ops.transposed(keys) + to_distance + from_distance
        attended = ops.join_heads(ops.softmax(scores * scale + mask) @ values)
        x = _added(ops, f"{layer}.attention.output", x, attended)
        widened = ops.gelu(ops.linear(f"{layer}.intermediate.dense", x))
        x = _added(ops, f"{layer}.output", x, widened)
    return ops.gelu(ops.linear("pooler.dense", x)) @ ops.weight(ANSWERS)


def _added(ops: Ops, name: str, x: Tensor, change: Tensor) -> Tensor:
    return ops.norm(f"{name}.LayerNorm", x + ops.linear(f"{name}.dense", change), _EPSILON)
