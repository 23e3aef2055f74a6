import csv
import json
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from click.testing import CliRunner

from headgen import HeadgenError, generate
from headgen.article import analysis
from headgen.cli import main
from headgen.core.limit import Limit
from headgen.corpus import Row
from headgen.evaluation import metering, saved_run
from headgen.evaluation.experiment import Experiment, of_pairings, of_sweep
from headgen.evaluation.runs import check_usable, run_rows
from headgen.grid import pairings
from headgen.realizers import REALIZERS
from headgen.settings import Settings

TEXTS = [f"Ferry {n} sailed from Hull on Monday. Its crew of {n} men cheered." for n in range(2, 6)]
ROWS = [Row("a", text, (f"Ferry {n} sailed",)) for n, text in enumerate(TEXTS, 2)]
LEAD, TF = Settings.of("lead", "prefix"), Settings.of("tf", "prefix")


@pytest.fixture
def experiment():
    return Experiment("ferries", list(ROWS), *of_sweep(LEAD, "max_words", ["2", "3", "3.0"]))


def test_each_sentence_is_parsed_once_however_many_pairings_run(monkeypatch):
    parsed, tree_of = Counter(), analysis.tree_of

    def counted(doc, start):
        parsed[doc.text] += 1
        return tree_of(doc, start)

    monkeypatch.setattr(analysis, "tree_of", counted)
    (outputs,) = run_rows(ROWS[:1], [Settings.of(*pair) for pair in pairings()])
    assert (
        parsed["Ferry 2 sailed from Hull on Monday."] == parsed["Its crew of 2 men cheered."] == 1
    )
    assert [o.headline for o in outputs] == [generate(TEXTS[0], *pair).text for pair in pairings()]


def test_a_system_costs_the_same_alone_and_in_any_company(monkeypatch):
    """On a clock that moves 1 for each character parsed, and 1000 for what a realizer keeps."""
    clock, kept, prefix = [0], [], REALIZERS["prefix"]

    def parse(sentences):
        clock[0] += sum(len(sentence.text) for sentence in sentences)
        analysis.parse(sentences)

    def keeping(article, *arguments):
        clock[0] += 1000 * (article not in kept)
        kept.append(article)
        return prefix.run(article, *arguments)

    monkeypatch.setattr(metering, "process_time", lambda: clock[0])
    monkeypatch.setattr(metering, "parse", parse)
    monkeypatch.setitem(REALIZERS, "prefix", replace(prefix, run=keeping))
    cost = {LEAD: 1000 + 35, TF: 1000 + 35 + 26}
    for systems in ([LEAD], [TF], [LEAD, TF], [TF, LEAD]):
        (outputs,) = run_rows(ROWS[:1], systems)
        assert [output.seconds for output in outputs] == [cost[system] for system in systems]


def test_cancelling_keeps_the_rows_begun():
    done = []
    for outputs in run_rows(ROWS, [LEAD], cancelled=lambda: len(done) == 2):
        done.append(outputs[0].headline)
    assert done == [generate(text, "lead", "prefix").text for text in TEXTS[:2]]


def test_an_interrupted_run_loads_and_resumes_to_the_same_result(experiment, tmp_path):
    path = tmp_path / "run.jsonl"
    experiment.add("Desk", ["Ferry", "", "", "Ferry 5 sailed"])
    assert list(islice(saved_run.resume(experiment, path), 3)) == [1, 2, 3]
    path.write_bytes(path.read_bytes()[:-9])
    loaded = saved_run.load(path)
    assert loaded == replace(experiment, outputs=experiment.outputs[:2])
    partial = loaded.score()
    assert list(saved_run.resume(loaded, path)) == [3, 4]

    card = saved_run.load(path).score(partial)
    assert card.ids == ("a", "a (2)", "a (3)", "a (4)")
    recall = card.per_article("rouge1_recall").mean(axis=1)
    assert recall == pytest.approx([200 / 3, 100, 100 / 3])
    assert loaded.texts().headlines["Desk"]["a (4)"] == "Ferry 5 sailed"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 3', '"version": 4', "Use that version"),
        ("headgen run", "other", "not a saved run"),
        ('"max_words": 2', '"max_words": 0', "max_words must be"),
        ('"prefix"', "7", "damaged"),
        ('["Ferry 2 sailed"]', "[7]", "damaged"),
        ('{"row"', '{"row', "damaged"),
    ],
)
def test_a_file_that_is_not_a_sound_run_is_refused(experiment, tmp_path, old, new, message):
    saved_run.save(experiment, path := tmp_path / "run.jsonl")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(HeadgenError, match=message):
        saved_run.load(path)


@pytest.mark.parametrize(
    ("values", "message"), [(["3"], "from 2 to"), (["3", "x"], "whole number")]
)
def test_a_sweep_checks_its_values(values, message):
    with pytest.raises(HeadgenError, match=message):
        of_sweep(LEAD, "max_words", values)


@pytest.mark.parametrize(
    ("base", "parameter", "limit"),
    [
        ({}, "max_words", Limit(500, 30)),
        ({"max_words": 4}, "max_chars", Limit(30, 80)),
        ({"max_chars": 60, "max_words": 4}, "max_words", Limit(60, 30)),
    ],
)
def test_a_swept_bound_replaces_the_limit_unless_both_were_set(base, parameter, limit):
    systems, _ = of_sweep(Settings.of(**base), parameter, [30, 40])
    assert next(iter(systems.values())).limit == limit


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_installed_method_passes_the_trial_before_a_run(language):
    for selector, realizer in pairings():
        if selector == "lead" or realizer == "hmm":
            check_usable(Settings.of(selector, realizer), language)


def test_the_command_resumes_then_replays_without_touching_the_run(experiment, tmp_path):
    saved_run.save(experiment, path := tmp_path / "run.jsonl")
    resumed = CliRunner().invoke(main, ["replay", str(path), "--resume"])
    assert "max\\_words = 3 | 100.00" in resumed.stdout
    before = path.read_bytes()
    assert "outputs" in json.loads(before.splitlines()[-1])
    assert "8 of the 8 saved" in CliRunner().invoke(main, ["replay", str(path)]).stderr
    assert CliRunner().invoke(main, ["replay", str(path), "--out", str(path)]).exit_code == 2
    assert path.read_bytes() == before


def test_without_references_headlines_are_exported_as_text(tmp_path):
    rows = [Row("=1+1", "The ferry sailed"), Row(2, error="Line 2 has no article.")]
    saved_run.save(Experiment("bare", rows, of_pairings([LEAD])), path := tmp_path / "run.jsonl")
    out = tmp_path / "out.csv"
    assert CliRunner().invoke(main, ["replay", str(path), "--headlines", str(out)]).exit_code == 0
    written = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [[row["id"], row["lead + prefix"], row["error"]] for row in written] == [
        ["'=1+1", "The ferry sailed", ""],
        ["2", "", "Line 2 has no article."],
    ]
