from math import isnan

import numpy as np
import pytest

from headgen.studies import estimates, tables
from headgen.studies.results import Results
from headgen.studies.study import Rater, Rating
from tests.latex import faults_in

# Krippendorff (2011), Computing Krippendorff's Alpha-Reliability: 4 observers, 12 units.
UNITS = [list(map(int, u)) for u in "111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3".split()]


def results(study, question, **by_rater):
    """Each rater's values, in the order of the study's items. None is no answer."""
    ratings = [
        Rating(Rater(name, name), code, question, value)
        for name, values in by_rater.items()
        for code, value in zip(study.items, values, strict=True)
        if value
    ]
    return Results(study, ratings, question)


@pytest.mark.parametrize(("ordinal", "published"), [(True, 0.815), (False, 0.849)])
def test_alpha_is_that_of_the_published_example(ordinal, published):
    alpha = estimates.alpha(UNITS, range(12), ordinal)
    assert round(alpha.mean, 3) == published
    assert alpha.low < alpha.mean < alpha.high <= 1


@pytest.mark.parametrize("units", [[], [[1], [2]], [[3, 3], [3, 3]], [[1, 2]]])
def test_alpha_is_undefined_without_pairs_or_variation(units):
    assert isnan(estimates.alpha(units, range(len(units)), True).mean)


def test_spearman_shares_ranks_between_ties():
    rho = estimates.spearman([1, 2, 2, 90], [1, 3, 2, 4], range(4))
    assert rho.mean == pytest.approx(np.corrcoef([1, 2.5, 2.5, 4], [1, 3, 2, 4])[0, 1])
    assert isnan(estimates.spearman([1, 1, 1], [1, 2, 3], range(3)).mean)


def test_an_interval_is_as_wide_as_theory_says_and_needs_five_articles():
    values = np.random.default_rng(0).integers(1, 6, 200)
    mean = estimates.mean(values)
    assert mean.high - mean.low == pytest.approx(2 * 1.96 * values.std() / 200**0.5, rel=0.1)
    assert isnan(estimates.mean([1, 2, 3, 4]).low)


def test_twins_share_ratings_and_a_half_done_article_waits(make_study):
    own = results(make_study(articles=2), "truth", a=[5, 1, 3, 2], b=[4, 2, 1, None]).standings()
    assert own["good"] == own["twin"]
    assert (own["good"].by_article, own["odd"].by_article) == ([4.5, 3], [1.5, 2])
    assert own["good"].counts == {5: 1, 4: 1, 3: 1}


def test_failing_on_an_article_does_not_raise_a_mean(make_study):
    study = make_study(articles=2, steady=["A", "B"], shy=["C", ""])
    shy = results(study, "truth", a=[4, 5, 4]).standings()["shy"]
    assert (shy.mean.mean, shy.failed, shy.counts) == (3, 1, {5: 1})


def test_twins_tie_in_a_ranking_and_push_the_next_down(make_study):
    own = results(make_study("preference"), "rank", a=[1, 2, 1, 2, 2, 1]).standings()
    assert tables.preference_table(own).written() == [
        ["good", "1", "1.83", "67", "0"],
        ["twin", "1", "1.83", "67", "0"],
        ["odd", "3", "2.33", "33", "0"],
    ]


@pytest.mark.parametrize(("design", "values"), [("accuracy", [5, 1]), ("preference", [1, 2])])
def test_a_metric_that_agrees_with_people_correlates_positively(make_study, design, values):
    study = make_study(design, articles=6)
    question = study.design.questions[0]
    own = results(study, question.key, a=values * 6, b=values * 6)
    assert own.agreement().mean == pytest.approx(1)
    rows = tables.correlation_table(question, own).written()
    assert ["ROUGE-1 recall", "1.00", "1.00", "1.00", "12"] in rows
    behind = tables.differences_table(question, own.standings(), study.design.ranks).rows
    assert [row[:2] for row in behind] == [["twin", 0], ["odd", 1.5 if values[0] == 1 else -4]]


def test_every_table_compiles_in_latex_and_fits(make_study, tmp_path):
    study = make_study(articles=6, references=True)
    question = study.design.questions[0]
    values = [1 + place % 5 for place in range(len(study.items))]
    own = results(study, question, ana=values, ben=values[::-1])
    standings = own.standings()
    made = [
        tables.means_table({question: standings}),
        tables.preference_table(standings),
        tables.differences_table(question, standings, ranks=False),
        tables.agreement_table({question: own}),
        tables.correlation_table(question, own),
    ]
    assert faults_in(made, tmp_path) == []
