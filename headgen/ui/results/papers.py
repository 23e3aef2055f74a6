"""The views that set our results beside the papers'."""

from collections.abc import Callable

import streamlit as st

from headgen.evaluation import shipped
from headgen.evaluation.hindi_comparison import FAMILIES, comparison_table
from headgen.evaluation.published import published_tables, style_table
from headgen.evaluation.style import Style
from headgen.figures.orders import orders_figure
from headgen.figures.origins import origins_figure
from headgen.figures.table import table_markup
from headgen.ui.figure_panel import show_figure
from headgen.ui.results.state import choose
from headgen.ui.results.tables import export_buttons, show_note, show_table


def paper_views(corpus: str) -> dict[str, Callable[[], None]]:
    if shipped.CORPORA[corpus].language == "hi":
        return {"Published": _published_view, "The paper's routes": lambda: _routes_view(corpus)}
    style = shipped.notes(corpus).get("style")
    recomputed = {"What headlines drop": lambda: _style_view(style)} if style else {}
    return {"Published": _published_view, **recomputed}


def _published_view() -> None:
    tables = published_tables()
    label = "Published table (each names its own corpus and measures)"
    table = tables[choose(label, list(tables), "results published", width=480)]
    show_note(table.note)  # first, since it says which figures can be compared
    st.html(table_markup(table))
    export_buttons(table)


def _routes_view(corpus: str) -> None:
    card = shipped.scorecard(corpus)
    for column, family in zip(st.columns(2, gap="large"), FAMILIES, strict=True):
        with column:
            show_figure(orders_figure(card, family), f"hg-{family}")
    show_table(comparison_table(card))


def _style_view(style: Style) -> None:
    table = style_table(style)
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.html(f'<div class="hg-caption">{table.title} from first sentences.</div>')
        show_table(table)
    with right:
        show_figure(origins_figure(style), "hg-origins")
