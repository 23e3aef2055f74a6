import gc
import time

import pytest

from headgen import HeadgenError
from headgen.corpus import Row
from headgen.evaluation import saved_run
from headgen.evaluation.experiment import Experiment, of_pairings
from headgen.evaluation.statistics import means
from headgen.settings import Settings
from headgen.ui.experiments import job as jobs

ROWS = [Row(n, "The ferry sailed from Hull. " * 60, ("Ferry sails",)) for n in range(99)]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_job_holds_its_place_keeps_what_it_finished_and_leaves_nothing(monkeypatch):
    monkeypatch.setattr(jobs, "MAX_RUNNING", 1)
    experiment = Experiment("ferries", ROWS, of_pairings([Settings.of("tf", "prefix")]))
    job = jobs.Job(experiment)
    with pytest.raises(HeadgenError, match="already busy"):
        jobs.Job(experiment)
    wait_until(lambda: job.done)
    job.cancel()
    wait_until(lambda: not job.running())
    assert 0 < len(job.card.ids) == job.done < len(ROWS)
    assert job.scored and not job.error

    job.start()
    folder, process = job._folder, job._process
    job = None
    gc.collect()
    process.wait(120)
    assert not folder.exists()


def test_an_added_system_is_refused_whole_replaced_or_removed(monkeypatch):
    def recall():
        wait_until(lambda: not job.running())
        assert job.scored and saved_run.load(job._folder / "run.jsonl").names == job.card.names
        return means(job.card, "rouge1_recall").get("Desk")

    job = jobs.Job(Experiment("ferries", ROWS[:1], of_pairings([Settings.of("tf", "prefix")])))
    assert recall() is None
    job.add("Desk", ["Ferry"])
    assert recall() == 50
    with monkeypatch.context() as busy:
        busy.setattr(jobs, "MAX_RUNNING", 0)
        for name in ("Desk", "Wire"):
            with pytest.raises(HeadgenError, match="already busy"):
                job.add(name, ["Ferry sails"])
    assert recall() == 50 and list(job.experiment.others) == ["Desk"]
    job.add("Desk", ["Ferry sails"])
    assert recall() == 100
    job.remove("Desk")
    assert recall() is None and "Desk" not in job.texts.headlines
