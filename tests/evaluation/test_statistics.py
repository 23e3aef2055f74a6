from dataclasses import astuple

import numpy as np
from pytest import approx
from scipy import stats

from headgen.evaluation.scorecard import Scorecard, System
from headgen.evaluation.statistics import compare, intervals, variance_shares


def card_of(values, systems=None):
    values = np.array(values, float)
    systems = systems or [System(str(i)) for i in range(len(values))]
    ids, failed = tuple(map(str, range(values.shape[1]))), np.zeros(values.shape, bool)
    return Scorecard(
        "", ids, tuple(systems), {"seconds": values[..., None]}, failed, {"seconds": ""}
    )


def test_intervals_are_seeded_and_agree_with_the_normal_one():
    values = np.random.default_rng(1).normal(5, 2, 400)
    card, half = card_of([values]), 1.96 * stats.sem(values)
    found = intervals(card, "seconds")
    expected = (values.mean(), values.mean() - half, values.mean() + half)
    assert astuple(found["0"]) == approx(expected, abs=0.03)
    assert found == intervals(card, "seconds") != intervals(card, "seconds", seed=1)


def test_the_paired_test_agrees_with_students():
    random = np.random.default_rng(2)
    base = random.normal(0, 10, 300)
    others = [base + random.normal(shift, 1, 300) for shift in (0, 0.1, 0.5)]
    found = compare(card_of([base, *others]), "seconds", "0")
    expected = [1, *(stats.ttest_rel(other, base).pvalue for other in others)]
    assert [test.p_value for test in found.values()] == approx(expected, abs=0.04)
    assert found["3"].significant and found["3"].low > 0


def test_only_shared_articles_are_compared_and_a_few_prove_nothing():
    found = compare(card_of([[1, 2, 9], [2, 3, np.nan], [np.nan] * 3]), "seconds", "0")
    assert (found["1"].difference, found["1"].p_value) == (1, 0.5)
    assert np.isnan(found["2"].difference) and not found["2"].significant


def test_variance_shares():
    systems = [System(s + r, s, r) for s in "ab" for r in "xy"] + [System("other")]
    # Effects of 1 for the selector, 2 for the realizer and 1 for the pair.
    shares = variance_shares(card_of([[14], [8], [10], [8], [99]], systems), "seconds")
    assert astuple(shares) == approx((1 / 6, 4 / 6, 1 / 6))
    assert variance_shares(card_of([[1], [2]], systems[:2]), "seconds") is None
