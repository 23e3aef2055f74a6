"""A run's headlines for an editor to read, with the doubted ones first."""

import streamlit as st

from headgen.evaluation import proofs
from headgen.evaluation.fiction import is_model_written
from headgen.evaluation.reliability import checker_note
from headgen.figures.proofs import proofs_table
from headgen.ui import browser
from headgen.ui.experiments.job import Job
from headgen.ui.experiments.widgets import note
from headgen.ui.results.state import choose
from headgen.ui.results.tables import show_findings

_PAGE = 25


def leading_system(job: Job) -> str:
    """The one that the visitor chose, or else the default pairing."""
    names = proofs.default_first(job.experiment)
    chosen = st.session_state.get(f"{job.key} leading")
    return str(chosen) if chosen in names else names[0]


def headlines_view(job: Job) -> None:
    st.html(f"<style>{browser.asset('results.css')}{browser.asset('proofs.css')}</style>")
    experiment, lead = job.experiment, leading_system(job)
    names = proofs.default_first(experiment)
    labels = {name: experiment.system(name).label for name in names}
    lines = proofs.doubted_first(proofs.lines(experiment), lead)

    def page_label(start: str) -> str:
        return f"{int(start) + 1:,} to {min(int(start) + _PAGE, len(lines)):,} of {len(lines):,}"

    show_findings(proofs.summary(lines, lead))
    others = [name for name in names if name != lead]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        choose("Headlines of", names, f"{job.key} leading", "", labels.__getitem__, 380)
        if others[1:]:
            others = [choose("Beside", others, f"{job.key} beside", "", labels.__getitem__, 380)]
        starts = [str(start) for start in range(0, len(lines), _PAGE)]
        key = f"{job.key} page {lead}"
        start = int(choose("Stories", starts, key, "", page_label, 230)) if starts[1:] else 0
    shown = lines[start : start + _PAGE]
    st.html(proofs_table(shown, [lead, *others], labels))
    if any(is_model_written(reference) for line in shown for reference in line.references):
        note("The demo's stories are fictional, and their references are model-written.")
    note(
        "Headlines to check come first. A verdict is the checker's opinion, so read a headline "
        f"before you use it. {checker_note(job.card) if job.card else ''}"
    )
