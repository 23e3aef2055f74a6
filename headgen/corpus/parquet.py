"""Parquet tables."""

import math
from collections.abc import Iterator
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.corpus.records import Record, check_count, check_size

MAGIC = b"PAR1"
_BATCH = 256  # rows


def records(path: Path) -> Iterator[Record]:
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(path) as table:
            stated = table.metadata
            check_count(path.name, range(stated.num_rows))
            groups = map(stated.row_group, range(stated.num_row_groups))
            check_size(path.name, sum(group.total_byte_size for group in groups))
            size = 0  # a text that is stored once counts for every row that holds it
            for batch in table.iter_batches(_BATCH):
                check_size(path.name, size := size + batch.nbytes)
            rows = (row for batch in table.iter_batches(_BATCH) for row in batch.to_pylist())
            for place, row in enumerate(rows, 1):
                fields = {name: _plain(value) for name, value in row.items()}
                yield Record(f"Row {place}", fields, in_table=True)
    except (ArrowException, OSError) as error:
        raise HeadgenError(f"{path.name} is a damaged Parquet file. Write it again.") from error


def _plain(value: object) -> object:
    """A value that JSON can hold."""
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {name: _plain(inner) for name, inner in value.items()}
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if value is None or isinstance(value, str | int) else str(value)
