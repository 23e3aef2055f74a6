"""A table of results, and its forms as CSV, Markdown and LaTeX. Text stays text in each."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Decimal
from math import isnan
from typing import Any

from headgen.evaluation import latex

Value = str | int | float  # NaN is an empty cell


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]
    note: str = ""  # its source or settings
    decimals: dict[str, int] = field(default_factory=dict)  # by column, where not 2

    def written(self, empty: str = "–") -> list[list[str]]:
        """The rows as text."""

        def write(value: Value, column: str) -> str:
            if isinstance(value, float):
                return empty if isnan(value) else rounded(value, self.decimals.get(column, 2))
            return _one_line(str(value))

        return [list(map(write, row, self.columns)) for row in self.rows]

    def sorted_by(self, column: str, descending: bool) -> "Table":
        """Empty cells come last either way."""
        cells: list[Any] = [row[self.columns.index(column)] for row in self.rows]
        empty = [i for i, cell in enumerate(cells) if isinstance(cell, float) and isnan(cell)]
        filled = (i for i in range(len(cells)) if i not in empty)
        order = sorted(filled, key=cells.__getitem__, reverse=descending)
        return replace(self, rows=[self.rows[i] for i in order + empty])

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds numbers."""
        places = range(len(self.columns))
        return [any(not isinstance(row[i], str) for row in self.rows) for i in places]


def rounded(value: float, places: int = 2) -> str:
    """Halves go away from 0, as in a browser or a spreadsheet. Python would write 3.125 as 3.12."""
    return f"{Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP):zf}"


def _one_line(text: str) -> str:
    """Control characters, at which LaTeX stops and behind which a formula can hide, are spaces."""
    return " ".join(re.sub(r"[\0-\x1f\x7f]", " ", text).split())


def to_csv(table: Table) -> str:
    """A text that a spreadsheet would run as a formula gets an apostrophe before it."""
    formula = re.compile(r"^(?!-?[\d.]+$)(?=[=+\-@])")
    rows = [list(map(_one_line, table.columns)), *table.written(empty="")]
    csv.writer(file := io.StringIO()).writerows([formula.sub("'", c) for c in row] for row in rows)
    return file.getvalue()


def to_markdown(table: Table) -> str:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|$~&]|:(?=[a-z_+-]+[:\[])", r"\\\g<0>", _one_line(text))

    rule = ["---:" if numeric else "---" for numeric in table.numeric]
    rows = [table.columns, rule, *table.written()]
    lines = [f"| {' | '.join(map(plain, row))} |" for row in rows]
    return "\n".join([f"**{plain(table.title)}**", "", *lines, "", plain(table.note), ""])


def to_latex(table: Table) -> str:
    """Needs the booktabs package."""
    title, note, *head = map(_one_line, (table.title, table.note, *table.columns))
    return latex.floats(title, note, head, table.written(), table.numeric)


# name -> file suffix, media type, writer
FORMATS: dict[str, tuple[str, str, Callable[[Table], str]]] = {
    "CSV": ("csv", "text/csv", to_csv),
    "Markdown": ("md", "text/markdown", to_markdown),
    "LaTeX": ("tex", "application/x-tex", to_latex),
}
