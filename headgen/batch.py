"""Headlines for a whole corpus, in order, on every core."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copymode
from typing import Any, TextIO

from headgen.article import Article
from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.corpus import ROW_EXAMPLE, Row, read_rows
from headgen.errors import HeadgenError
from headgen.pipeline import write
from headgen.settings import Settings

_ROWS_A_WORKER = 50  # fewer are done before a new process has loaded spaCy


@dataclass(frozen=True)
class Tally:
    rows: int
    errors: int


def run_batch(corpus: Path, out: Path, settings: Settings, jobs: int | None = None) -> Tally:
    """Write a row for each of the corpus's. `out` is replaced only when all are written."""
    from tqdm import tqdm

    total = _count_rows(corpus)
    if out.exists() and out.samefile(corpus):
        raise HeadgenError(f"{out} is the corpus itself. Choose another file for the output.")
    errors = 0
    with _replacing(out) as file:
        ensure_pipeline()
        results = headlines(read_rows(corpus), settings, worker_count(total, jobs))
        for result in tqdm(results, total=total, unit=" articles", mininterval=0.5):
            errors += "error" in result
            file.write(json.dumps(result, ensure_ascii=False) + "\n")
    return Tally(total, errors)


def headlines(rows: Iterable[Row], settings: Settings, workers: int) -> Iterator[dict[str, Any]]:
    """Stream {"id", "headline"} or {"id", "error"} for each row, in order."""
    from joblib import Parallel, delayed

    parallel = Parallel(n_jobs=workers, return_as="generator")
    yield from parallel(delayed(_result)(row.id, row.text, row.error, settings) for row in rows)


def worker_count(rows: int, jobs: int | None = None) -> int:
    """As many processes as the rows can keep busy, up to `jobs` or the number of cores."""
    from joblib import cpu_count

    return max(1, min(jobs or int(cpu_count()), rows // _ROWS_A_WORKER))


def _result(row_id: object, text: str, error: str, settings: Settings) -> dict[str, Any]:
    if not error:
        try:
            return {"id": row_id, "headline": write(Article(text), settings).text}
        except HeadgenError as refusal:
            error = str(refusal)
        except Exception as fault:  # one article must not cost the rest of a long run
            error = f"headgen failed on this article: {fault!r}. Please report it."
    return {"id": row_id, "error": error}


def _count_rows(corpus: Path) -> int:
    is_object = [bool(row.fields) for row in read_rows(corpus)]
    if not any(is_object):
        raise HeadgenError(
            f"{corpus} has no JSON Lines rows. Write one object a line, such as {ROW_EXAMPLE}."
        )
    return len(is_object)


@contextmanager
def _replacing(out: Path) -> Iterator[TextIO]:
    """Write beside `out` and rename at the end. A pipe or device is written to directly."""
    direct = out.exists() and not out.is_file()
    target = out.resolve()
    partial = out if direct else target.with_name(f"{target.name}.{os.getpid()}.partial")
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
