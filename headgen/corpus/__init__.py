"""Corpora: tables, JSON Lines, and folders or zips of text files, all read as the same rows."""

from collections.abc import Iterator
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.corpus.columns import Columns, row_of
from headgen.corpus.formats import read_records
from headgen.corpus.records import Row

__all__ = ["Columns", "Row", "read_corpus", "read_rows"]


def read_corpus(path: Path, columns: Columns | None = None) -> Iterator[Row]:
    """Stream the rows, and raise at the first that cannot be used."""
    for row in read_rows(path, columns):
        if row.error:
            raise HeadgenError(f"{path}: {row.error}")
        yield row


def read_rows(path: Path, columns: Columns | None = None) -> Iterator[Row]:
    """Stream the rows, bad ones too, each with its `error`. Empty lines are not rows."""
    for number, record in enumerate(read_records(path), 1):
        yield row_of(record, number, columns or Columns())
