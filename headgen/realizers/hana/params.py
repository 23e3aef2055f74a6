"""HanaNLG's parameters."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from headgen.core.params import Params, Value, param

_SHARE = {"low": 0.0, "high": 1.0, "step": 0.05}
_WEIGHT = {"low": 0.0, "high": 5.0, "step": 0.1}


@dataclass(frozen=True)
class HanaParams(Params):
    PRESETS: ClassVar[Mapping[str, Mapping[str, Value]]] = {
        "paper": {"syntax": False, "background": 0.0, "exponent": False}
    }

    lemma_model: float = param(
        0.25, "λ1: lemma after lemmas", "Equation 7. The three are scaled to sum to 1.", **_SHARE
    )
    mixed_model: float = param(0.25, "λ2: lemma after tags", "Equation 7.", **_SHARE)
    tag_model: float = param(0.5, "λ3: tag after lemmas", "Equation 7.", **_SHARE)
    background: float = param(
        0.2, "Background model", "The share of a model of other headlines in the mixture.", **_SHARE
    )
    exponent: bool = param(
        True,
        "Exponent 1/n",
        "Take each model's cube root, as equation 7 does. The paper's experiments took none.",
    )
    verbs: int = param(8, "Verbs", "How many verbs to build sentences from.", low=1, high=20)
    syntax: bool = param(
        True,
        "Syntax as a factor",
        "Fill slots with phrases that the article gives this verb. Off, they are filled word by "
        "word as in the paper, and the settings below have no effect.",
    )
    reporting: bool = param(True, "Reporting verbs", 'Allow "X says" before a clause.')
    two_clauses: bool = param(True, "Two clauses", "Allow two clauses in one headline.")
    term_weight: float = param(
        2.0, "Weight of selected terms", "What covering the heaviest term is worth.", **_WEIGHT
    )
    lead_weight: float = param(
        0.7,
        "Weight of the lead",
        "How much words and verbs of the opening are favoured.",
        **_WEIGHT,
    )
    fluency: float = param(
        2.0,
        "Weight of probability",
        "How much the mean log probability of a word counts against content.",
        low=0.0,
        high=30.0,
        step=0.5,
    )

    @property
    def lambdas(self) -> tuple[float, ...]:
        """The weights of equation 7, which sum to 1. All at 0 means equal weights."""
        weights = (self.lemma_model, self.mixed_model, self.tag_model)
        total = sum(weights)
        return tuple(weight / total if total else 1 / len(weights) for weight in weights)
