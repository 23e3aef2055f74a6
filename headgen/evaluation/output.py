"""What a system made of one article."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import nan

from headgen.evaluation.checking import Check


@dataclass(frozen=True)
class Output:
    """An empty headline is a failure, which scores 0, and `error` may say why."""

    headline: str = ""
    seconds: float = nan  # processor time if it ran alone, parsing included, models loaded
    columns: Mapping[str, float] = field(default_factory=dict)  # measured in the run, by statistic
    error: str = ""
    check: Check | None = None
