"""One visitor's experiment: a private folder, and the process that works on it."""

import os
import subprocess
import sys
import weakref
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from uuid import uuid4

from headgen.errors import HeadgenError
from headgen.evaluation import saved_run
from headgen.evaluation.experiment import Experiment
from headgen.evaluation.scorecard import Scorecard
from headgen.evaluation.texts import Texts
from headgen.ui.experiments import worker

MAX_RUNNING = 2  # for all visitors together

_processes: list["subprocess.Popen[bytes]"] = []
_starting = Lock()


class Job:
    """When the session lets go of it, the process is cancelled and the folder removed."""

    def __init__(self, experiment: Experiment, generate: bool = True) -> None:
        self._scratch = TemporaryDirectory(prefix="headgen-run-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        weakref.finalize(self, self._scratch.cleanup)
        self.key = uuid4().hex  # of its widgets, so that a new run starts with new ones
        self.experiment = experiment
        self.card: Scorecard | None = None
        self.texts = Texts({})
        self.error = ""
        saved_run.save(experiment, self._folder / worker.RUN)
        self.start(generate)

    def start(self, generate: bool = True) -> None:
        """Run the rows that are left, or only score those that are done."""
        command = [sys.executable, "-P", "-m", worker.__name__, str(self._folder)]
        command.append("generate" if generate else "score")
        # The dashboard may have found headgen beside its script, and not installed.
        found = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        with _starting:
            _processes[:] = [process for process in _processes if process.poll() is None]
            if len(_processes) >= MAX_RUNNING:
                raise HeadgenError(
                    f"This dashboard is already busy with {MAX_RUNNING} runs. Try again soon."
                )
            (self._folder / worker.ERROR).write_text("")
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, env=os.environ | found)
            _processes.append(self._process)
        assert self._process.stdin
        self._stop = weakref.finalize(self, self._process.stdin.close)
        self._collected, self.generating = False, generate

    def cancel(self) -> None:
        """The rows under way are finished, and all that are done are scored."""
        self._stop()
        self.generating = False

    def add(self, name: str, headlines: list[str]) -> None:
        self.experiment.add(name, headlines)
        saved_run.save(self.experiment, self._folder / worker.RUN)
        self.start(generate=False)

    @property
    def done(self) -> int:
        progress = self._folder / worker.PROGRESS
        return max(
            len(self.experiment.outputs), progress.stat().st_size if progress.exists() else 0
        )

    @property
    def scored(self) -> bool:
        """Whether the scorecard covers every system on every row that is done."""
        if self.card is None:
            return not self.experiment.outputs
        return len(self.card.ids) == self.done and set(self.experiment.names) <= {*self.card.names}

    def running(self) -> bool:
        """Once the process has ended, this also takes in what it made."""
        if self._process.poll() is None:
            return True
        if not self._collected:
            self.cancel()
            self.experiment = saved_run.load(self._folder / worker.RUN)
            self.texts = self.experiment.texts()
            scores = self._folder / worker.SCORES
            self.card = Scorecard.load(scores) if scores.exists() else None
            self.error = (self._folder / worker.ERROR).read_text(encoding="utf-8")
            if self._process.returncode and not self.error:
                self.error = "The run was interrupted. What it finished is kept."
            self._collected = True
        return False

    def saved(self) -> bytes:
        return (self._folder / worker.RUN).read_bytes()
