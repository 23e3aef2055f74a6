"""How many articles to rate, and which (Barros et al., equation 8).

The paper puts the confidence level, 0.95, where its z-value belongs. Its 80 of 500 articles
therefore give a margin of 10 points, and not the 5 intended. The z-value is used here.
"""

from collections.abc import Sequence
from math import ceil, sqrt
from random import Random
from statistics import NormalDist
from typing import TypeVar

T = TypeVar("T")

Z = NormalDist().inv_cdf(0.975)  # for 95% confidence
MARGIN = 0.05
_PQ = 0.5 * 0.5  # the variance of a share, at its largest


def sample_size(population: int, margin: float = MARGIN, z: float = Z) -> int:
    """Equation 8, rounded up."""
    return ceil(population * z**2 * _PQ / (margin**2 * (population - 1) + z**2 * _PQ))


def margin_of_error(size: int, population: int) -> float:
    """Equation 8 solved for E: how far a share in the sample may be from that in the corpus."""
    if size >= population:
        return 0.0
    return Z * sqrt(_PQ * (population - size) / (size * (population - 1)))


def sample(population: Sequence[T], size: int, seed: int) -> list[T]:
    """In the population's order. With one seed, a larger sample contains a smaller one."""
    random = Random(seed)
    lots = [random.random() for _ in population]  # the one draw that Python keeps across versions
    drawn = sorted(range(len(population)), key=lots.__getitem__)[:size]
    return [population[place] for place in sorted(drawn)]
