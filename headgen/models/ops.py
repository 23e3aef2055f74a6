"""The operations that a network is written in, so that one definition both trains and runs.

`training/adapters/network.py` carries them out in PyTorch, and `graph.py` records them as ONNX.
"""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Tensor = Any  # the backend's own, with +, * and @
Floats = NDArray[np.float32]

HEAD_SIZE = 64
HIDDEN = -1e4  # added to an attention score to hide one token from another


class Ops(Protocol):
    def weight(self, name: str) -> Tensor: ...

    def linear(self, name: str, x: Tensor) -> Tensor: ...

    def fixed_linear(self, name: str, x: Tensor) -> Tensor:
        """The same, of an `x` that no input changes, so that it need be worked out only once."""

    def norm(self, name: str, x: Tensor, epsilon: float) -> Tensor: ...

    def gelu(self, x: Tensor) -> Tensor: ...

    def softmax(self, x: Tensor) -> Tensor: ...

    def split_heads(self, x: Tensor) -> Tensor:
        """From (batch, tokens, width) to (batch, heads, tokens, HEAD_SIZE)."""

    def join_heads(self, x: Tensor) -> Tensor: ...

    def transposed(self, x: Tensor) -> Tensor:
        """Swap the last two of four axes."""

    def appended(self, earlier: Tensor, x: Tensor) -> Tensor:
        """Join along the tokens of split heads."""

    def rows(self, table: Tensor, indices: Tensor) -> Tensor: ...

    def picked(self, x: Tensor, indices: Tensor, axis: int) -> Tensor:
        """In each place of `indices`, the element of `x` that it names along the axis."""


def mask_of(visible: NDArray[np.bool_]) -> Floats:
    return np.where(visible, np.float32(0), np.float32(HIDDEN))
