"""Choose a metric, a baseline and a view of a scorecard. Only the view that is open is drawn."""

from collections.abc import Callable, Mapping, Sequence
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from headgen.evaluation.findings import default_baseline, findings
from headgen.evaluation.metrics import HEADLINE_METRICS, METRICS
from headgen.evaluation.reliability import checker_note
from headgen.evaluation.score_table import score_table
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard
from headgen.evaluation.texts import Texts
from headgen.figures.quality_time import quality_time_figure
from headgen.figures.scores import heat_map, intervals_figure, variance_figure
from headgen.ui import browser
from headgen.ui.figure_panel import show_figure
from headgen.ui.results.articles import articles_view
from headgen.ui.results.state import Focus, choose, open_articles
from headgen.ui.results.tables import export_buttons, show_note

_TABLE_METRICS = (*HEADLINE_METRICS, "bleu1", "meteor", "words", "meaning_warnings", "seconds")


def results_views(
    scorecard: Scorecard,
    texts: Texts | None = None,
    *,
    key: str = "run",
    bar: DeltaGenerator | None = None,
    more: Mapping[str, Callable[[], None]] | None = None,
) -> None:
    """Call it once on a page, with a `key` of that page's own.

    The choices of metric and baseline go in `bar`, and `more` adds views by name.
    """
    st.html(f"<style>{browser.asset('results.css')}</style>")
    if (picked := browser.picked()).isdecimal() and int(picked) < len(scorecard.names):
        open_articles(key, scorecard.names[int(picked)])
    with bar or st.container(horizontal=True):
        metric = choose("Metric", scorecard.metrics, f"{key} metric", label_of=_label, width=230)
        default = default_baseline(scorecard)
        baseline = choose("Baseline", scorecard.names, f"{key} baseline", default, width=270)
    focus = Focus(scorecard, metric, baseline, key)
    views: dict[str, Callable[[], None]] = {
        "Overview": lambda: _overview(focus),
        "Table": lambda: _table(focus),
        "Intervals": lambda: show_figure(intervals_figure(scorecard, metric, baseline), "hg-ci"),
        "Quality and time": lambda: show_figure(quality_time_figure(scorecard, metric), "hg-time"),
        "Articles": lambda: articles_view(focus, texts),
        **(more or {}),
    }
    if st.session_state.get(f"{key} view") not in views:  # corpora differ in theirs
        st.session_state[f"{key} view"] = "Overview"
    view = st.segmented_control(
        "View",
        list(views),
        key=f"{key} view",
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    views[view or "Overview"]()
    columns = st.session_state[f"{key} columns"] if view == "Table" else ()
    if "meaning_warnings" in (metric, *columns):
        show_note(checker_note(scorecard))


def _label(metric: str) -> str:
    return METRICS[metric].label


def _overview(focus: Focus) -> None:
    card, metric = focus.card, focus.metric
    main, *rest = findings(card, metric, focus.baseline)
    st.html(
        f'<div class="hg-findings"><h2>{escape(main)}</h2><p>{escape(" ".join(rest))}</p></div>'
    )
    if grid := heat_map(card, metric):
        left, right = st.columns([2.15, 1], gap="large")
        with left:
            show_figure(grid, "hg-heat")
        with right:
            if variance := variance_figure(card, metric):
                show_figure(variance, "hg-variance")
            show_note(f"{_label(metric)}: {METRICS[metric].help} Click a cell for its articles.")
    else:
        show_figure(intervals_figure(card, metric, focus.baseline), "hg-ci")


def _table(focus: Focus) -> None:
    card, key = focus.card, focus.key
    wanted = st.session_state.get(f"{key} columns", _TABLE_METRICS)
    st.session_state[f"{key} columns"] = [metric for metric in wanted if metric in card.metrics]
    columns: Sequence[str] = st.multiselect(
        "Columns",
        card.metrics,
        format_func=_label,
        key=f"{key} columns",
        label_visibility="collapsed",
        placeholder="More metrics",
        persist_state="session",
    )
    metrics = {_label(metric): metric for metric in (focus.metric, *columns)}
    table = score_table(card, list(metrics.values()), focus.baseline)

    column, descending = st.session_state.get(f"{key} order", ("", False))
    if column in table.columns:
        table = table.sorted_by(column, descending)

    def clicked() -> None:
        """The sorting is done here, since the exports could not follow the browser's own."""
        selection = st.session_state[f"{key} table"].selection
        for row, name in selection.cells:
            open_articles(key, str(table.rows[row][0]), metrics.get(name))
        for name in selection.columns:
            st.session_state[f"{key} order"] = (
                name,
                (not descending if name == column else name != "System"),
            )
            st.session_state[f"{key} table"] = {"selection": {"columns": []}}

    arrow = "↓ " if descending else "↑ "
    st.dataframe(
        [dict(zip(table.columns, row, strict=True)) for row in table.written()],
        height=min(493, 35 * len(table.rows) + 38),
        hide_index=True,
        column_config={
            name: st.column_config.TextColumn(
                arrow * (name == column) + name,
                width=None if numeric else 230,
                help=METRICS[metrics[name]].help if name in metrics else None,
                alignment="right" if numeric else "left",
            )
            for name, numeric in zip(table.columns, table.numeric, strict=True)
        },
        key=f"{key} table",
        on_select=clicked,
        selection_mode=["single-cell", "single-column"],
    )
    export_buttons(table)
    intragold = " IntraGold scores each reference against the others." * (INTRAGOLD in card.names)
    show_note(f"Click a heading to sort, or a cell for its articles.{intragold}")
    with st.expander("Signatures and settings"):
        show_note(table.note)
        st.json({s.name: s.settings for s in card.systems if s.settings}, expanded=False)
