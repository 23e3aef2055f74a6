"""The hybrid realizer's parameters."""

from dataclasses import dataclass

from headgen.core.params import Params, param


@dataclass(frozen=True)
class HybridParams(Params):
    keep: str = param("", "Words to keep", "Words of the article that the headline should have.")
    ban: str = param("", "Words to ban", "Words that the headline must not have, in any form.")
    focus: str = param("", "Focus", "A few words that steer the headline to one side of the story.")
    case: str = param(
        "sentence",
        "Case",
        "Capitals as in a sentence, or on each main word.",
        choices=("sentence", "title"),
    )
    second_clause: bool = param(True, "Second clause", "Allow another statement after a semicolon.")
    topic_label: bool = param(True, "Topic label", "Allow the story's topic before a colon.")
    caution: float = param(
        1.0,
        "Caution",
        "How much a risky cut counts against a headline. What guards meaning holds at any value.",
        low=0.0,
        high=3.0,
        step=0.1,
    )
