import json

import pytest

from headgen import HeadgenError, batch
from headgen.corpus import Columns, Row
from headgen.settings import Settings

SETTINGS = Settings.of("lead", "prefix")


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.jsonl"
    path.write_text('{"id": 1, "text": "The bridge reopened"}\n{oops\n{"id": "c", "text": "123"}\n')
    return path


def test_one_row_out_for_each_row_in(corpus, tmp_path):
    assert batch.run_batch(corpus, tmp_path / "out", SETTINGS) == batch.Tally(rows=3, errors=2)
    rows = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    assert list(rows[0]) == ["id", "headline", "verdict", "reasons"]
    assert (rows[0]["id"], rows[0]["headline"]) == (1, "The bridge reopened")
    assert [(row["id"], *row) for row in rows[1:]] == [(2, "id", "error"), ("c", "id", "error")]


def test_workers_give_the_same_rows_in_the_same_order():
    rows = [Row(n, f"Bridge {n} reopened on Monday after repairs.") for n in range(12)]
    alone = list(batch.headlines(rows, SETTINGS, workers=1))
    assert all("headline" in row for row in alone)
    assert list(batch.headlines(rows, SETTINGS, workers=2)) == alone


def test_a_tiny_corpus_starts_no_workers():
    assert batch.worker_count(20, jobs=8) == 1
    assert batch.worker_count(5000, jobs=8) == 8


def test_the_corpus_is_never_overwritten(corpus, tmp_path):
    before = corpus.read_bytes()
    (tmp_path / "alias").symlink_to(corpus)
    with pytest.raises(HeadgenError, match="corpus itself"):
        batch.run_batch(corpus, tmp_path / "alias", SETTINGS)
    assert corpus.read_bytes() == before


def test_a_failed_or_interrupted_run_keeps_the_old_output(corpus, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (out := tmp_path / "out").write_text("earlier work")
    monkeypatch.setattr(batch, "write", interrupt)
    with pytest.raises(KeyboardInterrupt):
        batch.run_batch(corpus, out, SETTINGS)
    corpus.write_text("id,text\n1,The bridge reopened\n")
    with pytest.raises(HeadgenError, match="no JSON Lines rows"):
        batch.run_batch(corpus, out, SETTINGS)
    assert out.read_text() == "earlier work"
    assert sorted(tmp_path.iterdir()) == [corpus, out]


def test_an_article_in_a_folder_is_never_overwritten(tmp_path):
    (story := tmp_path / "story.txt").write_text("The bridge reopened")
    with pytest.raises(HeadgenError, match="among the corpus's articles"):
        batch.run_batch(tmp_path, story, SETTINGS)
    for _ in range(2):
        assert batch.run_batch(tmp_path, tmp_path / "out.jsonl", SETTINGS).rows == 1
    assert story.read_text() == "The bridge reopened"


def test_a_run_in_which_every_row_fails_keeps_earlier_headlines(corpus, tmp_path):
    batch.run_batch(corpus, out := tmp_path / "out", SETTINGS)
    before = out.read_bytes()
    with pytest.raises(HeadgenError, match=r'left as it was. Line 1 has no "body"'):
        batch.run_batch(corpus, out, SETTINGS, columns=Columns("body"))
    assert out.read_bytes() == before


def test_empty_foreign_and_overlong_rows_become_errors_and_the_rest_go_on():
    texts = [" ", "Мост снова открыт после ремонта.", "It rained. " * 20_000, "The bridge reopened"]
    rows = batch.headlines((Row(n, text) for n, text in enumerate(texts)), SETTINGS, workers=1)
    assert ["error" in row for row in rows] == [True, True, True, False]
