"""Headlines for a whole corpus, in order, on every core."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from headgen.article import Article
from headgen.article.analysis import parse
from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.core.workers import in_parallel
from headgen.corpus import Columns, Row, read_rows
from headgen.corpus.documents import is_read
from headgen.corpus.records import count_rows
from headgen.evaluation.runs import check_usable, worker_count
from headgen.grid import attempt
from headgen.pipeline import settle, write
from headgen.plugins.loading import with_plugins
from headgen.settings import Settings

_ROWS_TOGETHER = 16


@dataclass(frozen=True)
class Tally:
    rows: int
    errors: int
    warnings: tuple[str, ...] = ()


def run_batch(
    corpus: Path,
    out: Path,
    settings: Settings,
    jobs: int | None = None,
    columns: Columns | None = None,
    verdicts: bool = True,
    is_named: bool = True,
) -> Tally:
    """Write a row for each of the corpus's. `out` is replaced only when all are written.

    Unless the realizer `is_named`, `hybrid` may stand in for the writer, and then in every row.
    """
    from tqdm import tqdm

    total = count_rows(corpus.name, read_rows(corpus, columns))
    if out.exists() and out.samefile(corpus):
        raise HeadgenError(f"{out} is the corpus itself. Choose another file for the output.")
    if is_read(out, corpus) or is_read(out.resolve(), corpus):
        raise HeadgenError(f"{out} is among the corpus's articles. Write the output elsewhere.")
    errors, reason = 0, ""
    with replacing(out) as file:
        settings, warnings = settle(settings, is_named)
        workers = worker_count(total, jobs)
        results = headlines(read_rows(corpus, columns), settings, workers, verdicts)
        for result in tqdm(results, total=total, unit=" articles", mininterval=0.5):
            errors += "error" in result
            if "warning" in result and result["warning"] not in warnings:
                warnings += (result["warning"],)
            reason = reason or result.get("error", "")
            file.write(json.dumps(result, ensure_ascii=False) + "\n")
        if errors == total and out.is_file() and b'"headline":' in out.read_bytes():
            raise HeadgenError(f"No row got a headline, so {out} is left as it was. {reason}")
    return Tally(total, errors, warnings)


def headlines(
    rows: Iterable[Row], settings: Settings, workers: int, verdicts: bool = True
) -> Iterator[dict[str, Any]]:
    """Stream {"id", "headline", "verdict", "reasons"} or {"id", "error"} for each row, in order."""
    ensure_pipeline()
    remaining = iter(rows)
    groups = iter(lambda: list(islice(remaining, _ROWS_TOGETHER)), [])
    work = with_plugins(partial(_results, settings=settings, verdicts=verdicts), settings.methods)
    for results in in_parallel(work, groups, workers, batch=1):
        yield from results


def _results(rows: list[Row], settings: Settings, verdicts: bool) -> list[dict[str, Any]]:
    """The leads are parsed together, which is quicker than one at a time."""
    read = [(None, row.error) if row.error else attempt(partial(Article, row.text)) for row in rows]
    parse([lead for a, _ in read if a and a.language == "en" for lead in a.sentences[:1]])
    results = []
    for row in rows:
        article, error = read.pop(0)  # an article that is done with frees its encoding
        told, error = (
            attempt(partial(_told, article, settings, verdicts)) if article else (None, error)
        )
        if article and error:
            check_usable(settings, article.language)
        results.append({"id": row.id, **(told or {"error": error})})
    return results


def _told(article: Article, settings: Settings, verdicts: bool) -> dict[str, Any]:
    warnings: tuple[str, ...] = ()
    if article.language == "hi":  # only a row can show that it needs the Hindi model
        settings, warnings = settle(settings, False, "hi")
    headline = write(article, settings)
    verdict = headline.verdict if verdicts else None
    told = {"headline": headline.text, **(verdict.as_json() if verdict else {})}
    return told | ({"warning": warnings[0]} if warnings else {})
