"""HMM Hedge's parameters. A penalty is minus the logarithm of the paper's, so more is harsher."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from headgen.core.params import Params, Value, param

_PUBLISHED: Mapping[str, Value] = {
    "story_window": "words",
    "variants": False,
    "whole_phrases": False,
    "parse_penalty": 0.0,
}


@dataclass(frozen=True)
class HmmParams(Params):
    PRESETS: ClassVar[Mapping[str, Mapping[str, Value]]] = {
        "stat1": {**_PUBLISHED, "length_bias": 0.0},
        "stat2": {**_PUBLISHED, "length_bias": 2.0},
    }

    position_penalty: float = param(
        0.08,
        "Position penalty",
        "The nth word of the window costs n times this.",
        low=0.0,
        high=0.5,
        step=0.01,
    )
    string_penalty: float = param(
        2.0,
        "String penalty",
        "The cost of ending a run of adjacent story words.",
        low=0.0,
        high=10.0,
        step=0.25,
    )
    gap_penalty: float = param(
        0.1,
        "Gap penalty",
        "The cost of each story word skipped between two headline words.",
        low=0.0,
        high=2.0,
        step=0.05,
    )
    length_bias: float = param(
        2.0,
        "Length bias",
        "Added for each word after the length adjustment. Above 0 favours longer headlines.",
        low=-3.0,
        high=6.0,
        step=0.25,
    )
    length_adjustment: bool = param(
        True, "Length adjustment", "Subtract the least-squares slope of score against length."
    )
    story_window: str = param(
        "sentence",
        "Story window",
        "Choose from the top sentence, or from a number of words that start with it.",
        choices=("sentence", "words"),
    )
    window_words: int = param(
        60, "Words in the window", "The size of a window of words.", low=10, high=120, step=5
    )
    n_best: int = param(
        20, "Paths at each length", "How many headlines are kept at each length.", low=1, high=30
    )
    variants: bool = param(
        False, "Morphological variants", 'Let "rejects" in the headline emit "rejected".'
    )
    whole_phrases: bool = param(
        True,
        "Keep phrases whole",
        "Take or leave as one a short name, an amount, or a verb with its negation.",
    )
    parse_penalty: float = param(
        5.0,
        "Parse penalty",
        "The cost of skipping a word that a kept word needs in the parse. The paper has none.",
        low=0.0,
        high=12.0,
        step=0.5,
    )
    selection_bonus: float = param(
        3.0,
        "Selection bonus",
        "Added for a selected word, times its weight. The lead selector prefers no word.",
        low=0.0,
        high=10.0,
        step=0.25,
    )
