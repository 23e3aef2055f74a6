"""A file of any system's headlines, matched to a corpus by id."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from headgen.corpus import Row
from headgen.corpus.formats import read_records
from headgen.corpus.records import Record
from headgen.errors import HeadgenError

EXAMPLE = '{"id": "a1", "headline": "Terminal approved"}'


@dataclass(frozen=True)
class Matched:
    headlines: tuple[str, ...]  # in the corpus's order; empty where failed or missing
    missing: tuple[str, ...]  # ids of the corpus that the file lacks
    unknown: tuple[str, ...]  # ids of the file that the corpus lacks


def match_outputs(path: Path, rows: Sequence[Row]) -> Matched:
    """Read JSON Lines as `headgen batch` writes them, or a table. Ids 7 and "7" are equal."""
    given = [_entry(record, path) for record in read_records(path)]
    ids = [str(row.id) for row in rows]
    _refuse_repeats(ids, "The corpus")
    _refuse_repeats([row_id for row_id, _ in given], str(path))
    headlines, known = dict(given), set(ids)
    if known.isdisjoint(headlines):
        raise HeadgenError(f"{path} has no id of the corpus. Use its ids, such as {ids[0]!r}.")
    return Matched(
        tuple(headlines.get(row_id, "") for row_id in ids),
        tuple(row_id for row_id in ids if row_id not in headlines),
        tuple(row_id for row_id in headlines if row_id not in known),
    )


def _entry(record: Record, path: Path) -> tuple[str, str]:
    row_id, headline = record.fields.get("id"), record.fields.get("headline")
    usable = isinstance(headline, str | None) and {"headline", "error"} & record.fields.keys()
    if record.error or not usable or row_id in (None, ""):
        cause = record.error if record.fields and record.error else f"is not like {EXAMPLE}."
        raise HeadgenError(f"{path}: {record.where} {cause} Correct or remove it.")
    return str(row_id), headline or ""


def _refuse_repeats(ids: list[str], where: str) -> None:
    for row_id, count in Counter(ids).most_common(1):
        if count > 1:
            raise HeadgenError(f"{where} has the id {row_id!r} {count} times. Make each id unique.")
