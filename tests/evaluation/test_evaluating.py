import numpy as np
import pandas as pd
import pytest

from headgen import HeadgenError, evaluate, generate
from headgen.corpus import Row
from headgen.evaluation import saved_run
from headgen.settings import Settings

TEXTS = ["The ferry sailed from Hull on Monday.", "Snow closed the pass at noon."]
FRAME = pd.DataFrame({"text": TEXTS, "headline": ["Ferry sailed", "Snow shuts pass road"]}, [7, 9])
QUICK = {"systems": "lead + prefix", "metrics": "rouge1_recall"}


def test_a_path_rows_and_a_data_frame_give_the_same_scores(tmp_path):
    FRAME.to_csv(path := tmp_path / "two.csv", index=False)
    rows = [Row(n, text, (reference,)) for n, (text, reference) in enumerate(FRAME.values)]
    arrays = FRAME.assign(headline=[np.array([one]) for one in FRAME.headline])
    for corpus in (FRAME, path, str(path), iter(FRAME.to_dict("records")), rows, arrays):
        assert evaluate(corpus, **QUICK).to_frame().loc["lead + prefix", "rouge1_recall"] == 75


def test_a_system_is_described_in_any_way_and_named_by_what_it_changes():
    systems = ["prefix", ("tf", "prefix"), {"realizer": "prefix", "max_words": 2}]
    systems += [Settings.of("tf", "prefix", 500, min_count=1), " tf+prefix "]
    assert list(evaluate(TEXTS, systems, metrics="words").to_frame().words.items()) == [
        ("salience + prefix", 6.5),
        ("tf + prefix", 6.5),
        ("salience + prefix, max_words = 2", 2),
        ("tf + prefix, max_chars = 500, min_count = 1", 6.5),
    ]
    assert list(evaluate(TEXTS, {"Mine": "prefix"}, metrics="words").to_frame().index) == ["Mine"]


def test_the_default_runs_beside_the_baseline_and_another_systems_outputs(tmp_path):
    result = evaluate(FRAME, outputs={"Desk": pd.Series(["Ferry sailed on Friday", None])})
    assert result.to_frame().failed.to_dict() == {
        "salience + writer": 0,
        "lead + prefix": 0,
        "Desk": 1,
    }
    table, ours = result.headlines().set_index(["id", "system"]), generate(TEXTS[0])
    first = table.loc[7, "salience + writer"]
    assert (first.headline, first.verdict) == (ours.text, ours.verdict.label)
    desk = table.loc[7, "Desk"]
    assert (desk.verdict, desk.rouge1_recall, desk.meaning_warnings) == ("Check", 100, 100)
    assert "Friday" in desk.why and table.loc[9, "Desk"].verdict == "No headline"
    result.save(path := tmp_path / "run.jsonl")
    assert saved_run.load(path).outputs == result.experiment.outputs


def test_columns_can_be_named_and_a_missing_value_costs_only_its_row(tmp_path):
    days = pd.to_datetime(["2020-01-01", None, "2020-01-03"])
    frame = pd.DataFrame(
        {"Inhalt": [TEXTS[0], np.nan, TEXTS[1]], 0: ["Ferry", "Fog", pd.NA], "d": days}
    )
    with pytest.warns(UserWarning, match='Row 1 has no article in "Inhalt"'):
        result = evaluate(frame, **QUICK, text_column="Inhalt", reference_column="0", id_column="d")
    assert result.headlines().rouge1_recall.fillna(-1).tolist() == [100, 0, -1]
    result.save(path := tmp_path / "run.jsonl")
    assert [row.id for row in saved_run.load(path).rows][:2] == ["2020-01-01 00:00:00", 1]


@pytest.mark.parametrize(
    ("corpus", "options", "cause"),
    [
        ("missing.csv", {}, "not a file"),
        ([], {}, "no article"),
        ({"text": TEXTS}, {}, "cannot be dict"),
        ([TEXTS], {}, "row cannot be list"),
        (FRAME.rename(columns={"text": "Inhalt"}), {}, '"Inhalt", "headline"'),
        (FRAME, {"systems": "lead + poet"}, "no realizer 'poet'"),
        (FRAME, {"systems": [len]}, "A system cannot be"),
        (FRAME, {"systems": []}, "nothing to score"),
        (FRAME, {"metrics": "charm"}, "no metric"),
        (FRAME, {"outputs": {"Desk": ["One"]}}, "1 outputs for 2 articles"),
        (FRAME, {"outputs": {"Desk": "ab"}}, "as a list"),
    ],
)
def test_bad_input_is_refused_with_its_cause(corpus, options, cause):
    with pytest.raises(HeadgenError, match=cause):
        evaluate(corpus, **QUICK | options)
