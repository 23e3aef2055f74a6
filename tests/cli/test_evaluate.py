import json
import sys

import pytest
from click.testing import CliRunner

from headgen.cli import main
from headgen.selectors import SELECTORS

CORPUS = [
    {"id": 1, "text": "Otters returned to the river.", "references": ["Otters return"]},
    {"id": "b", "text": "The mill shut on Monday.", "references": ["Mill shuts for good"]},
]
FIRST = {"id": "1", "headline": "Otters return"}


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(options="", outputs=None, corpus=CORPUS):
        for name, rows in {"corpus.jsonl": corpus, "out.jsonl": outputs or []}.items():
            (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        given = "" if outputs is None else "--outputs out.jsonl"
        return CliRunner().invoke(main, f"evaluate corpus.jsonl {given} {options}")

    return run


def test_outputs_are_matched_by_id(evaluate):
    result = evaluate("--json", [{"id": "b", "headline": "Mill shuts"}, FIRST])
    report = json.loads(result.stdout)
    assert [report[f"rouge{n}_recall"] for n in "12L"] == pytest.approx([75, 200 / 3, 75])
    assert report["intervals"]["rouge1_recall"] == [50, 100]
    assert "pooled" in report["signatures"]["rouge1_recall"]
    assert (report["failed"], result.stderr) == (0, "")


@pytest.mark.parametrize("second", [{"headline": ""}, {"headline": None}, {"error": "No verb"}])
def test_a_failed_row_scores_zero(evaluate, second):
    report = json.loads(evaluate("--json", [FIRST, {"id": "b", **second}]).stdout)
    assert (report["rouge1_recall"], report["failed"]) == (50, 1)


def test_missing_and_unknown_ids_are_reported(evaluate):
    result = evaluate("--json", [FIRST, {"id": "z", "headline": "Mill shuts"}])
    assert json.loads(result.stdout)["rouge1_recall"] == 50
    assert "scored 0: 1, such as 'b'" in result.stderr
    assert "ignored: 1, such as 'z'" in result.stderr


def test_the_columns_of_the_outputs_can_be_chosen(evaluate):
    outputs = [{"key": "b", "headline": "Mill shuts for good", "prediction": "Mill shuts"}]
    assert "--outputs-column" in evaluate("", outputs).stderr
    assert "--outputs-id-column" in evaluate("--outputs-column prediction", outputs).stderr
    result = evaluate("--json --outputs-column prediction --outputs-id-column key", outputs)
    assert json.loads(result.stdout)["rouge1_recall"] == 25


def test_only_articles_with_references_are_counted_as_scored(evaluate):
    corpus = [CORPUS[0], {**CORPUS[1], "references": []}]
    assert "2 articles, 1 with references." in evaluate("", [FIRST], corpus).stdout
    assert json.loads(evaluate("--json", [FIRST], corpus).stdout)["with_references"] == 1


@pytest.mark.parametrize("command", ["evaluate", "batch --out new.jsonl"])
def test_a_realizer_that_is_not_installed_is_refused(evaluate, monkeypatch, command):
    evaluate("", [FIRST])
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    monkeypatch.delenv("HEADGEN_NEURAL_MODEL", raising=False)
    result = CliRunner().invoke(main, f"{command} corpus.jsonl --realizer neural --beams 3")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "need an extra" in result.stderr


def test_a_row_with_no_article_stays_in_the_mean(evaluate):
    corpus = [CORPUS[0], {**CORPUS[1], "text": ""}]
    report = json.loads(evaluate("--json --realizer prefix", corpus=corpus).stdout)
    assert (report["rouge1_recall"], report["failed"]) == (50, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("", [FIRST, FIRST]), 'too many headlines for "1"'),
        (("", [{"id": "z", "headline": "x"}]), "No id in out.jsonl is in the corpus"),
        (("", [{"headline": "x"}]), "no ids, and 1 headlines for 2"),
        (("", [{"id": 1, "label": "x"}]), 'has no "headline"'),
        (("", [{"id": 1, "headline": ["x"]}]), "Line 1 has a headline that is not text"),
        (("", [FIRST], [{"id": 1, "text": "x"}]), "no references"),
        (("--metric rogue", [FIRST]), "no metric 'rogue'"),
        (("--selector lead --realizer prefix --width 5",), "no parameter 'width'"),
    ],
)
def test_what_would_mislead_is_refused(evaluate, arguments, message):
    result = evaluate(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_pairings_run_with_the_settings_that_each_has(evaluate):
    report = json.loads(
        evaluate("--json --selector all --realizer prefix --width 7 --max-words 2").stdout
    )
    systems = {system["selector"]: system for system in report["systems"]}
    assert list(systems) == list(SELECTORS)
    assert systems["plm"]["settings"]["selector_params"]["width"] == 7
    assert systems["plm"]["words"] == 2
    assert systems["plm"]["against_first"]["words"]["p_value"] == 1
    assert "rouge1_recall" not in report


def test_the_table_has_a_row_for_each_file_and_pairing(evaluate):
    lines = evaluate("--selector lead,tf --realizer prefix", [FIRST]).stdout.splitlines()
    assert lines[2].split()[:5] == ["out.jsonl", "1", "50.00", "[0.00,", "100.00]"]
    assert lines[3].startswith("lead + prefix") and lines[4].startswith("tf + prefix")
