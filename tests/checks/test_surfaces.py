import json

from click.testing import CliRunner

from headgen.cli import main
from headgen.corpus import Row
from headgen.evaluation.runs import run_rows
from headgen.evaluation.scorecard import score
from headgen.settings import Settings

LEAD = "The harbour board will close the old ferry terminal in June unless the city pays for it."
CUT = ["--selector", "lead", "--realizer", "prefix", "--max-chars", "52"]


def run(*arguments):
    return CliRunner().invoke(main, arguments, input=LEAD)


def test_check_exits_with_one_on_a_finding():
    flagged = run("check", "-", "Board to close ferry terminal")
    assert (flagged.exit_code, flagged.stdout.split(":")[0]) == (1, "condition")
    assert run("check", "-", "Board may close ferry terminal").exit_code == 0
    assert run("check", "-", " ").exit_code == 2


def test_generate_reports_findings_beside_the_headline():
    assert "unless the city" in run("generate", "-", *CUT).stderr
    details = json.loads(run("generate", "-", "--json", *CUT).stdout)
    ((start, end),) = details["findings"][0]["evidence"]
    assert details["article"][start:end] == "unless the city pays for it"


def test_runs_check_only_when_asked_and_other_systems_are_checked_in_scoring():
    rows, systems = [Row(1, LEAD)], [Settings.of("lead", "prefix", 52)]
    ((plain,),), (checked,) = run_rows(rows, systems), run_rows(rows, systems, checked=True)
    assert (plain.columns, checked[0].columns) == ({}, {"doubted": 1})
    outputs = {"ours": checked, "theirs": ["Board may close terminal"]}
    card = score(rows, outputs, ["meaning_warnings"])
    assert card.per_article("meaning_warnings").tolist() == [[100], [0]]
