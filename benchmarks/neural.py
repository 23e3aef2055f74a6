"""The default headline beside flan-t5-base, with the models loaded.

flan-t5-base has two threads and is not charged for finding the first sentence. headgen's batch
has two processes.
"""

import resource
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from joblib.externals.loky import get_reusable_executor

from benchmarks.inputs import Inputs
from benchmarks.meters import WALL, median, milliseconds
from benchmarks.table import Figure, Skipped
from headgen import Article, HeadgenError, generate
from headgen.batch import headlines
from headgen.corpus import Row
from headgen.realizers.neural import DEFAULT_MODEL, NeuralParams, search
from headgen.seq2seq import load_model
from headgen.seq2seq.store import converted
from headgen.settings import Settings

CORES = 2
ALONE, BATCH = 25, 256  # articles run one at a time, and those after them run together
TARGETS = {"one article": 20, "in a batch": 8}


def default_times(rows: list[Row]) -> tuple[float, float]:
    def batch(some: list[Row]) -> None:
        assert all("headline" in row for row in headlines(some, Settings.of(), CORES))

    alone = median(generate, (row.text for row in rows[:ALONE]), WALL)
    batch(rows[:ALONE])  # starts the processes, which the next batch reuses
    return alone, milliseconds(partial(batch, rows[ALONE:]), WALL) / len(rows[ALONE:])


def neural_times(rows: list[Row]) -> tuple[float, float]:
    run = partial(search, load_model(DEFAULT_MODEL, CORES), params=NeuralParams())
    leads = [Article(row.text).sentences[0].text for row in rows]
    alone = median(lambda lead: run([lead]), leads[:ALONE], WALL)
    return alone, milliseconds(partial(run, leads[ALONE:]), WALL) / len(leads[ALONE:])


def import_spacy_without_torch() -> None:
    """As in the base install. spaCy imports PyTorch if it can, which would count as our memory."""
    sys.modules["torch"] = None  # type: ignore[assignment]
    import_module("spacy")
    del sys.modules["torch"]


def measure(inputs: Inputs) -> Iterator[Figure]:
    try:
        converted(DEFAULT_MODEL)
    except HeadgenError as error:
        raise Skipped(str(error)) from error
    import_spacy_without_torch()
    rows = inputs.rows()[: ALONE + BATCH]
    ours = default_times(rows)
    get_reusable_executor(reuse=True).shutdown()  # or this process waits for its idle workers
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    for (what, target), quick, slow in zip(TARGETS.items(), ours, neural_times(rows), strict=True):
        yield Figure(f"{what}: default / flan-t5-base", (quick, slow), "ms")
        yield Figure(f"{what}: as fast as flan-t5-base", [slow / quick], "times", least=target)
    yield Figure("peak memory of the default, one process", [peak], "MB", most=1000)
