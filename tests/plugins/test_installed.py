"""The manual's example, as pip installs it."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner
from joblib.externals.loky import get_reusable_executor

from headgen import Article, HeadgenError, generate
from headgen.cli import main
from headgen.core.workers import child_environment
from headgen.corpus import Row
from headgen.evaluation import saved_run
from headgen.evaluation.experiment import Experiment, of_sweep
from headgen.evaluation.runs import run_rows
from headgen.figures.line_up import write_entry
from headgen.figures.scores import heat_map, intervals_figure
from headgen.plugins import load_plugins
from headgen.report import ChosenResults, Story, report_html
from headgen.selectors import SELECTORS
from headgen.settings import Settings
from headgen.studies import store
from headgen.studies.designs import OFFERED
from headgen.studies.planning import Plan

STORY = "The council approved a ferry terminal on Tuesday. The terminal will open in May."
HEADLINE = "council approved ferry terminal Tuesday"
ROWS = [Row(n, STORY, ("Ferry terminal approved",)) for n in range(2)]

pytestmark = pytest.mark.usefixtures("example")


def test_the_library_loads_plug_ins_only_for_a_name_that_it_does_not_know():
    generate(STORY, "lead", "prefix")
    assert "echo" not in SELECTORS
    headline = generate(STORY, "echo", "telegram", depth=2)
    assert headline.text == HEADLINE
    assert [STORY[slice(*piece.span)] for piece in headline.pieces] == HEADLINE.split()
    assert headline.verdict.label in ("Ready", "Check")
    with pytest.raises(HeadgenError, match="depth must be a whole number from 1 to 40"):
        generate(STORY, "echo", "telegram", depth=0)


def test_a_broken_plug_in_is_named_and_skipped(caplog):
    skipped = load_plugins()
    assert list(skipped) == ["lost", "prefix"]
    assert caplog.messages == list(skipped.values())
    assert "'prefix' is taken" in skipped["prefix"]
    with pytest.raises(HeadgenError, match=r"'lost' of the package broken .* 'no_such_module'"):
        generate(STORY, "lost")
    assert generate(STORY, "echo", "prefix", 20).text == "The council approved"


def test_a_command_has_its_options_even_if_the_plug_in_was_imported_first():
    program = "import headgen_echo, headgen.cli; headgen.cli.main()"
    options = "generate - --json --selector echo --depth 1 --realizer telegram".split()
    done = subprocess.run(
        [sys.executable, "-c", program, *options],
        input=STORY,
        env=child_environment(),
        capture_output=True,
        text=True,
    )
    details = json.loads(done.stdout)
    assert (details["headline"], details["settings"]["selector_params"]["depth"]) == (HEADLINE, 1)
    assert done.stderr.count("'lost' of the package broken is skipped") == 1


def test_workers_know_it():
    get_reusable_executor().shutdown()  # earlier tests' workers do not look in its folder
    written = run_rows(ROWS, [Settings.of("echo", "telegram")], workers=2)
    assert [output.headline for (output,) in written] == [HEADLINE] * 2


@pytest.mark.parametrize("text", [STORY, "राज्य सरकार ने किसानों के लिए नई सिंचाई योजना को मंजूरी दी।"])
def test_a_report_draws_it(text):
    article, settings = Article(text), Settings.of("echo", "telegram")
    html = report_html(Story(article), settings, [], ChosenResults.of())
    of_selector, of_realizer = write_entry(article, settings).figures
    assert "Sentence 1" in of_selector[0].still() and "sentence 1" in of_realizer[-1].still()
    assert of_selector[0].still() in html and "Telegram" in html


def test_a_saved_run_opens_without_it_and_is_never_run_with_another(uninstall, tmp_path):
    path, again = tmp_path / "run.jsonl", tmp_path / "again.jsonl"
    run = Experiment("two", ROWS, *of_sweep(Settings.of("echo", "telegram"), "depth", [1, 2]))
    list(saved_run.resume(run, path))
    uninstall()

    opened = saved_run.load(path)
    assert (opened.outputs, opened.sweep) == (run.outputs, run.sweep)
    card = opened.score()
    assert card.per_article("rouge1_recall").min() == 100
    assert heat_map(card, "words") is None
    assert "telegram" in intervals_figure(card, "words", card.names[0]).still()
    saved_run.save(opened, again)
    assert again.read_bytes() == path.read_bytes()
    with pytest.raises(HeadgenError, match=r"cannot be run here\. There is no selector 'echo'"):
        list(saved_run.resume(replace(opened, outputs=opened.outputs[:1]), path))
    assert "--resume scores" in CliRunner().invoke(main, ["replay", str(path)]).stderr
    assert "100.00" in CliRunner().invoke(main, ["replay", str(path), "--resume"]).stdout
    assert again.read_bytes() == path.read_bytes()


def test_a_study_opens_without_it(uninstall, tmp_path):
    plan = Plan("", OFFERED[0], "one", ROWS[:1], {"mine": Settings.of("echo", "telegram")})
    run = plan.experiment(1)
    list(saved_run.resume(run, tmp_path / "run.jsonl"))
    study = plan.study(run, run.score())
    keys = store.create(study)
    uninstall()
    assert store.for_rater(keys.code)[0] == study
