"""The training loop that the writer and the judge share."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from numpy.typing import ArrayLike
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from headgen.models.ops import Tensor
from headgen.training.adapters.network import Network

Example = TypeVar("Example")

_WARM_UP = 20  # steps
_NEW_WEIGHTS_RATE = 5  # weights that the base lacks learn this many times as fast as the adapter
_SORTED_TOGETHER = 40  # batches
_ADAM_STATE = ("step", "exp_avg", "exp_avg_sq")


def batches_of(
    examples: Sequence[Example], size: int, length: Callable[[Example], int], rng: random.Random
) -> list[list[Example]]:
    """Shuffled, with examples of like length together, so that little is padded."""
    shuffled = rng.sample(examples, len(examples))
    batches = []
    for start in range(0, len(shuffled), size * _SORTED_TOGETHER):
        alike = sorted(shuffled[start : start + size * _SORTED_TOGETHER], key=length)
        batches += [alike[n : n + size] for n in range(0, len(alike), size)]
    return rng.sample(batches, len(batches))


def stacked(arrays: Sequence[ArrayLike], fill: float = 0) -> Tensor:
    """One tensor of arrays, each padded at the end of every axis."""
    given = [np.asarray(array) for array in arrays]
    shape = np.max([array.shape for array in given], axis=0)
    stack = np.full((len(given), *shape), fill, given[0].dtype)
    for n, array in enumerate(given):
        stack[n][tuple(slice(size) for size in array.shape)] = array
    return torch.as_tensor(stack)


class Fitting:
    """AdamW, with a rate that rises for a few steps and then falls in a line to zero."""

    def __init__(self, network: Network, rate: float, steps: int) -> None:
        self._network, self._steps, self.done = network, steps, 0
        low_rank = [w for name, w in network.learned.items() if name.endswith((".up", ".down"))]
        new = [w for name, w in network.learned.items() if not name.endswith((".up", ".down"))]
        self._rates = rate, rate * _NEW_WEIGHTS_RATE
        self._optimiser = torch.optim.AdamW([{"params": low_rank}, {"params": new}], fused=True)

    def step(self, loss_of: Callable[[list[Example]], Tensor], batch: list[Example]) -> float:
        share = min((self.done + 1) / _WARM_UP, 1 - self.done / self._steps)
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = share * rate
        device = torch.get_default_device().type
        with torch.autocast(device, torch.bfloat16, enabled=self._network.halved):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._network.learned.values(), 1.0)
        self._optimiser.step()
        self._optimiser.zero_grad()
        self.done += 1
        return float(loss.item())

    def save(self, path: Path) -> None:
        """All that `load` needs to go on as if it had never stopped."""
        tensors = {"done": torch.tensor(self.done)}
        for name, weight in self._network.learned.items():
            tensors[name] = weight.detach()
            tensors |= {f"{name}/{key}": self._optimiser.state[weight][key] for key in _ADAM_STATE}
        save_file(tensors, draft := path.with_suffix(".partial"))
        draft.replace(path)

    def load(self, path: Path) -> None:
        tensors = load_file(path, str(torch.get_default_device()))
        self.done = int(tensors["done"])
        for name, weight in self._network.learned.items():
            weight.detach().copy_(tensors[name])
            self._optimiser.state[weight] = {
                key: tensors[f"{name}/{key}"].clone() for key in _ADAM_STATE
            }


def fit(
    network: Network,
    batches: Sequence[list[Example]],
    loss_of: Callable[[list[Example]], Tensor],
    rate: float,
    save: Callable[[], Any],
) -> None:
    """`save` is called often, and at the end."""
    fitting = Fitting(network, rate, len(batches))
    progress, losses = tqdm(batches, unit=" steps", mininterval=10, smoothing=0.02), []
    for batch in progress:
        losses.append(fitting.step(loss_of, batch))
        progress.set_postfix(loss=f"{np.mean(losses[-30:]):.3f}", refresh=False)
        if fitting.done % 50 == 0:
            save()
    save()
