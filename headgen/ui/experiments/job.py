"""One visitor's experiment: a private folder, and the process that works on it."""

import subprocess
import sys
import weakref
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from uuid import uuid4

from headgen.core.errors import HeadgenError
from headgen.core.workers import child_environment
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
        self.start(generate, experiment)

    def start(self, generate: bool = True, changed: Experiment | None = None) -> None:
        """Run the rows that are left, or only score those that are done.

        `changed` takes the experiment's place. A refusal leaves everything as it was.
        """
        command = [sys.executable, "-P", "-m", worker.__name__, str(self._folder)]
        command.append("generate" if generate else "score")
        with _starting:
            _processes[:] = [process for process in _processes if process.poll() is None]
            if len(_processes) >= MAX_RUNNING:
                raise HeadgenError(
                    f"This dashboard is already busy with {MAX_RUNNING} runs. Try again soon."
                )
            if changed:
                self._keep(changed)
            (self._folder / worker.ERROR).write_text("")
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, env=child_environment()
            )
            _processes.append(self._process)
        assert self._process.stdin
        self._stop = weakref.finalize(self, self._process.stdin.close)
        self._collected, self.generating = False, generate

    def cancel(self) -> None:
        """The rows under way are finished, and all that are done are scored."""
        self._stop()
        self.generating = False

    def add(self, name: str, headlines: list[str]) -> None:
        """Add another system, or replace the added one of that name."""
        changed = replace(self.experiment, others=dict(self.experiment.others))
        changed.add(name, headlines)
        self.start(generate=False, changed=changed)

    def remove(self, name: str) -> None:
        others = {other: made for other, made in self.experiment.others.items() if other != name}
        self._keep(replace(self.experiment, others=others))

    def _keep(self, changed: Experiment) -> None:
        """Store it, and drop the scores of the added systems that it lacks or has anew."""
        stale = [n for n, made in self.experiment.others.items() if changed.others.get(n) != made]
        saved_run.save(changed, self._folder / worker.RUN)
        if self.card and stale:
            self.card = self.card.only(name for name in self.card.names if name not in stale)
            self.card.save(self._folder / worker.SCORES)
        self.experiment, self.texts = changed, changed.texts()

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
            self.experiment = worker.load(self._folder)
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
