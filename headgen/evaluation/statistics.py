"""Means, intervals and tests over the articles of a scorecard. The same seed gives the same."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from headgen.evaluation.metrics import METRICS
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.scorecard import Scorecard

RESAMPLES = 1000
SEED = 0
SIGNATURE = f"bootstrap:percentile|level:95|resamples:{RESAMPLES}|seed:{SEED}"


@dataclass(frozen=True)
class Estimate:
    """A score and its 95% interval. NaN if the metric does not apply to the system."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Comparison:
    """A system's score minus the baseline's, its 95% interval and a two-sided p-value."""

    difference: float
    low: float
    high: float
    p_value: float  # not corrected for the number of comparisons

    @property
    def significant(self) -> bool:
        return self.p_value < 0.05


@dataclass(frozen=True)
class VarianceShares:
    """Shares, adding up to 1, of the variance among the scores of a selector-by-realizer grid."""

    selector: float
    realizer: float
    interaction: float


def means(card: Scorecard, metric: str) -> dict[str, float]:
    """Each system's score on the whole corpus."""
    scores = _scores(card.terms(metric), metric, np.ones((1, len(card.ids))))
    return dict(zip(card.names, scores[0].tolist(), strict=True))


def intervals(card: Scorecard, metric: str, seed: int = SEED) -> dict[str, Estimate]:
    """Each system's score, with a percentile bootstrap interval over articles."""
    scores = _scores(card.terms(metric), metric, resampling_weights(len(card.ids), seed))
    return {
        name: Estimate(*value_and_interval(s)) for name, s in zip(card.names, scores.T, strict=True)
    }


def compare(card: Scorecard, metric: str, baseline: str, seed: int = SEED) -> dict[str, Comparison]:
    """Each system against `baseline`, by the paired bootstrap, on the articles that both have."""
    terms, weights = card.terms(metric), resampling_weights(len(card.ids), seed)
    base = terms[[card.index(baseline)]]
    missing = np.isnan(terms) | np.isnan(base)
    ours = _scores(np.where(missing, np.nan, terms), metric, weights)
    same_articles = (missing == np.isnan(base)).all()
    theirs = _scores(base if same_articles else np.where(missing, np.nan, base), metric, weights)
    shared = (~missing[..., 0]).sum(axis=1)
    return {
        name: Comparison(*value_and_interval(differences), _p_value(differences, count))
        for name, differences, count in zip(card.names, (ours - theirs).T, shared, strict=True)
    }


def percentage(yes: int, count: int) -> Estimate:
    """With Wilson's interval. The bootstrap would say that 200 of 200 is certainly 100%."""
    z = NormalDist().inv_cdf(0.975)
    middle = (yes + z**2 / 2) / (count + z**2)
    half = z * (yes * (count - yes) / count + z**2 / 4) ** 0.5 / (count + z**2)
    return Estimate(100 * yes / count, 100 * (middle - half), 100 * (middle + half))


def paired(differences: Array) -> Comparison:
    """The paired bootstrap, on one difference an article."""
    resampled = resampling_weights(len(differences), SEED) @ differences / len(differences)
    return Comparison(*value_and_interval(resampled), _p_value(resampled, len(differences)))


def variance_shares(card: Scorecard, metric: str) -> VarianceShares | None:
    """Two-way analysis of variance of the pairings' scores, taking the first system of each.

    Realizers that lack a selector are left out. None without a 2 by 2 grid whose scores differ.
    """
    scores = means(card, metric)
    cells = {(s.selector, s.realizer): scores[s.name] for s in card.systems[::-1] if s.selector}
    cells = {pair: value for pair, value in cells.items() if not np.isnan(value)}
    selectors, realizers = sorted({s for s, _ in cells}), sorted({r for _, r in cells})
    whole = [r for r in realizers if all((s, r) in cells for s in selectors)]
    grid = np.array([[cells[s, r] for r in whole] for s in selectors])
    if min(len(selectors), len(whole)) < 2 or not np.ptp(grid):
        return None
    selector, realizer = (float(grid.mean(axis).var() / grid.var()) for axis in (1, 0))
    return VarianceShares(selector, realizer, max(0.0, 1 - selector - realizer))


@lru_cache(maxsize=4)
def resampling_weights(articles: int, seed: int) -> Array:
    """How often each sample holds each article: first the corpus itself, then the resamples."""
    random = np.random.default_rng(seed)
    weights = np.ones((1 + RESAMPLES, articles))
    for sample in weights[1:]:
        sample[:] = np.bincount(random.integers(articles, size=articles), minlength=articles)
    return weights


def _scores(terms: Array, metric: str, weights: Array) -> Array:
    """(samples, systems)."""
    sums = np.tensordot(weights, np.nan_to_num(terms), (1, 1))
    counts = weights @ ~np.isnan(terms[..., 0]).T
    with np.errstate(invalid="ignore"):
        return METRICS[metric].combine(sums / counts[..., None])


def value_and_interval(samples: Array) -> tuple[float, float, float]:
    resampled = samples[1:][~np.isnan(samples[1:])]
    low, high = np.percentile(resampled, [2.5, 97.5]) if resampled.size else (np.nan, np.nan)
    return float(samples[0]), float(low), float(high)


def _p_value(differences: Array, articles: int) -> float:
    """How often chance moves the difference as far as it is from 0 (Berg-Kirkpatrick et al. 2012).

    Resampling a few articles understates chance, so p is never below 2 ** (1 - articles): the
    probability that they all favour one side.
    """
    if np.isnan(differences[0]):
        return float("nan")
    resampled = differences[1:][~np.isnan(differences[1:])]
    as_far = np.abs(resampled - differences[0]) >= abs(differences[0]) - 1e-9
    return float(max((1 + as_far.sum()) / (1 + resampled.size), 2.0 ** (1 - articles)))
