"""A corpus that a program holds: a DataFrame, or rows as dicts, texts or `Row`s."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.corpus.columns import Columns, row_of
from headgen.corpus.records import Record, Row, printable

_KINDS = "Give a path, a pandas DataFrame, or a list of dicts or of texts."


def rows_of(corpus: Any, columns: Columns) -> Iterator[Row]:
    """Bad rows too, each with its `error`. With no id column, a DataFrame's index gives the ids."""
    import pandas as pd

    if isinstance(corpus, Mapping | bytes) or not isinstance(corpus, Iterable):
        raise HeadgenError(f"A corpus cannot be {type(corpus).__name__}. {_KINDS}")
    is_table = isinstance(corpus, pd.DataFrame)
    given: Any = corpus
    items = given.to_dict("records") if is_table else given
    is_indexed = isinstance(corpus, pd.DataFrame | pd.Series)
    for label, item in zip(given.index, items, strict=True) if is_indexed else enumerate(items, 1):
        if isinstance(item, Row):
            yield item
            continue
        if isinstance(item, str) or _plain(item) is None:
            item = {columns.text or "text": item}
        if not isinstance(item, Mapping):
            raise HeadgenError(f"A corpus's row cannot be {type(item).__name__}. {_KINDS}")
        fields = {str(name): _plain(value) for name, value in item.items()}
        row = row_of(printable(Record(f"Row {label}", fields, in_table=is_table)), label, columns)
        yield row if isinstance(row.id, int | float | str) else replace(row, id=str(row.id))


def _plain(value: Any) -> Any:
    """A list for an array or a tuple, and None for any of pandas's missing values."""
    import pandas as pd

    if pd.api.types.is_list_like(value) and not isinstance(value, Mapping):
        return list(value)
    return None if pd.isna(value) else value
