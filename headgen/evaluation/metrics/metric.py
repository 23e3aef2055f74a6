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
    needs_references: bool = True
    download: str = ""  # what it fetches on first use, if anything
    variant: Callable[[], str] = str  # what this machine adds to the signature, if anything


def first(means: Array) -> Array:
    return means[..., 0]


def percent(means: Array) -> Array:
    return 100 * means[..., 0]


@dataclass(frozen=True)
class Metric:
    """The score of any set of articles is `combine` of the means of the statistic's `columns`."""

    label: str
    help: str
    signature: str  # its settings
    statistic: Statistic
    columns: tuple[int, ...] = (0,)
    combine: Callable[[Array], Array] = percent  # works on the last axis
    direction: Literal[1, 0, -1] = 1  # higher is better, neither is, or lower is

    @property
    def needs_references(self) -> bool:
        return self.statistic.needs_references

    @property
    def download(self) -> str:
        return self.statistic.download
