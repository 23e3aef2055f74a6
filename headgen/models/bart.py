"""BART (Lewis et al. 2020), with a decoder that is told how many characters it has left.

The decoder's tokens lie in one row, and a mask says which belong together. So the headlines of one
story share a pass in training, and a search's beams share their beginnings without any copying.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from headgen.models.ops import HEAD_SIZE, Floats, Ops, Tensor

Memory = tuple[Tensor, Tensor]  # one layer's keys and values

WIDTH = 1024
START, END = 0, 2  # token ids
EMBEDDINGS = "model.decoder.embed_tokens.weight"
COUNTDOWN = "countdown"
ENCODER_LAYERS = [f"model.encoder.layers.{n}" for n in range(12)]
DECODER_LAYERS = [f"model.decoder.layers.{n}" for n in range(12)]
ROOM_STEPS = np.array([0, 2, 4, 6, 9, 12, 16, 20, 25, 32, 40, 50, 62, 76, 96, 124])
TRANSLATING = 999  # the room that asks the Hindi writer for a translation, and not a headline
_FIRST_POSITION = 2  # BART's tables leave two rows unused
_EPSILON = 1e-5


def room_features(characters_left: ArrayLike) -> Floats:
    """For each of `ROOM_STEPS`, how far the room reaches toward the next, from -0.5 to 0.5."""
    beyond = np.asarray(characters_left)[..., None] - ROOM_STEPS[:-1]
    features: Floats = ((beyond / np.diff(ROOM_STEPS)).clip(0, 1) - 0.5).astype(np.float32)
    return features


def table_rows(positions: ArrayLike) -> Tensor:
    return np.asarray(positions, np.int64) + _FIRST_POSITION


def encode(ops: Ops, vectors: Tensor, positions: Tensor, mask: Tensor) -> list[Memory]:
    """The passage as each layer of the decoder will attend to it."""
    x = _embedded(ops, "model.encoder", vectors, positions)
    for layer in ENCODER_LAYERS:
        attention = f"{layer}.self_attn"
        x = _attend(ops, attention, x, _memory(ops, attention, x), mask)
        x = _feed_forward(ops, layer, x)
    return [_memory(ops, f"{layer}.encoder_attn", x) for layer in DECODER_LAYERS]


def decode(
    ops: Ops,
    vectors: Tensor,
    positions: Tensor,
    room: Tensor,
    mask: Tensor,
    passage: Sequence[Memory],
    passage_mask: Tensor,
    earlier: Sequence[Memory] = (),
) -> tuple[Tensor, list[Memory]]:
    """Each token's final state, and the memory of `earlier` tokens and these for the next call."""
    x = _embedded(ops, "model.decoder", vectors, positions) + room @ ops.weight(COUNTDOWN)
    written = []
    for n, layer in enumerate(DECODER_LAYERS):
        keys, values = _memory(ops, f"{layer}.self_attn", x)
        if earlier:
            keys, values = ops.appended(earlier[n][0], keys), ops.appended(earlier[n][1], values)
        written.append((keys, values))
        x = _attend(ops, f"{layer}.self_attn", x, (keys, values), mask)
        x = _attend(ops, f"{layer}.encoder_attn", x, passage[n], passage_mask)
        x = _feed_forward(ops, layer, x)
    return x, written


def _embedded(ops: Ops, side: str, vectors: Tensor, positions: Tensor) -> Tensor:
    placed = vectors + ops.rows(ops.weight(f"{side}.embed_positions.weight"), positions)
    return ops.norm(f"{side}.layernorm_embedding", placed, _EPSILON)


def _memory(ops: Ops, name: str, x: Tensor) -> Memory:
    keys, values = ops.linear(f"{name}.k_proj", x), ops.linear(f"{name}.v_proj", x)
    return ops.split_heads(keys), ops.split_heads(values)


def _attend(ops: Ops, name: str, x: Tensor, memory: Memory, mask: Tensor) -> Tensor:
    keys, values = memory
    queries = ops.split_heads(ops.linear(f"{name}.q_proj", x)) * HEAD_SIZE**-0.5
    attended = ops.join_heads(ops.softmax(queries @ ops.transposed(keys) + mask) @ values)
    return ops.norm(f"{name}_layer_norm", x + ops.linear(f"{name}.out_proj", attended), _EPSILON)


def _feed_forward(ops: Ops, layer: str, x: Tensor) -> Tensor:
    change = ops.linear(f"{layer}.fc2", ops.gelu(ops.linear(f"{layer}.fc1", x)))
    return ops.norm(f"{layer}.final_layer_norm", x + change, _EPSILON)
