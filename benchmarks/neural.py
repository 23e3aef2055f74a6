"""The writer, judge included, and `hybrid` beside flan-t5-base, with the models loaded.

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
from headgen.models.seq2seq_store import converted
from headgen.realizers.neural import DEFAULT_MODEL, NeuralParams, search
from headgen.seq2seq import load_model
from headgen.settings import Settings

CORES = 2
ALONE, BATCH = 25, 256  # articles run one at a time, and those after them run together
TARGETS = {"writer": (4, 1), "hybrid": (40, 8)}  # times as fast: alone, and in a batch


def our_times(realizer: str, rows: list[Row]) -> tuple[float, float]:
    def batch(some: list[Row]) -> None:
        written = headlines(some, Settings.of(realizer=realizer), CORES, verdicts=False)
        assert all("headline" in row for row in written)

    alone = median(partial(generate, realizer=realizer), (row.text for row in rows[:ALONE]), WALL)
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
    ours = {realizer: our_times(realizer, rows) for realizer in TARGETS}
    get_reusable_executor(reuse=True).shutdown()  # or this process waits for its idle workers
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    theirs = neural_times(rows)
    for realizer, targets in TARGETS.items():
        measured = zip(("one article", "in a batch"), ours[realizer], theirs, targets, strict=True)
        for what, quick, slow, least in measured:
            yield Figure(f"{what}: {realizer} / flan-t5-base", (quick, slow), "ms")
            yield Figure(f"{what}: {realizer} is as fast", [slow / quick], "times", least=least)
    yield Figure("peak memory of the writer, one process", [peak], "MB", most=1500)
