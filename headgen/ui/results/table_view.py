"""A scorecard as a table that sorts. The server sorts it, so that the exports follow the screen."""

from collections.abc import Mapping, Sequence
from html import escape

import streamlit as st

from headgen.evaluation.export import Table
from headgen.evaluation.metrics import HEADLINE_METRICS, METRICS
from headgen.evaluation.score_table import score_table
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard
from headgen.figures.svg import element
from headgen.ui import browser
from headgen.ui.results.state import Focus, metric_label
from headgen.ui.results.tables import export_buttons, show_note

SORT = "sort "  # begins the pick of a heading
_COLUMNS = (*HEADLINE_METRICS, "bleu1", "meteor", "words", "meaning_warnings", "seconds")


def table_view(focus: Focus, picked: str) -> None:
    card, key = focus.card, focus.key
    wanted = st.session_state.get(f"{key} columns", _COLUMNS)
    st.session_state[f"{key} columns"] = [metric for metric in wanted if metric in card.metrics]
    columns: Sequence[str] = st.multiselect(
        "Columns",
        card.metrics,
        format_func=metric_label,
        key=f"{key} columns",
        label_visibility="collapsed",
        placeholder="More metrics",
        persist_state="session",
    )
    metrics = {metric_label(metric): metric for metric in (focus.metric, *columns)}
    table = score_table(card, list(metrics.values()), focus.baseline)

    column, descending = st.session_state.get(f"{key} order", ("", False))
    if picked.startswith(SORT):
        clicked = picked.removeprefix(SORT)
        column, descending = clicked, not descending if clicked == column else clicked != "System"
        st.session_state[f"{key} order"] = column, descending
    if column in table.columns:
        table = table.sorted_by(column, descending)

    order = {column: "descending" if descending else "ascending"}
    markup = element("table", _head(table, metrics, order) + _body(table, metrics, card))
    browser.markup(f'<div class="hg-table hg-sortable">{markup}</div>', "hg-scores")
    export_buttons(table)
    intragold = ""
    if INTRAGOLD in card.names:
        intragold = " IntraGold scores each reference against the others."
    show_note(f"Click a heading to sort, or a system or a score for its articles.{intragold}")
    with st.expander("Signatures and settings"):
        show_note(table.note)
        st.json({s.name: s.settings for s in card.systems if s.settings}, expanded=False)


def _head(table: Table, metrics: Mapping[str, str], order: Mapping[str, str]) -> str:
    def heading(name: str) -> str:
        tip = METRICS[metrics[name]].help if name in metrics else ""
        button = element("button", escape(name), data_pick=SORT + name, title=tip)
        return element("th", button, aria_sort=order.get(name, "none"))

    return element("thead", element("tr", "".join(map(heading, table.columns))))


def _body(table: Table, metrics: Mapping[str, str], card: Scorecard) -> str:
    """Only a row's name takes the keyboard's focus, or Tab would stop at every figure."""
    rows = []
    for (system, *_), (name, *figures) in zip(table.rows, table.written(), strict=True):
        index = card.index(str(system))
        cells = [element("th", element("button", escape(name), data_pick=index), scope="row")]
        cells += [
            element("td", figure, data_pick=f"{index} {metrics.get(column, '')}")
            for column, figure in zip(table.columns[1:], figures, strict=True)
        ]
        rows.append(element("tr", "".join(cells)))
    return element("tbody", "".join(rows))
