"""Floors of quality on fictional articles that nothing was trained on.

A line of `truth.txt` is: a lead | a pattern that a true headline has | one that it lacks.
"""

import re
from pathlib import Path

import pytest

from headgen import Article, generate
from headgen.evaluation import shipped
from headgen.evaluation.metrics import HEADLINE_METRICS
from headgen.evaluation.scorecard import score
from headgen.evaluation.statistics import means

LINES = Path(__file__).with_name("truth.txt").read_text(encoding="utf-8").splitlines()
CASES = [[part.strip() for part in (line + " ").split(" | ")] for line in LINES]
FLOORS = (53.5, 27.5, 47.0)  # about three points under the shipped scores


@pytest.fixture(scope="module")
def demo():
    rows = shipped.rows(shipped.DEMO, None)
    return rows, [generate(row.text).text for row in rows]


@pytest.mark.parametrize(("lead", "needed", "barred"), CASES)
def test_a_hard_lead_gets_a_true_headline_at_every_length(lead, needed, barred):
    article = Article(lead)
    for chars in (50, 75, 100):
        headline = generate(article, max_chars=chars).text
        assert re.search(needed, headline)
        assert not (barred and re.search(barred, headline))


def test_rouge_stays_above_its_floor(demo):
    card = score(demo[0], {"writer": demo[1]}, HEADLINE_METRICS)
    for metric, floor in zip(HEADLINE_METRICS, FLOORS, strict=True):
        assert means(card, metric)["writer"] >= floor


def test_the_shipped_scores_are_of_todays_writer(demo):
    """If this fails, run `headgen results`. Another processor's rounding may change a few."""
    stored = shipped.notes(shipped.DEMO)["headlines"]["salience + writer"]
    same = [stored[str(row.id)] == headline for row, headline in zip(*demo, strict=True)]
    assert sum(same) >= 0.7 * len(same)
