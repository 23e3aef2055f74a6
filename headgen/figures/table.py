"""A table of results as HTML, in which our rows stand out from published ones."""

from collections.abc import Sequence
from html import escape

from headgen.evaluation.export import Table
from headgen.evaluation.published import OURS
from headgen.figures.svg import element


def table_markup(table: Table) -> str:
    kinds = ["hg-number" if numeric else "hg-text" for numeric in table.numeric]

    def row(tag: str, cells: Sequence[str]) -> str:
        written = (element(tag, escape(c), class_=k) for c, k in zip(cells, kinds, strict=True))
        return element("tr", "".join(written), class_="hg-ours" if OURS in cells[1:2] else "")

    body = "".join(row("td", cells) for cells in table.written())
    head = element("thead", row("th", table.columns))
    return element("table", head + element("tbody", body), class_="hg-table")
