import pytest

from headgen.core.verdict import Reason
from headgen.corpus import Row
from headgen.evaluation import notes, proofs
from headgen.evaluation.checking import Check
from headgen.evaluation.experiment import Experiment, of_pairings
from headgen.evaluation.output import Output
from headgen.settings import Settings

STORY = "<h1>Old</h1><p>HULL (AP) -- The ferry sailed from Hull on Monday.</p>"
OUTPUTS = {
    "ready": Output("A", check=Check()),
    "failed": Output(error="It broke."),
    "clumsy": Output("B", check=Check((Reason.WORDING,))),
    "unsure": Output("C", check=Check((Reason.UNSUPPORTED,))),
    "doubted": Output("D", check=Check((Reason.UNSUPPORTED, Reason.WORDING), ("No Friday.",))),
}


def lines_of(*kinds):
    return [proofs.Line(kind, "", (), {"ours": OUTPUTS[kind]}) for kind in kinds]


def test_the_doubted_come_first_and_the_ready_last():
    ordered = proofs.doubted_first(lines_of(*OUTPUTS), "ours")
    assert [line.id for line in ordered] == list(OUTPUTS)[::-1]


@pytest.mark.parametrize(
    ("kinds", "told"),
    [
        (["ready"], "The one headline looks ready to use."),
        (
            ["ready", "ready", "failed"],
            "All 2 headlines look ready to use. 1 story got no headline.",
        ),
        (["failed"], "No story got a headline."),
        (
            ["clumsy", "clumsy"],
            "All 2 headlines need an editor's check. "
            "The commonest reason to check, for 2: it may not read well.",
        ),
        (
            ["ready", "unsure", "doubted"],
            "1 of 3 headlines looks ready to use, and 2 need an editor's check. "
            "For 2, the checker is not sure that the story supports the headline.",
        ),
    ],
)
def test_the_summary_counts_in_plain_words(kinds, told):
    assert " ".join(proofs.summary(lines_of(*kinds), "ours")) == told


def test_the_summary_gives_no_verdict_on_headlines_that_were_not_checked():
    lines = [proofs.Line(1, "", (), {"ours": Output("A")})]
    assert proofs.summary(lines, "ours") == ["No headline was checked."]


def test_the_table_leads_with_the_default_and_checks_each_other_headline_once(monkeypatch):
    systems = of_pairings([Settings.of("lead", "prefix"), Settings.of()])
    written = [(OUTPUTS["ready"], OUTPUTS["doubted"])]
    run = Experiment("one", [Row("a", STORY, ("Ferry", "Boat"))], systems, outputs=written)
    run.add("Desk", ["Ferry sailed  on Friday"])
    run.add("Essay", ["word " * 300])
    run.score(metrics=["meaning_warnings"])
    table = proofs.table(run)
    row = dict(zip(table.columns, table.rows[0], strict=True))
    assert list(row.items())[:7] == [
        ("id", "a"),
        ("salience + writer", "D"),
        (
            "salience + writer: verdict",
            "Check: It may not be supported; it may not read well. No Friday.",
        ),
        ("Story's opening", "The ferry sailed from Hull on Monday."),
        ("Reference", "Ferry | Boat"),
        ("lead + prefix", "A"),
        ("lead + prefix: verdict", "Ready"),
    ]
    assert "Friday" in row["Desk: verdict"] and row["Essay: verdict"] == "Not checked"
    assert proofs.table(run, "Desk").columns[1] == "Desk"

    run.notes = notes.from_json(notes.to_json(run.notes))
    monkeypatch.setattr(notes, "checked", lambda *_: pytest.fail("It was checked again."))
    run.score(metrics=["meaning_warnings"])
    assert proofs.table(run) == table
