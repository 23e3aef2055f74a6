"""The judge's network at work: a passage and headlines in, four probabilities for each out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from headgen.models import deberta
from headgen.models.running import Network, Tokens

_MOST_TOKENS = 400
_TOGETHER = 10  # headlines; a pass costs as the square of its tokens


@dataclass(frozen=True)
class Judgement:
    """The probability of yes to each of `deberta.QUESTIONS`."""

    grammatical: float
    true: float  # the passage supports all that a reader would take from it
    main: float  # it tells the story's main point
    news: float  # the passage is a news story at all

    @property
    def printable(self) -> float:
        return self.grammatical * self.true * self.main


class JudgeModel:
    def __init__(self, folder: Path) -> None:
        self._tokens = Tokens(folder)
        self._network = Network(folder / "judge.onnx")

    def judge(self, passage: str, headlines: Sequence[str]) -> list[Judgement]:
        groups = (headlines[n : n + _TOGETHER] for n in range(0, len(headlines), _TOGETHER))
        return [judgement for group in groups for judgement in self._one_pass(passage, group)]

    def _one_pass(self, passage: str, headlines: Sequence[str]) -> list[Judgement]:
        ids = [self._tokens.ids(text)[:_MOST_TOKENS] for text in (passage, *headlines)]
        packed = deberta.pack(ids[0], ids[1:])
        needed, pairs = deberta.distances(packed.positions[None])
        [log_odds] = self._network(
            self._tokens.vectors(packed.ids.tolist())[None],
            packed.mask[None, None],
            needed,
            pairs.repeat(deberta.HEADS, axis=1),
        )
        chances = 1 / (1 + np.exp(-log_odds[0, packed.firsts].clip(-20, 20).astype(float)))
        return [Judgement(*row) for row in chances.tolist()]
