"""The hybrid realizer's parameters."""

from dataclasses import dataclass

from headgen.core.params import param
from headgen.realizers.editor_requests import EditorParams


@dataclass(frozen=True)
class HybridParams(EditorParams):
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
