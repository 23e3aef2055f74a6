"""Time the default headline beside flan-t5-base, in one run. Needs the extra `neural`.

    python benchmarks/neural.py CORPUS [ARTICLES]

Times are by the clock, with models loaded, so run it on a quiet machine. flan-t5-base has two
threads and is not charged for finding the first sentence. headgen's batch has two processes.
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from itertools import islice
from pathlib import Path

from headgen import Article, generate
from headgen.batch import headlines
from headgen.corpus import Row, read_corpus
from headgen.realizers.neural import DEFAULT_MODEL, NeuralParams, search
from headgen.seq2seq import load_model
from headgen.settings import Settings

CORES = 2
ALONE = 25  # articles run one at a time; the batch is the ARTICLES after them
TARGETS = {"one article": 20, "batch": 8}
MOST_MEGABYTES = 1000


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def median(work: Callable[[str], object], texts: Iterable[str]) -> float:
    """The first text only loads the models."""
    return statistics.median([milliseconds(partial(work, text)) for text in texts][1:])


def default_times(rows: list[Row]) -> tuple[float, float]:
    def batch(some: list[Row]) -> None:
        assert all("headline" in row for row in headlines(some, Settings.of(), CORES))

    alone = median(generate, (row.text for row in rows[:ALONE]))
    batch(rows[:ALONE])  # starts the processes, which the next batch reuses
    return alone, milliseconds(partial(batch, rows[ALONE:])) / len(rows[ALONE:])


def neural_times(rows: list[Row]) -> tuple[float, float]:
    run = partial(search, load_model(DEFAULT_MODEL, CORES), params=NeuralParams())
    leads = [Article(row.text).sentences[0].text for row in rows]
    alone = median(lambda lead: run([lead]), leads[:ALONE])
    return alone, milliseconds(partial(run, leads[ALONE:])) / len(leads[ALONE:])


def import_spacy_without_torch() -> None:
    """As in the base install. spaCy imports PyTorch if it can, which would count as our memory."""
    sys.modules["torch"] = None  # type: ignore[assignment]
    import_module("spacy")
    del sys.modules["torch"]


def main(corpus: Path, count: int) -> None:
    import_spacy_without_torch()
    rows = list(islice(read_corpus(corpus), ALONE + count))
    if len(rows) <= ALONE:
        sys.exit(f"Give a corpus of more than {ALONE} articles.")
    ours = default_times(rows)
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    theirs = neural_times(rows)
    print(f"{'ms an article':<20}{'default':>12}{'flan-t5-base':>14}")
    for (label, target), quick, slow in zip(TARGETS.items(), ours, theirs, strict=True):
        print(
            f"{label:<20}{quick:>12.1f}{slow:>14.1f}  {slow / quick:.1f} times (target: {target})"
        )
    print(f"Peak memory of the default, one process: {peak:.0f} MB (target: {MOST_MEGABYTES})")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 256)
