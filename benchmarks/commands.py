"""Each command from a cold start, as a new process."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.inputs import LONG, SHORT, Inputs
from benchmarks.meters import WALL, milliseconds
from benchmarks.server import HEADGEN
from benchmarks.table import Figure
from headgen.corpus import Row

ROWS = 100


def write_corpus(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number, row in enumerate(rows):
            print(
                json.dumps({"id": number, "text": row.text, "references": row.references}),
                file=file,
            )


def seconds(folder: str, *arguments: str) -> float:
    def run() -> None:
        done = subprocess.run([*HEADGEN, *arguments], cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0 or done.stdout, done.stderr  # `check` exits 1 with a finding

    return milliseconds(run, WALL) / 1000


def measure(inputs: Inputs) -> Iterator[Figure]:
    rows = inputs.rows()[:ROWS]
    with TemporaryDirectory() as folder:
        timed = partial(seconds, folder)
        for name, words in (("short", SHORT), ("long", LONG)):
            Path(folder, name).write_text(inputs.texts(words, 1)[0], encoding="utf-8")
        write_corpus(Path(folder, "corpus.jsonl"), rows)
        yield Figure("--help", [median(timed("--help") for _ in range(5))], "s", most=0.3)
        rest = {"generate": [], "check": ["Leaders agree to talks"], "report": ["--out=out.html"]}
        for command, more in rest.items():
            times = [timed(command, name, *more) for name in ("short", "long")]
            yield Figure(f"{command}: {SHORT} / {LONG:,} words", times, "s")
        batch = timed("batch", "corpus.jsonl", "--out=out.jsonl")
        yield Figure(f"batch, {len(rows)} articles", [batch], "s")
        evaluate = timed("evaluate", "corpus.jsonl", "--outputs=out.jsonl")
        yield Figure("evaluate their headlines", [evaluate], "s")
