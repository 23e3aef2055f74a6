"""The button that downloads the report. Nothing is written until it is clicked."""

import streamlit as st

from headgen.figures.line_up import realizers_beside
from headgen.report import ChosenResults, Story, report_html
from headgen.ui import choices
from headgen.ui.downloads import download_button
from headgen.ui.workbench import workbench


def report_button() -> None:
    """The click is served by another thread, with no session, so its inputs are taken now."""
    bench, settings = workbench(), choices.current_settings()
    edit = " ".join((bench.draft.text or "").split())
    story = Story(bench.article, bench.reference, edit, bench.is_fictional)
    names = [name for name in realizers_beside(settings.realizer) if name != settings.realizer]
    others = [choices.settings_of(settings.selector, name) for name in names]
    chosen = [st.session_state.get(f"results {name}") for name in ("corpus", "metric", "baseline")]
    download_button(
        "Report",
        lambda: report_html(story, settings, others, ChosenResults.of(*chosen)),
        "headgen-report.html",
        "text/html",
        key="hg-report",
        icon=":material/description:",
        help="One HTML file with the Studio's article and headlines, and the chosen results.",
    )
