import numpy as np
import pytest

from headgen import Article
from headgen.corpus import Row
from headgen.selectors.salience import SalienceParams, select
from headgen.training.boosting import ROUNDS, SETTINGS, fit_trees
from headgen.training.salience import survival_rates

STORY = (
    "A ferry sank near Oakhollow on Tuesday after a storm. The ferry carried timber. "
    "Oakhollow has lost a ferry before."
)


def test_the_story_s_subject_outscores_its_day_and_articles():
    trace = select(Article(STORY), SalienceParams(), trace=True).trace
    scores = {one.word.lower: one.score for one in reversed(trace.words)}
    assert min(scores["ferry"], scores["oakhollow"]) > 3 * max(scores["tuesday"], scores["a"])


def test_a_word_s_drivers_add_up_to_its_score():
    trace = select(Article(STORY), SalienceParams(), trace=True).trace
    for one in trace.words:
        assert one.score == pytest.approx(np.clip(trace.base + sum(one.drivers.values()), 0, 1))


def test_the_flat_trees_predict_what_lightgbm_does():
    import lightgbm

    rows = np.random.default_rng(0).random((600, 4))
    targets, weights = rows[:, 0] * (rows[:, 1] > 0.5), np.ones(600)
    booster = lightgbm.train(SETTINGS, lightgbm.Dataset(rows, targets, weight=weights), ROUNDS)
    assert fit_trees(rows, targets, weights).predict(rows) == pytest.approx(booster.predict(rows))


def test_a_word_that_reaches_headlines_gets_a_higher_rate():
    rows = [Row(n, f"The flood reportedly hit town{n}.", ("Flood hits",)) for n in range(9)]
    rates = survival_rates(rows)
    assert rates["flood"] > 0.5 > rates["report"]
