"""Each line of cases.txt is: a lead | a faithful headline | a kind: a misleading headline."""

from pathlib import Path

import pytest

import headgen
from headgen import HeadgenError, check
from headgen.checks.rules import rule_findings

LINES = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(" | ") for line in LINES]
LEAD = "The mayor did not sign the housing bill on Monday. She spoke in Dover about rents."


@pytest.mark.parametrize(("lead", "faithful", "misleading"), CASES)
def test_the_rules_flag_only_the_misleading_headline(lead, faithful, misleading):
    kind, headline = misleading.split(": ", 1)
    article = headgen.Article(lead)
    assert rule_findings(article, faithful) == ()
    assert kind in [finding.kind for finding in rule_findings(article, headline)]


def test_with_the_judge_nearly_all_are_still_told_apart():
    passed = [not check(lead, faithful) for lead, faithful, _ in CASES]
    caught = [bool(check(lead, misleading.split(": ", 1)[1])) for lead, _, misleading in CASES]
    assert sum(passed) >= 0.9 * len(CASES) and sum(caught) >= 0.9 * len(CASES)


def test_spans_mark_the_evidence_and_the_headline():
    article, headline = headgen.Article(LEAD), "Mayor signs housing bill"
    (finding,) = check(article, headline)
    assert [article.text[slice(*span)] for span in finding.evidence] == ["not"]
    assert [headline[slice(*span)] for span in finding.headline_spans] == ["signs"]


def test_only_the_sentences_drawn_on_are_parsed():
    article = headgen.Article(LEAD)
    check(article, "Mayor signs housing bill")
    assert [bool(sentence._words) for sentence in article.sentences] == [True, False]


@pytest.mark.parametrize("headline", ["", " ; ; ", "?", "$"])
def test_a_headline_without_words_asserts_nothing(headline):
    assert check(LEAD, headline) == ()


def test_a_topic_list_asserts_nothing():
    assert check(LEAD, headgen.generate(LEAD, "tf", "topics")) == ()


def test_an_overlong_headline_is_refused():
    with pytest.raises(HeadgenError, match="shorter"):
        check(LEAD, "word " * 500)
