"""`headgen batch` on a large corpus: its rate and memory in each tenth."""

import re
import subprocess
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.commands import write_corpus
from benchmarks.inputs import Inputs
from benchmarks.meters import WALL, megabytes
from benchmarks.server import HEADGEN
from benchmarks.table import Figure
from headgen.corpus import read_corpus


def measure(inputs: Inputs) -> Iterator[Figure]:
    """Repeated articles would hide a cache that grows, so a training corpus stands in if it can."""
    large = inputs.file("en/train_allsides.jsonl")
    source = "train_allsides" if large else f"{inputs.source}, repeated"
    rows = cycle(read_corpus(large) if large else inputs.rows())
    with TemporaryDirectory() as folder:
        write_corpus(Path(folder, "corpus.jsonl"), islice(rows, inputs.articles))
        done, times, memory = zip(*_progress(folder), strict=True)
        errors = Path(folder, "out.jsonl").read_text(encoding="utf-8").count('"error": ')
    tenths = np.linspace(0, inputs.articles, 11)
    rates = np.diff(tenths) / np.diff(np.interp(tenths, done, times))
    yield Figure(f"{inputs.articles:,} articles ({source})", times[-1:], "s")
    yield Figure("rows with an error", [errors])
    yield Figure("rate by tenths, the first with the start", rates.round().tolist(), "a second")
    yield Figure("memory of all processes by tenths", [*np.interp(tenths[1:], done, memory)], "MB")


def _progress(folder: str) -> Iterator[tuple[int, float, float]]:
    """Articles done, seconds and megabytes, whenever the progress bar moves."""
    command = [*HEADGEN, "batch", "corpus.jsonl", "--out=out.jsonl"]
    start, last, said = WALL(), 0, ""
    yield 0, 0, 0
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as batch:
        # A bar comes after its carriage return, so a line would be read only at the next one.
        while batch.stderr and (letter := batch.stderr.read(1)):
            said = said[-200:] + letter
            if (bar := re.search(r"(\d+)/\d+ \[$", said)) and int(bar[1]) > last:
                last = int(bar[1])
                yield last, WALL() - start, megabytes(batch.pid)
    assert batch.returncode == 0, said
