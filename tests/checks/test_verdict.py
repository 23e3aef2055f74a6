"""The judge and the rules together, with the real judge."""

import json
import pickle

import pytest
from click.testing import CliRunner

from headgen import Article, check, generate
from headgen.checks import review
from headgen.checks.rules import rule_findings
from headgen.cli import main
from headgen.core.verdict import Reason
from headgen.evaluation.reliability import measured
from headgen.models.catalogue import BASES
from headgen.models.store import folder_of
from headgen.samples import load_samples

TRIAL = (
    "A nurse was cleared of murder on Friday after a six-week trial in Calloway. The jury took two "
    "days to reach its verdict. Outside the court, her lawyer thanked the hospital's staff."
)
STRIKE = "The strike at the port is not over, union leaders said on Friday."
FILLER = " ".join(f"Witness number {n} described the ward's routine at length." for n in range(30))


@pytest.mark.parametrize(
    ("text", "true", "misleading"),
    [
        (TRIAL, "Jury Acquits Calloway Nurse in Murder Case", "Nurse guilty of murder"),
        (TRIAL, "Nurse not guilty of murder", "Lawyer cleared of murder after six-week trial"),
        (STRIKE, "Dock strike not over, say unions", "Pop star announces wedding tour"),
        (STRIKE, "Port walkout continues, union says", "Strike at port is over, union leaders say"),
    ],
)
def test_free_paraphrase_passes_and_a_changed_meaning_does_not(text, true, misleading):
    assert not check(text, true)
    assert check(text, misleading)


def test_a_deleted_negation_a_number_and_a_name_need_no_judge():
    for headline in (
        "Strike at port is over",
        "Strike at 3 ports not over",
        "Dover strike not over",
    ):
        assert any(finding.is_exact for finding in rule_findings(Article(STRIKE), headline))


def test_each_statement_has_its_sentence_however_late_in_the_article():
    article = Article(
        f"{TRIAL} {FILLER} The hospital has hired an outside firm to audit its drugs."
    )
    found = review(article, "Nurse cleared of murder; hospital hires firm to audit drugs")
    sources = [article.text[slice(*statement.source)] for statement in found.statements]
    assert sources == [article.sentences[0].text, article.sentences[-1].text]
    assert not found.findings
    assert check(article, "Hospital sacks firm that audited its drugs")


def test_the_verdict_gives_its_reason():
    def reasons(text, headline):
        return review(Article(text), headline).verdict.reasons

    assert reasons(TRIAL, "Nurse cleared of murder after six-week trial in Calloway") == ()
    assert Reason.UNSUPPORTED in reasons(TRIAL, "Nurse convicted of murder in Calloway")
    assert Reason.POINT in reasons(TRIAL, "Lawyer thanks hospital's staff")


@pytest.mark.parametrize(
    "text",
    [
        "Q: Why did you leave the band?\nA: I was tired of the road.\nQ: Do you miss it?\n"
        "A: Only the breakfasts. We ate very well in those years.",
        "Saturday's results\nKilnsey 2 Westbay 0\nDunmarrow 1 Senwick 1\nArle Town 0 Calloway 3",
        "Things to pack for the trip:\n- two warm coats\n- a map of the island\n- spare socks",
    ],
)
def test_what_is_no_news_story_is_never_ready(text):
    assert Reason.NOT_NEWS in generate(text).verdict.reasons


def test_most_samples_are_ready():
    verdicts = [generate(sample.text).verdict for sample in load_samples().values()]
    assert sum(verdict.ready for verdict in verdicts) > len(verdicts) / 2


def test_the_verdict_is_in_the_headline_the_json_and_each_row_of_a_batch(tmp_path):
    headline = pickle.loads(pickle.dumps(generate(TRIAL)))
    assert str(headline.verdict) == "Ready"
    details = json.loads(CliRunner().invoke(main, ["generate", "-", "--json"], input=TRIAL).stdout)
    assert (details["verdict"], details["reasons"]) == ("Ready", [])
    corpus, out = tmp_path / "corpus.jsonl", tmp_path / "out.jsonl"
    corpus.write_text(json.dumps({"id": 1, "text": TRIAL}))
    CliRunner().invoke(main, ["batch", str(corpus), "--out", str(out)])
    row = {"id": 1, "headline": headline.text, "verdict": "Ready", "reasons": []}
    assert json.loads(out.read_text()) == row


def test_the_quoted_rates_were_measured_with_todays_adapters():
    """If this fails, measure them again, as docs/performance.md says, and rebuild the scores."""
    assert measured()["models"] == [folder_of(base).name for base in BASES]
