import json
from dataclasses import replace
from math import isnan

import numpy as np
import pytest
from click.testing import CliRunner

from headgen.article import Article
from headgen.cli import main
from headgen.corpus import Row
from headgen.evaluation import shipped
from headgen.evaluation.metrics import LEXICAL, METRICS
from headgen.evaluation.published import OURS, PUBLISHED, published_tables, style_table
from headgen.evaluation.scorecard import Scorecard, score
from headgen.evaluation.statistics import means
from headgen.evaluation.style import corpus_style, phenomena
from headgen.realizers import REALIZERS
from headgen.settings import Settings
from headgen.training.results import systems

STORY = "The mayor opened a bridge on Monday. Drivers cheered."


@pytest.mark.parametrize("name", shipped.available())
def test_shipped_scores_are_of_todays_systems_and_metrics(name):
    """If this fails, run `headgen results`."""
    card = shipped.scorecard(name)
    assert all(card.signatures.get(key) == METRICS[key].signature for key in LEXICAL)
    for system, settings in systems().items():
        assert shipped.settings_of(card.systems[card.index(system.name)]) == settings
    assert ("headlines" in shipped.notes(name)) == (name == shipped.DEMO)


def test_the_demo_headlines_are_the_ones_that_were_scored():
    card, texts = shipped.scorecard("demo"), shipped.texts("demo")
    assert len(card.ids) == len(texts.rows) == 30
    outputs = {name: [made[i] for i in card.ids] for name, made in texts.headlines.items()}
    again = score(list(texts.rows.values()), outputs, ["rouge1_recall"])
    stored = card.only(outputs).per_article("rouge1_recall")
    assert np.allclose(again.per_article("rouge1_recall"), stored)


@pytest.fixture
def corpora(tmp_path):
    rows = [{"id": i, "text": STORY, "references": ["Mayor opens bridge"]} for i in range(3)]
    rows[1]["in_duc2004"] = True
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "duc2003.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path


def rebuild(corpora, options):
    arguments = ["results", str(corpora), "--out", str(corpora), *options.split()]
    return CliRunner().invoke(main, arguments)


def test_text_is_at_hand_only_if_the_host_names_a_folder(corpora, monkeypatch):
    monkeypatch.delenv(shipped.CORPORA_VARIABLE, raising=False)
    assert shipped.texts("duc2003") is None
    monkeypatch.setenv(shipped.CORPORA_VARIABLE, str(corpora))
    assert list(shipped.texts("duc2003").rows) == ["0", "2"]
    assert shipped.texts("duc2004") is None


def test_a_part_is_rebuilt_and_merged_in_the_tables_order(corpora):
    for realizer in ("trimmer", "prefix", "prefix"):
        done = rebuild(corpora, f"--corpus duc2003 --selector tf --realizer {realizer}")
        assert done.exit_code == 0, done.output
    card = Scorecard.load(corpora / "duc2003.scores")
    assert (card.names, card.ids) == (["tf + prefix", "tf + trimmer"], ("0", "2"))
    assert card.systems[0].settings["version"] == card.version
    assert shipped.settings_of(card.systems[1]) == Settings.of("tf", "trimmer")
    assert "bridge" not in (corpora / "duc2003.json").read_text()

    replace(card, ids=("x", "y")).save(path := corpora / "duc2003.scores")
    before = path.read_bytes()
    assert "Rebuild all" in rebuild(corpora, "--corpus duc2003 --selector tf").output
    assert "en/duc2004.jsonl is not at hand" in rebuild(corpora, "").output
    assert path.read_bytes() == before


def test_a_slow_realizer_runs_only_when_named(monkeypatch):
    monkeypatch.setitem(REALIZERS, "prefix", replace(REALIZERS["prefix"], slow=True))
    assert "prefix" not in {system.realizer for system in systems()}
    assert len(systems(realizers=["neural"])) == 2
    assert [system.name for system in systems(realizers=["writer"])] == ["salience + writer"]
    assert [system.name for system in systems(["tf"], ["prefix"])] == ["tf + prefix"]


def test_our_figures_stand_beside_the_published_and_are_marked_where_the_measure_differs():
    tables = published_tables()
    overlap = tables["Barros et al., Table 3: word overlap on DUC-2004"]
    assert [row[:2] for row in overlap.rows[:3]] == [
        ["NE-HanaNLG", PUBLISHED],
        ["ne + hana", OURS],
        ["ne + hana (paper)", OURS],
    ]
    assert [column for column in overlap.columns if "*" in column] == ["METEOR *"]
    meteor = means(shipped.scorecard("duc2004"), "meteor")["ne + hana"]
    assert overlap.rows[1][overlap.columns.index("METEOR *")] == meteor
    embeddings = tables["Barros et al., Table 4: embeddings on DUC-2004"]
    assert all(column.endswith("*") for column in embeddings.columns[2:])
    assert "Sentence cosine (MiniLM) under Skip-Thought" in embeddings.note
    assert embeddings.rows[1][:2] == ["ne + hana", OURS]
    assert not any(map(isnan, embeddings.rows[1][2:])), "Rebuild with the embeddings' --metric."
    assert all(len(row) == len(t.columns) for t in tables.values() for row in t.rows)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Farmers sell wheat.", set()),
        ("In Dover, farmers sell wheat.", {"preposed adjuncts"}),
        ("Farmers grow wheat and sell corn.", {"conjoined VP"}),
        ("Prices fell, but farmers stayed.", {"conjoined S"}),
        ("Farmers who grow wheat want the money.", {"relative clause", "determiner"}),
        ("Farmers sold wheat on Monday.", {"time expression", "trailing PP"}),
        ("Farmers left because prices fell.", {"trailing SBAR"}),
    ],
)
def test_dorrs_phenomena(text, found):
    counts = +phenomena(Article(text).sentences[0])
    assert counts.keys() - {"Headline", "Noun phrase", "Clause"} == found


def test_headline_words_are_credited_to_their_first_sentence():
    style = corpus_style([Row(1, STORY, ("Drivers like the new bridge that the mayor opened",))])
    assert style["origins"][:2] == [3, 1] and style["origins"][-1] >= 1
    assert style["size"] == {"documents": 1, "sentences": 2, "words": 9}
    assert style_table(style).written()[3][2:] == ["0.3", "3.5", "20.0", "0.0"]
