"""What a metric is: numbers kept for each article, and how they become one score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from numpy.typing import NDArray

from headgen.corpus import Row

Array = NDArray[Any]


@dataclass(frozen=True)
class Statistic:
    """The `width` numbers kept for a headline. Several metrics may read the same ones."""

    name: str
    width: int = 1
    measure: Callable[[str, Row], Sequence[float]] | None = None  # None: the run supplies it


def _unchanged(values: Array) -> Array:
    return values


def first(means: Array) -> Array:
    return means[..., 0]


def percent(means: Array) -> Array:
    return 100 * means[..., 0]


@dataclass(frozen=True)
class Metric:
    """The score of any set of articles is `combine(mean over them of terms(statistic))`."""

    label: str
    help: str
    signature: str  # its settings
    statistic: Statistic
    terms: Callable[[Array], Array] = _unchanged  # both work on the last axis
    combine: Callable[[Array], Array] = percent
    direction: Literal[1, 0, -1] = 1  # higher is better, neither is, or lower is
    needs_references: bool = True
    download: str = ""  # what it fetches on first use, if anything
