"""Files that headgen 0.1.0 wrote must open whole in every later version. Never rewrite them."""

import json
import lzma
from pathlib import Path

import pytest

from headgen import HeadgenError
from headgen.corpus import Row
from headgen.evaluation import saved_run
from headgen.evaluation.experiment import Experiment, Sweep, arguments
from headgen.realizers import DEFAULT_REALIZER
from headgen.settings import Settings
from headgen.topics import read_model

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize("name", ["run-version-2.jsonl", "sweep-version-2.jsonl"])
def test_a_saved_run_opens_whole(name):
    header, *lines = map(json.loads, (FIXTURES / name).read_text("utf-8").splitlines())
    run = saved_run.load(FIXTURES / name)

    def stored(kind):
        return [line[kind] for line in lines if kind in line]

    assert (run.corpus, list(run.systems)) == (header["corpus"], list(header["systems"]))
    for system, given in header["systems"].items():
        assert given.items() <= arguments(run.systems[system]).items()
    assert next(iter(run.systems.values())).realizer == "hybrid"  # the default of its day
    assert run.sweep == (header["sweep"] and Sweep("max_words", (4, 8)))
    assert [[r.id, r.text, list(r.references), r.error] for r in run.rows] == stored("row")
    assert run.others == dict(stored("other"))
    outputs = [[[o.headline, o.seconds, o.columns, o.error] for o in row] for row in run.outputs]
    assert outputs == stored("outputs")
    assert set(run.names) <= set(run.score().names)


def test_an_unfinished_saved_run_resumes(tmp_path):
    run = saved_run.load(FIXTURES / "run-version-2.jsonl")
    assert list(saved_run.resume(run, tmp_path / "run.jsonl")) == [4]
    assert "Harrow Fen" in run.outputs[-1][0].headline


def test_a_saved_run_names_the_default_realizer_and_never_falls_back_on_it(tmp_path):
    run = Experiment("one", [Row(1, "It rained.")], {"usual": Settings.of()})
    saved_run.save(run, path := tmp_path / "run.jsonl")
    named = f'"realizer": "{DEFAULT_REALIZER}", '
    assert named in path.read_text()
    path.write_text(path.read_text().replace(named, ""))
    with pytest.raises(HeadgenError, match=r"damaged.*realizer"):
        saved_run.load(path)


def test_a_topic_model_opens_whole():
    path = FIXTURES / "topics-version-1.json.xz"
    stored, model = json.loads(lzma.decompress(path.read_bytes())), read_model(path)
    assert (model.documents, len(model.topics)) == (22, 17)
    assert model.frequencies == stored["frequencies"]
    assert model.stop_words == set(stored["stop_words"])
    assert model.rejected == set(stored["rejected"])
    assert {name: [t.spelling, t.support] for name, t in model.topics.items()} == stored["topics"]
