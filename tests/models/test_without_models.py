"""What each way in does where the writer and the judge cannot be had."""

import json

import pytest
from click.testing import CliRunner

from headgen import HeadgenError, check, generate
from headgen.cli import main
from headgen.core.verdict import Reason

pytestmark = pytest.mark.usefixtures("no_models")
STORY = "The harbour board will not close the old ferry terminal in June, it said on Monday."
HINDI = "नगर परिषद ने सोमवार को नए पुल को मंजूरी दी।"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), input=STORY)


def test_hybrid_stands_in_with_a_warning_and_the_shared_parameters():
    headline = generate(STORY, case="title", term_weight=2)
    assert headline.text == generate(STORY, realizer="hybrid", case="title").text
    assert "Hybrid stands in" in headline.warnings[0] and "no network" in headline.warnings[0]
    assert headline.verdict.reasons == (Reason.RULES_ONLY,)


@pytest.mark.parametrize("realizer", [None, "hybrid", "trimmer"])
def test_hindi_gets_cross_language_hmm_hedge_and_a_warning(realizer):
    headline = generate(HINDI, realizer=realizer)
    assert headline.text == generate(HINDI, "lead", "hmm").text
    assert "HMM Hedge stands in" in headline.warnings[0] and not headline.verdict.ready


def test_a_hindi_row_of_a_batch_says_what_stood_in(tmp_path):
    corpus, out = tmp_path / "corpus.jsonl", tmp_path / "out.jsonl"
    corpus.write_text((json.dumps({"text": HINDI}) + "\n") * 2)
    assert run("batch", corpus, "--out", out).stderr.count("HMM Hedge stands in") == 1
    assert all("HMM Hedge" in json.loads(row)["warning"] for row in out.read_text().splitlines())


def test_a_writer_that_is_named_raises():
    with pytest.raises(HeadgenError, match="headgen fetch"):
        generate(STORY, realizer="writer")
    assert run("generate", "-", "--realizer", "writer").exit_code == 2


def test_a_batch_is_all_hybrid_and_says_so_once(tmp_path):
    corpus, out = tmp_path / "corpus.jsonl", tmp_path / "out.jsonl"
    corpus.write_text((json.dumps({"text": STORY}) + "\n") * 3)
    assert run("batch", corpus, "--out", out).stderr.count("Hybrid stands in") == 1
    headlines = [json.loads(line)["headline"] for line in out.read_text().splitlines()]
    assert headlines == [generate(STORY, realizer="hybrid").text] * 3
    assert run("batch", corpus, "--out", out, "--realizer", "writer").exit_code == 2


def test_scores_name_what_really_ran(tmp_path):
    corpus = tmp_path / "corpus.jsonl"
    corpus.write_text(json.dumps({"text": STORY, "references": ["Terminal stays open"]}))
    scores = json.loads(run("evaluate", corpus, "--json").stdout)
    assert [system["realizer"] for system in scores["systems"]] == ["hybrid"]
    assert scores["signatures"]["meaning_warnings"].endswith("judge:none")


def test_the_rules_run_alone_and_say_so():
    with pytest.warns(UserWarning, match="without the judge"):
        assert check(STORY, "Board to close ferry terminal")[0].kind == "negation"
    assert "without the judge" in run("check", "-", "Terminal will not close").stderr


def test_neither_hybrid_nor_a_declined_default_asks_the_hub(monkeypatch):
    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *given, **_: asked.append(given))
    assert run("generate", "-", "--realizer", "hybrid").exit_code == 0
    assert generate(HINDI, "lead", "hmm").text
    assert run("fetch", "--decline").exit_code == 0
    assert "declined" in generate(STORY).warnings[0]
    assert not asked


def test_fetch_names_what_a_folder_lacks(tmp_path):
    refused = run("fetch", "--from", tmp_path)
    assert refused.exit_code == 2 and "bart-large-cnn" in refused.stderr
