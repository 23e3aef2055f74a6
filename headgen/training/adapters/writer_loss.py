"""What the writer is taught: to predict headlines given their room, and to prefer good ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from headgen.models import bart
from headgen.models.ops import HIDDEN, Tensor, mask_of
from headgen.training.adapters.fitting import stacked
from headgen.training.adapters.network import Network

_NO_TARGET = -100
_ANCHOR = 0.1  # keeps the printable candidates likely in themselves, and not only by comparison


@dataclass(frozen=True)
class Lesson:
    passage: list[int]
    # The rest run over the tokens of all its headlines, one headline after another.
    tokens: list[int]
    targets: list[int]
    positions: list[int]
    room: list[int]
    owners: list[int]

    def __len__(self) -> int:
        return len(self.passage) + len(self.tokens)


def lesson_of(
    tokenizer: Any, passage: str, headlines: Sequence[str], rooms: Sequence[int]
) -> Lesson:
    lesson = Lesson(tokenizer.encode(passage).ids, [], [], [], [], [])
    for owner, (headline, room) in enumerate(zip(headlines, rooms, strict=True)):
        ids = tokenizer.encode(" " + headline, add_special_tokens=False).ids
        written = [tokenizer.decode(ids[: n + 1]) for n in range(len(ids))]
        lesson.tokens.extend([bart.START, *ids])
        lesson.targets.extend([*ids, bart.END])
        lesson.positions.extend(range(len(ids) + 1))
        lesson.room.extend([room, *(room + 1 - len(text) for text in written)])
        lesson.owners.extend([owner] * (len(ids) + 1))
    return lesson


def imitation_loss(network: Network, common_tokens: Tensor, lessons: list[Lesson]) -> Tensor:
    return _surprises(network, common_tokens, lessons).sum() / sum(len(x.tokens) for x in lessons)


def preference_loss(
    network: Network, common_tokens: Tensor, batch: list[tuple[Lesson, list[bool]]]
) -> Tensor:
    """Move probability from the writer's own unprintable candidates to its printable ones."""
    lessons = [lesson for lesson, _ in batch]
    losses = []
    for row, (lesson, labels) in zip(
        _surprises(network, common_tokens, lessons), batch, strict=True
    ):
        own = row[: len(lesson.owners)]
        chances = -torch.zeros(len(labels)).index_add(0, torch.tensor(lesson.owners), own)
        printable = chances[torch.tensor(labels)].logsumexp(0)
        losses.append(chances.logsumexp(0) - printable - _ANCHOR * printable)
    return torch.stack(losses).mean()


def _surprises(network: Network, common_tokens: Tensor, lessons: list[Lesson]) -> Tensor:
    """Each target's cross-entropy among the passages' and the common tokens, as in the search."""
    embeddings = network.frozen[bart.EMBEDDINGS]
    passages = stacked([lesson.passage for lesson in lessons])
    present = stacked([np.zeros(len(lesson.passage), np.float32) for lesson in lessons], HIDDEN)
    present = present[:, None, None]
    positions = torch.as_tensor(bart.table_rows(np.arange(passages.shape[1])))
    states, _ = bart.decode(
        network,
        embeddings[stacked([lesson.tokens for lesson in lessons])],
        stacked([bart.table_rows(lesson.positions) for lesson in lessons]),
        stacked([bart.room_features(lesson.room) for lesson in lessons]),
        stacked([mask_of(_own_earlier(lesson.owners)) for lesson in lessons], HIDDEN)[:, None],
        bart.encode(network, embeddings[passages], positions, present),
        present,
    )
    targets = stacked([lesson.targets for lesson in lessons], _NO_TARGET)
    wanted = targets != _NO_TARGET
    choices = torch.cat([common_tokens, passages.flatten(), targets[wanted]]).unique()
    scores = (states[wanted] @ embeddings[choices].T).float()
    places = torch.searchsorted(choices, targets[wanted])
    surprises = torch.nn.functional.cross_entropy(scores, places, reduction="none")
    return torch.zeros(targets.shape).masked_scatter(wanted, surprises)


def _own_earlier(owners: Sequence[int]) -> Tensor:
    return np.tril(np.equal.outer(owners, owners))
