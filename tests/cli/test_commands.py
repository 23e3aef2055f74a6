import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import headgen
from headgen.cli import COMMANDS, app, command, main
from headgen.cli.reference import reference_page
from headgen.core.params import specs
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

STORY = (
    "MARLOW (AP) -- The harbour council approved a new ferry terminal on Tuesday after a long "
    "debate about its cost.\n\nThe terminal will open in two years, the council said."
)


def run(arguments, text=STORY):
    return CliRunner().invoke(main, arguments.split(), input=text)


def test_generate_prints_the_librarys_headline():
    expected = headgen.generate(STORY, max_chars=40).text
    assert run("generate - --max-chars 40").stdout == expected + "\n"


def test_json_has_settings_spans_and_what_was_set_aside():
    options = "--selector plm --realizer prefix --no-synonyms --width 7"
    details = json.loads(run(f"generate - --json {options}").stdout)
    chosen = details["settings"]["selector_params"]
    assert (chosen["synonyms"], chosen["width"]) == (False, 7)
    assert details["headline"].startswith(details["words"][0]["text"])
    assert all(details["article"][slice(*w["span"])] == w["text"] for w in details["words"])
    assert details["set_aside"][0]["kind"] == "dateline"


@pytest.mark.parametrize("name", ["generate", "batch"])
def test_each_parameter_has_an_option_of_its_own(name):
    names = [option.name for option in command(name).params]
    methods = [*SELECTORS.values(), *REALIZERS.values()]
    assert {spec.name for method in methods for spec in specs(method.params)} <= set(names)
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate -", "no words"),
        ("generate missing.txt", "No such file"),
        ("generate - --selector best", "Choose one of"),
        ("generate - --max-chars 0", "max_chars must be"),
        ("generate - --selector lead --width 5", "no parameter 'width'"),
        ("batch missing.jsonl --out out.jsonl", "not a file"),
        ("batch missing.jsonl --out out.jsonl --preset best", "no preset"),
        ("train tables . --only language-model --out .", "Cannot build"),
    ],
)
def test_errors_go_to_stderr_with_status_2(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(arguments, text="")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_no_command_opens_the_dashboard_on_loopback(monkeypatch):
    started = []
    monkeypatch.setattr(app, "launch", lambda *where: started.append(where))
    run("")
    run("app --port 9000")
    assert started == [("127.0.0.1", None), ("127.0.0.1", 9000)]


def test_help_imports_no_heavy_library():
    started = [sys.executable, "-X", "importtime", "-m", "headgen", "--help"]
    log = subprocess.run(started, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    assert not imported & {"spacy", "streamlit", "numpy", "headgen.article"}


def test_the_parameter_reference_is_current():
    page = Path(__file__).parents[2] / "docs" / "parameters.md"
    assert page.read_text(encoding="utf-8") == reference_page(), "Run `make docs`."


def test_the_old_headline_is_reported_and_can_be_put_back():
    text = f"<h1>Ferry plan wins</h1><p>{STORY}</p>"
    assert json.loads(run("generate - --json", text).stdout)["old_headline"] == "Ferry plan wins"
    assert run("generate -", text).stdout == run("generate -").stdout
    assert "Set aside: old headline" in run("generate -", text).stderr
    details = json.loads(run("generate - --json --put-back dateline").stdout)
    assert details["article"].startswith("MARLOW")
    assert run("generate - --put-back byline").exit_code == 2


def test_a_paragraph_is_set_aside_by_its_number():
    details = json.loads(run("generate - --realizer prefix --json --set-aside 1").stdout)
    assert details["article"] == STORY.partition("\n\n")[2]
    assert details["headline"].startswith("The terminal will open")
    assert [aside["kind"] for aside in details["set_aside"]] == ["dateline", "by hand"]


@pytest.mark.parametrize(
    ("numbers", "cause"), [([3], "the last is 2"), ([1, 2], "Keep one"), ([0], "--set-aside")]
)
def test_setting_aside_what_cannot_be_is_refused(numbers, cause):
    result = run("generate -" + "".join(f" --set-aside {number}" for number in numbers))
    assert result.exit_code == 2 and cause in result.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_every_listed_command_exists(name):
    assert name in run("--help").stdout
    assert f" {name} [OPTIONS]" in run(f"{name} --help").stdout
