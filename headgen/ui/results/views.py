"""Choose a metric, a baseline and a view of a scorecard. Only the view that is open is drawn."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from headgen.evaluation.blind.reading import Reading
from headgen.evaluation.findings import default_baseline, findings
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.reliability import checker_note
from headgen.evaluation.scorecard import Scorecard
from headgen.evaluation.texts import Texts
from headgen.figures.blind_reading import printable_time_figure
from headgen.figures.quality_time import quality_time_figure
from headgen.figures.scores import heat_map, intervals_figure, variance_figure
from headgen.ui import browser
from headgen.ui.figure_panel import show_figure
from headgen.ui.results.articles import articles_view
from headgen.ui.results.reading_views import READING_VIEWS
from headgen.ui.results.state import Focus, choose, choose_system, metric_label, open_picked, switch
from headgen.ui.results.table_view import table_view
from headgen.ui.results.tables import show_findings, show_note

BY_READING = "reading"


def results_views(
    scorecard: Scorecard,
    texts: Texts | None = None,
    *,
    key: str = "run",
    bar: DeltaGenerator | None = None,
    more: Mapping[str, Callable[[], None]] | None = None,
    reading: Reading | None = None,
) -> None:
    """Call it once on a page, with a `key` of that page's own.

    The choices of metric and baseline go in `bar`, and `more` adds views by name. The views of a
    `reading` come first.
    """
    st.html(f"<style>{browser.asset('results.css')}</style>")
    open_picked(scorecard, key, picked := browser.picked())
    bar = bar or st.container(horizontal=True)
    views: dict[str, Callable[[Focus], None]] = {
        "Overview": _overview,
        "Table": partial(table_view, picked=picked),
        "Intervals": _intervals,
        "Quality and time": partial(_quality_and_time, reading=reading),
        "Articles": partial(articles_view, texts=texts),
    }
    view = switch(
        "View", [*(READING_VIEWS if reading else ()), *views, *(more or ())], f"{key} view"
    )
    if reading and view in READING_VIEWS:
        READING_VIEWS[view](reading)
        return

    with bar:
        metric = choose("Metric", scorecard.metrics, f"{key} metric", "", metric_label, 230)
        default = default_baseline(scorecard)
        baseline = choose_system("Baseline", scorecard, scorecard.names, f"{key} baseline", default)
    if more and view in more:
        more[view]()
    else:
        views[view](Focus(scorecard, metric, baseline, key))
    columns = st.session_state[f"{key} columns"] if view == "Table" else ()
    if "meaning_warnings" in (metric, *columns):
        show_note(checker_note(scorecard))


def first_view(reading: Reading | None) -> str:
    return next(iter(READING_VIEWS)) if reading else "Overview"


def _overview(focus: Focus) -> None:
    card, metric = focus.card, focus.metric
    show_findings(findings(card, metric, focus.baseline))
    if grid := heat_map(card, metric):
        left, right = st.columns([2.15, 1], gap="large")
        with left:
            show_figure(grid, "hg-heat")
        with right:
            if variance := variance_figure(card, metric):
                show_figure(variance, "hg-variance")
            meaning = f"{metric_label(metric)}: {METRICS[metric].help}"
            show_note(f"{meaning} Click a cell for its articles.")
    else:
        _intervals(focus)


def _intervals(focus: Focus) -> None:
    show_figure(intervals_figure(focus.card, focus.metric, focus.baseline), "hg-ci")


def _quality_and_time(focus: Focus, reading: Reading | None) -> None:
    labels = {BY_READING: "Printable, by reading", "metric": "By the chosen metric"}
    key = f"{focus.key} quality"
    if reading and switch("Quality", list(labels), key, labels.__getitem__) == BY_READING:
        show_figure(printable_time_figure(reading), "hg-time")
        show_note(reading.source)
    else:
        show_figure(quality_time_figure(focus.card, focus.metric), "hg-time")
