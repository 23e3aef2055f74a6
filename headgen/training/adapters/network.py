"""A frozen base with a low-rank adapter (Hu et al. 2022), as `Ops` in PyTorch."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.nn import functional

from headgen.models.ops import HEAD_SIZE, Floats, Tensor

RANK = 16
_SCALE = 2.0


class Network:
    def __init__(self, weights: Path, adapted_layers: Sequence[str]) -> None:
        """It lives on PyTorch's default device."""
        self.halved = _has_bfloat16()
        self.frozen: dict[str, Tensor] = load_file(weights, str(torch.get_default_device()))
        self.learned: dict[str, Tensor] = {}
        prefixes = tuple(f"{layer}." for layer in adapted_layers)
        for key, weight in self.frozen.items():
            if weight.dim() != 2 or "embed" in key:
                continue
            if self.halved:
                self.frozen[key] = weight.bfloat16()
            if key.startswith(prefixes):
                name, (outputs, inputs) = key.removesuffix(".weight"), weight.shape
                self.learn(f"{name}.down", torch.randn(RANK, inputs) * (3 * inputs) ** -0.5)
                self.learn(f"{name}.up", torch.zeros(outputs, RANK))

    def learn(self, name: str, start: Tensor) -> None:
        self.learned[name] = start.float().clone().requires_grad_()

    def adapter(self) -> dict[str, Floats]:
        return {
            name: weight.numpy(force=True) * _scale_of(name)
            for name, weight in self.learned.items()
        }

    def resume(self, adapter: Mapping[str, Floats]) -> None:
        for name, weight in adapter.items():
            self.learn(name, torch.as_tensor(weight / _scale_of(name)))

    def weight(self, name: str) -> Tensor:
        return self.learned[name] if name in self.learned else self.frozen[name]

    def linear(self, name: str, x: Tensor) -> Tensor:
        weight = self.frozen[f"{name}.weight"]
        rows = x.to(weight.dtype).flatten(0, -2)
        y = functional.linear(rows, weight, self.frozen[f"{name}.bias"])
        if f"{name}.up" in self.learned:
            low = functional.linear(rows, self.learned[f"{name}.down"])
            y = torch.addmm(y, low, self.learned[f"{name}.up"].T, alpha=_SCALE)
        return y.unflatten(0, x.shape[:-1])

    fixed_linear = linear

    def norm(self, name: str, x: Tensor, epsilon: float) -> Tensor:
        gain, bias = self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"]
        return functional.layer_norm(x.float(), gain.shape, gain, bias, epsilon)

    def gelu(self, x: Tensor) -> Tensor:
        return functional.gelu(x)

    def softmax(self, x: Tensor) -> Tensor:
        return x.softmax(-1)

    def split_heads(self, x: Tensor) -> Tensor:
        return x.unflatten(-1, (-1, HEAD_SIZE)).transpose(1, 2)

    def join_heads(self, x: Tensor) -> Tensor:
        return x.transpose(1, 2).flatten(2)

    def transposed(self, x: Tensor) -> Tensor:
        return x.transpose(2, 3)

    def appended(self, earlier: Tensor, x: Tensor) -> Tensor:
        return torch.cat([earlier, x], 2)

    def rows(self, table: Tensor, indices: Tensor) -> Tensor:
        return functional.embedding(indices, table)

    def picked(self, x: Tensor, indices: Tensor, axis: int) -> Tensor:
        return x.gather(axis, indices.expand(-1, x.shape[1], -1, -1))


def _has_bfloat16() -> bool:
    """Such products are five times as fast where the processor has them, and slow if not."""
    if torch.get_default_device().type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _scale_of(name: str) -> float:
    return _SCALE if name.endswith(".up") else 1.0
