"""What every format yields, and the limits that they share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from headgen.core.errors import HeadgenError

MAX_BYTES = 200_000_000
MAX_ROWS = 200_000
ROW_EXAMPLE = '{"id": "a1", "text": "The article."}'


@dataclass(frozen=True)
class Record:
    """A line, table row or file, before its columns are given a meaning."""

    where: str  # such as "Line 3"
    fields: dict[str, Any] = field(default_factory=dict)
    error: str = ""  # continues `where`
    in_table: bool = False  # every record has the same columns


@dataclass(frozen=True)
class Row:
    id: Any  # as it was written, or the row's number from 1
    text: str = ""
    references: tuple[str, ...] = ()
    error: str = ""  # why the row cannot be used
    fields: dict[str, Any] = field(default_factory=dict, repr=False)  # every column


def printable(record: Record) -> Record:
    """Half an emoji or a stray byte, which no page or file can hold, becomes U+FFFD."""

    def mended(value: Any) -> Any:
        return re.sub("[\ud800-\udfff]", "\ufffd", value) if isinstance(value, str) else value

    fields = {
        mended(name): list(map(mended, value)) if isinstance(value, list) else mended(value)
        for name, value in record.fields.items()
    }
    return replace(record, where=mended(record.where), fields=fields)


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise HeadgenError(f"{name} is over {MAX_BYTES // 10**6} MB unpacked. Split it into parts.")


def check_count(name: str, rows: Iterable[object], spare: int = 0) -> None:
    """Reads no further than the limit. `spare` allows for a header and what is above it."""
    if list(islice(rows, MAX_ROWS + spare, MAX_ROWS + spare + 1)):
        raise HeadgenError(f"{name} has over {MAX_ROWS:,} rows. Split it into parts.")


def count_rows(name: str, rows: Iterable[Row]) -> int:
    """Refuse a file in which nothing could be read as a row."""
    is_row = [bool(row.fields) for row in rows]
    if not any(is_row):
        raise HeadgenError(
            f"{name} has no JSON Lines rows and no table rows. Write one object a line, such as "
            f'{ROW_EXAMPLE}, or a .csv table with the header "id,text" and an article a row.'
        )
    return len(is_row)
