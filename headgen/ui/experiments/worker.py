"""The process behind a job: it runs and scores the experiment in a folder.

The end of its standard input cancels the run, so it also stops when the dashboard does.
"""

import os
import sys
from pathlib import Path
from threading import Event, Thread

from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.evaluation import notes, saved_run
from headgen.evaluation.experiment import Experiment
from headgen.evaluation.scorecard import Scorecard

RUN, SCORES, NOTES, PROGRESS, ERROR = "run.jsonl", "scores", "notes", "progress", "error"


def load(folder: Path) -> Experiment:
    """With the notes that an earlier process made, so that no headline is checked twice."""
    experiment = saved_run.load(folder / RUN)
    if (folder / NOTES).exists():
        experiment.notes = notes.from_json((folder / NOTES).read_text(encoding="utf-8"))
    return experiment


def work(folder: Path, generate: bool) -> None:
    cancelled = Event()
    # On Windows, importing SciPy hangs while a thread waits on descriptor 0 (numpy issue 24290).
    from_dashboard = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        os.read(from_dashboard, 1)
        cancelled.set()

    Thread(target=watch, daemon=True).start()
    experiment = load(folder)
    with (folder / PROGRESS).open("wb", buffering=0) as progress:  # a byte for each row done
        progress.write(b"." * len(experiment.outputs))
        if generate:
            for _ in saved_run.resume(experiment, folder / RUN, cancelled=cancelled.is_set):
                progress.write(b".")
    scores = folder / SCORES
    if experiment.outputs and folder.is_dir():
        card = experiment.score(Scorecard.load(scores) if scores.exists() else None)
        with replacing(folder / NOTES) as file:
            file.write(notes.to_json(experiment.notes))
        card.save(partial := scores.with_suffix(".partial"))
        partial.replace(scores)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # the pages come first
    try:
        work(Path(sys.argv[1]), generate=sys.argv[2] == "generate")
    except HeadgenError as refusal:
        Path(sys.argv[1], ERROR).write_text(str(refusal), encoding="utf-8")
        sys.exit(2)
