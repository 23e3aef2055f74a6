"""What the judge is taught: to answer each question about each headline as its label does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from headgen.models import deberta
from headgen.models.ops import HIDDEN, Floats, Tensor
from headgen.training.adapters.fitting import stacked
from headgen.training.adapters.network import Network

_UNLABELLED = -1
_ENTAILMENT, _NEUTRAL, _CONTRADICTION = 1, 2, 0  # the base's own classes


@dataclass(frozen=True)
class Case:
    packed: deberta.Packed
    labels: Floats  # a row for each headline, a column for each of `deberta.QUESTIONS`

    def __len__(self) -> int:
        return len(self.packed.ids)


def case_of(tokenizer: Any, passage: str, candidates: Sequence[dict[str, Any]]) -> Case:
    """A candidate has its `headline`, and 1 or 0 for any of the questions."""
    texts = [passage, *(candidate["headline"] for candidate in candidates)]
    ids = [tokenizer.encode(text, add_special_tokens=False).ids for text in texts]
    labels = [[one.get(name, _UNLABELLED) for name in deberta.QUESTIONS] for one in candidates]
    return Case(deberta.pack(ids[0], ids[1:]), np.array(labels, np.float32))


def first_answers(network: Network) -> Tensor:
    """The judge starts by taking "true" to mean that the passage entails the headline."""
    classes = network.frozen["classifier.weight"].float()
    answers = torch.zeros(deberta.WIDTH, len(deberta.QUESTIONS))
    entailed = classes[_ENTAILMENT] - (classes[_NEUTRAL] + classes[_CONTRADICTION]) / 2
    answers[:, deberta.QUESTIONS.index("true")] = entailed / 2
    return answers


def log_odds(network: Network, cases: Sequence[Case]) -> Tensor:
    """The answers for all the cases' headlines, in order."""
    packs = [case.packed for case in cases]
    needed, pairs = deberta.distances(stacked([pack.positions for pack in packs]).numpy())
    answers = deberta.read(
        network,
        network.frozen[deberta.EMBEDDINGS][stacked([pack.ids for pack in packs])],
        stacked([pack.mask for pack in packs], HIDDEN)[:, None],
        torch.from_numpy(needed),
        torch.from_numpy(pairs),
    )
    return torch.cat([answers[n, pack.firsts] for n, pack in enumerate(packs)]).float()


def judge_loss(network: Network, cases: list[Case]) -> Tensor:
    labels = torch.from_numpy(np.concatenate([case.labels for case in cases]))
    known = labels != _UNLABELLED
    losses = torch.nn.functional.binary_cross_entropy_with_logits(
        log_odds(network, cases)[known], labels[known], reduction="sum"
    )
    return losses / len(labels)
