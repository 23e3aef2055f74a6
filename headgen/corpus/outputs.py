"""Another system's headlines, in any corpus format, matched to the rows of a corpus."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from headgen.corpus.columns import ID, TEXT, named
from headgen.corpus.formats import read_records
from headgen.corpus.records import Record, Row
from headgen.errors import HeadgenError

_HEADLINE = (r"headline\d?", r"output|prediction|hypothesis", r"title|summary", TEXT[0])
_EXAMPLE = '{"id": "a1", "headline": "The headline"}'


@dataclass(frozen=True)
class Matched:
    headlines: tuple[str, ...]  # in the corpus's order; empty where failed or missing
    missing: tuple[str, ...] = ()  # ids of the corpus that the file lacks
    unknown: tuple[str, ...] = ()  # ids of the file that the corpus lacks


def match_outputs(path: Path, rows: Sequence[Row]) -> Matched:
    """Match by id, a repeated id in its order. A file without ids matches by position."""
    given = [_output(path.name, record) for record in read_records(path)]
    if not any(headline for _, headline in given):
        raise HeadgenError(f'{path.name} has no "headline". Give rows such as {_EXAMPLE}.')
    if not any(row_id for row_id, _ in given):
        if len(given) != len(rows):
            raise HeadgenError(
                f"{path.name} has no ids, and {len(given):,} headlines for {len(rows):,} articles. "
                'Add an "id" to each.'
            )
        return Matched(tuple(headline for _, headline in given))

    wanted = Counter(str(row.id) for row in rows)
    alike = {_as_number(row_id): row_id for row_id in wanted}
    given = [(i if i in wanted else alike.get(_as_number(i), i), text) for i, text in given]
    by_id: dict[str, deque[str]] = defaultdict(deque)
    for row_id, headline in given:
        by_id[row_id].append(headline)
        if len(by_id[row_id]) > wanted[row_id] > 0:
            raise HeadgenError(f'{path.name} has too many headlines for "{row_id}". Keep one.')
    if wanted.keys().isdisjoint(by_id):
        raise HeadgenError(
            f'No id in {path.name} is in the corpus: its first is "{given[0][0]}", and the '
            f"corpus's is \"{next(iter(wanted), '')}\". Use the corpus's ids."
        )
    present = Counter(row_id for row_id, _ in given)
    return Matched(
        tuple(found.popleft() if (found := by_id[str(row.id)]) else "" for row in rows),
        tuple((wanted - present).elements()),
        tuple(present - wanted),
    )


def _as_number(row_id: str) -> str:
    """A spreadsheet writes the id 007 as 7, and pandas may write 7.0."""
    number = re.fullmatch(r"(\d+)(?:\.0)?", row_id)
    return number[1].lstrip("0") or "0" if number else row_id


def _output(name: str, record: Record) -> tuple[str, str]:
    if record.error:
        raise HeadgenError(f"{name}: {record.where} {record.error}")
    ids, headlines = (named(list(record.fields), patterns) for patterns in (ID, _HEADLINE))
    if len(headlines) > 1:
        raise HeadgenError(f"{name} has several columns of headlines: {headlines}. Keep one.")
    row_id, headline = (record.fields[found[0]] if found else None for found in (ids, headlines))
    if isinstance(headline, list | dict):
        raise HeadgenError(f"{name}: {record.where} has a headline that is not text. Correct it.")
    written_id, text = ("" if value is None else str(value) for value in (row_id, headline))
    return written_id, text.replace("\xa0", " ").strip()
