"""Headlines for a whole corpus, in order, on every core."""

import json
import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copymode
from typing import Any, TextIO

from headgen.corpus import Columns, Row, read_rows
from headgen.corpus.documents import is_read
from headgen.corpus.records import count_rows
from headgen.errors import HeadgenError
from headgen.evaluation.runs import run_rows, worker_count
from headgen.settings import Settings


@dataclass(frozen=True)
class Tally:
    rows: int
    errors: int


def run_batch(
    corpus: Path,
    out: Path,
    settings: Settings,
    jobs: int | None = None,
    columns: Columns | None = None,
) -> Tally:
    """Write a row for each of the corpus's. `out` is replaced only when all are written."""
    from tqdm import tqdm

    total = count_rows(corpus.name, read_rows(corpus, columns))
    if out.exists() and out.samefile(corpus):
        raise HeadgenError(f"{out} is the corpus itself. Choose another file for the output.")
    if is_read(out, corpus) or is_read(out.resolve(), corpus):
        raise HeadgenError(f"{out} is among the corpus's articles. Write the output elsewhere.")
    errors, reason = 0, ""
    with replacing(out) as file:
        results = headlines(read_rows(corpus, columns), settings, worker_count(total, jobs))
        for result in tqdm(results, total=total, unit=" articles", mininterval=0.5):
            errors += "error" in result
            reason = reason or result.get("error", "")
            file.write(json.dumps(result, ensure_ascii=False) + "\n")
        if errors == total and out.is_file() and b'"headline":' in out.read_bytes():
            raise HeadgenError(f"No row got a headline, so {out} is left as it was. {reason}")
    return Tally(total, errors)


def headlines(rows: Iterable[Row], settings: Settings, workers: int) -> Iterator[dict[str, Any]]:
    """Stream {"id", "headline"} or {"id", "error"} for each row, in order."""
    ids: deque[object] = deque()  # of the rows that are under way

    def noted() -> Iterator[Row]:
        for row in rows:
            ids.append(row.id)
            yield row

    for (output,) in run_rows(noted(), [settings], workers):
        result = {"error": output.error} if output.error else {"headline": output.headline}
        yield {"id": ids.popleft(), **result}


@contextmanager
def replacing(out: Path) -> Iterator[TextIO]:
    """Write beside `out` and rename at the end. A pipe or device is written to directly."""
    direct = out.exists() and not out.is_file()
    target = out.resolve()
    partial = out if direct else target.with_name(f"{target.name}.{os.getpid()}.partial")
    if target.is_file() and not os.access(target, os.W_OK):  # a rename would not ask
        raise HeadgenError(f"{out} is read-only. Choose another path.")
    try:
        with partial.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            if target.is_file():
                copymode(target, partial)
            yield file
        if not direct:
            partial.replace(target)
    except OSError as error:
        raise HeadgenError(f"Cannot write {out}: {error.strerror}. Choose another path.") from error
    finally:
        if not direct and partial.exists():
            partial.unlink()
