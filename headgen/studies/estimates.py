"""Means, agreement and correlation, each with a bootstrap interval over articles.

Each is a function of sums over articles, so all the resamples are one matrix product.
"""

from collections.abc import Callable, Sequence
from math import nan

import numpy as np

from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.statistics import SEED, Estimate, resampling_weights, value_and_interval

FEWEST_ARTICLES = 5  # resampling fewer gives an interval that is far too narrow
UNDEFINED = Estimate(nan, nan, nan)


def mean(by_article: Sequence[float]) -> Estimate:
    terms = [(1, value) for value in by_article]
    return _estimate(range(len(terms)), terms, lambda count, total: total / count)


def alpha(units: Sequence[Sequence[float]], articles: Sequence[int], ordinal: bool) -> Estimate:
    """Krippendorff's alpha. A unit is the values that raters gave one headline.

    The ordinal distance between two values is the interval distance between their mid-ranks.
    """
    paired = [place for place, unit in enumerate(units) if len(unit) > 1]
    values = np.array([value for place in paired for value in units[place]], float)
    if len(paired) < 2 or not np.ptp(values):
        return UNDEFINED
    ends = np.cumsum([len(units[place]) for place in paired])
    split = np.split(mid_ranks(values) if ordinal else values, ends[:-1])
    terms = [(len(u), u.sum(), u @ u, len(u) * u.var(ddof=1)) for u in split]

    def formula(count: Array, total: Array, squares: Array, within: Array) -> Array:
        return np.asarray(1 - (within / count) / ((squares - total**2 / count) / (count - 1)))

    return _estimate([articles[place] for place in paired], terms, formula)


def spearman(first: Sequence[float], second: Sequence[float], articles: Sequence[int]) -> Estimate:
    """The resamples keep the ranks of the whole sample."""
    if len(first) < 3:
        return UNDEFINED
    pairs = zip(mid_ranks(first), mid_ranks(second), strict=True)

    def formula(n: Array, x: Array, y: Array, xx: Array, yy: Array, xy: Array) -> Array:
        return np.asarray((n * xy - x * y) / np.sqrt((n * xx - x**2) * (n * yy - y**2)))

    return _estimate(articles, [(1, x, y, x * x, y * y, x * y) for x, y in pairs], formula)


def mid_ranks(values: Sequence[float] | Array) -> Array:
    """From 1. Equal values share the mean of their ranks."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(counts) - (counts - 1) / 2)[which])


def _estimate(
    articles: Sequence[int], terms: Sequence[Sequence[float]], formula: Callable[..., Array]
) -> Estimate:
    if not terms:
        return UNDEFINED
    distinct, which = np.unique(articles, return_inverse=True)
    sums = np.zeros((len(distinct), len(terms[0])))
    np.add.at(sums, which, terms)
    with np.errstate(invalid="ignore", divide="ignore"):
        samples = formula(*(resampling_weights(len(distinct), SEED) @ sums).T)
    value, low, high = value_and_interval(np.where(np.isfinite(samples), samples, nan))
    enough = len(distinct) >= FEWEST_ARTICLES
    return Estimate(value, low, high) if enough else Estimate(value, nan, nan)
