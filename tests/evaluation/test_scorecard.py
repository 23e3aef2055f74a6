import io
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from headgen import HeadgenError
from headgen.corpus import Row
from headgen.evaluation import scorecard_file
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.metrics.metric import Metric, Statistic
from headgen.evaluation.output import Output
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard, System, score
from headgen.evaluation.statistics import means
from headgen.settings import Settings

ROWS = [
    Row("a", "Otters return.", ("otters return", "otters leave the river")),
    Row("b", "Mill shuts.", ("mill shuts",)),
    Row("c", "Nobody wrote one.", (" ",)),
]
HEADLINES = ["otters return", "", "nobody"]


def test_a_failure_stays_in_the_mean_and_an_article_without_references_does_not():
    card = score(ROWS, {"s": HEADLINES})
    assert means(card, "rouge1_recall") == {"s": 25}
    assert means(card, "words") == {"s": 1}
    assert card.failed.tolist() == [[False, True, False]]
    assert "rouge1_recall" not in score(ROWS[2:], {"s": ["nobody"]}).metrics


def test_intragold_is_the_mean_of_each_reference_against_the_others():
    card = score(ROWS, {"s": HEADLINES}, intragold=True)
    assert means(card, "rouge1_recall")[INTRAGOLD] == approx(100 * (1 / 4 + 1 / 2) / 2)
    assert score(ROWS[1:], {"s": HEADLINES[1:]}, intragold=True).names == ["s"]


def test_each_distinct_headline_is_measured_once(monkeypatch):
    seen = []
    counting = Statistic("seen", measure=lambda headline, row: [seen.append(headline) or 0])
    monkeypatch.setitem(METRICS, "seen", Metric("", "", "", counting))
    score(ROWS[:1], {"x": ["same"], "y": ["other"], "z": [" same"]}, ["seen"])
    assert seen == ["same", "other"]


def test_a_run_supplies_times_and_columns(monkeypatch):
    monkeypatch.setitem(METRICS, "warned", Metric("", "", "", Statistic("warned")))
    made = [Output("x", 1, {"warned": 1}), Output("y", 3, {"warned": 0})]
    card = score(ROWS[:2], {"ours": made, "theirs": ["x", "y"]}, ["warned"])
    assert means(card, "warned") == approx({"ours": 50, "theirs": np.nan}, nan_ok=True)
    assert means(card, "seconds")["ours"] == 2


def test_a_saved_card_is_the_same_and_has_no_text(tmp_path):
    system = System.of(Settings.of("plm", "prefix"))
    card = score(ROWS, {system: HEADLINES, System("s"): ["a", "mill", ""]}, corpus="tiny")
    card.save(tmp_path / "card")
    loaded = Scorecard.load(tmp_path / "card")
    assert (loaded.corpus, loaded.ids, loaded.systems) == ("tiny", card.ids, card.systems)
    assert (loaded.failed == card.failed).all()
    for key in card.metrics:
        np.testing.assert_array_equal(loaded.per_article(key), card.per_article(key))
    assert loaded.to_bytes() == card.to_bytes()
    archive = zipfile.ZipFile(io.BytesIO(card.to_bytes()))
    assert not any(b"otters" in archive.read(name).lower() for name in archive.namelist())


def test_other_files_are_refused(monkeypatch):
    saved = score(ROWS, {"s": HEADLINES}).to_bytes()
    monkeypatch.setattr(scorecard_file, "FORMAT", 0)
    for data in (b"", saved[:-40], saved):
        with pytest.raises(HeadgenError, match="Make them again"):
            Scorecard.from_bytes(data)


def test_merging_adds_and_replaces_systems_of_the_same_articles():
    card = score(ROWS, {"x": HEADLINES, "y": HEADLINES})
    merged = card.merge(score(ROWS, {"x": [""] * 3}, ["rouge1_recall"]))
    assert means(merged, "rouge1_recall") == {"y": 25, "x": 0}
    assert np.isnan(means(merged, "bleu1")["x"])
    for other in (replace(card, ids=("b", "a", "c")), replace(card, signatures={"bleu1": "old"})):
        with pytest.raises(HeadgenError, match="different"):
            card.merge(other)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((ROWS, {"s": ["one"]}), "1 outputs for 3"),
        (([], {"s": []}), "nothing to score"),
        ((ROWS, {"s": HEADLINES}, ["rogue"]), "no metric 'rogue'"),
        ((ROWS, {"s": HEADLINES, System("s"): HEADLINES}), "same name"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(HeadgenError, match=message):
        score(*arguments)
