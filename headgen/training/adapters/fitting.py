"""The training loop that the writer and the judge share."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from numpy.typing import ArrayLike
from tqdm import tqdm

from headgen.models.ops import Tensor
from headgen.training.adapters.network import Network

Example = TypeVar("Example")

_WARM_UP = 20  # steps
_NEW_WEIGHTS_RATE = 5  # weights that the base lacks learn this many times as fast as the adapter
_SORTED_TOGETHER = 40  # batches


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
    return torch.from_numpy(stack)


def fit(
    network: Network,
    batches: Sequence[list[Example]],
    loss_of: Callable[[list[Example]], Tensor],
    rate: float,
    save: Callable[[], Any],
) -> None:
    """AdamW, with a rate that falls in a line to zero. `save` is called often, and at the end."""
    low_rank = [w for name, w in network.learned.items() if name.endswith((".up", ".down"))]
    new = [w for name, w in network.learned.items() if not name.endswith((".up", ".down"))]
    groups = [{"params": low_rank}, {"params": new, "lr": rate * _NEW_WEIGHTS_RATE}]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1 - step / (len(batches) or 1))
    )
    progress, losses = tqdm(batches, unit=" steps", mininterval=10, smoothing=0.02), []
    for step, batch in enumerate(progress, 1):
        with torch.autocast("cpu", enabled=network.halved):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.learned.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        progress.set_postfix(loss=f"{np.mean(losses[-30:]):.3f}", refresh=False)
        if step % 50 == 0:
            save()
    save()
