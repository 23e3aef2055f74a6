"""The views that set our results beside the papers'."""

import streamlit as st

from headgen.evaluation import shipped
from headgen.evaluation.published import published_tables, style_table
from headgen.ui.figure_panel import show_figure
from headgen.ui.figures.origins import origins_figure
from headgen.ui.results.state import choose
from headgen.ui.results.tables import show_table


def published_view() -> None:
    tables = published_tables()
    label = "Published table (each names its own corpus and measures)"
    show_table(tables[choose(label, list(tables), "results published", width=480)])


def style_view(corpus: str) -> None:
    style = shipped.notes(corpus)["style"]
    table = style_table(style)
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.html(f'<div class="hg-caption">{table.title}, beside their first sentences.</div>')
        show_table(table)
    with right:
        show_figure(origins_figure(style), "hg-origins")
