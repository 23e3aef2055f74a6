"""A run's progress, what can be done with it, and its results."""

from functools import partial

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.evaluation import proofs
from headgen.evaluation.experiment import Experiment, Sweep
from headgen.evaluation.export import to_csv
from headgen.evaluation.scorecard import Scorecard
from headgen.ui import browser
from headgen.ui.downloads import download_button
from headgen.ui.experiments.headlines_view import headlines_view, leading_system
from headgen.ui.experiments.job import Job
from headgen.ui.experiments.others_panel import other_systems
from headgen.ui.experiments.sweep_figure import sweep_figure
from headgen.ui.experiments.widgets import note
from headgen.ui.figure_panel import show_figure
from headgen.ui.results import results_views


def show_run(job: Job, scores: bool) -> None:
    """Its headlines, or else its `scores`."""
    if job.running():
        _progress(job)
        return
    _actions(job)
    if job.error:
        browser.message(job.error)
    elif why := job.experiment.why_not_runnable:
        browser.message(f"The saved headlines are shown, but {why}")
    if not job.experiment.outputs:
        return
    if not scores:
        headlines_view(job)
    elif job.card and job.scored:
        _scores(job, job.card)
    else:
        note("The headlines have not been scored. Press Resume.")


def _scores(job: Job, card: Scorecard) -> None:
    if not any(row.references for row in job.texts.rows.values()):
        note("These articles have no references, so there are no scores of quality.")
    views = {}
    if sweep := job.experiment.sweep:
        views["Sweep"] = partial(_sweep, job.experiment, sweep, card, job.key)
        st.session_state.setdefault(f"{job.key} view", "Sweep")
    results_views(card, job.texts, key=job.key, more=views)


def _sweep(experiment: Experiment, sweep: Sweep, card: Scorecard, key: str) -> None:
    metric = st.session_state[f"{key} metric"]
    show_figure(sweep_figure(experiment, sweep, card, metric), "hg-sweep")


@st.fragment(run_every=0.7)
def _progress(job: Job) -> None:
    if not job.running():
        st.rerun()
    done, total = job.done, len(job.experiment.rows)
    writing = job.generating and done < total
    st.progress(
        done / total, f"{'Writing' if writing else 'Scoring'}: {done:,} of {total:,} articles"
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Cancel", on_click=job.cancel, disabled=not writing)
        _save_button(job)
        note("You can use the other pages meanwhile. A reload loses the run, unless it is saved.")


def _actions(job: Job) -> None:
    experiment, lead = job.experiment, leading_system(job)
    with st.container(horizontal=True, vertical_alignment="center"):
        note(f"{experiment.corpus}: {job.done:,} of {len(experiment.rows):,} articles done.")
        for name, headlines in experiment.others.items():
            lacking = headlines.count("")
            lacks = f" It lacks {lacking:,}, which score 0." if lacking else ""
            note(f"Added: {name}.{lacks}")
        resume = not (experiment.finished and job.scored) and st.button("Resume", type="primary")
        other_systems(job)
        download_button(
            "Download headlines",
            lambda: to_csv(proofs.table(experiment, lead)).encode("utf-8-sig", "replace"),
            "headgen-headlines.csv",
            "text/csv",
        )
        _save_button(job)
    if resume:
        try:
            job.start()
            st.rerun()
        except HeadgenError as refusal:
            browser.message(str(refusal))


def _save_button(job: Job) -> None:
    download_button(
        "Save run",
        job.saved,
        "headgen-run.jsonl",
        "application/jsonl",
        icon=":material/save:",
        help="The articles, settings and headlines, to open here or give to `headgen replay`.",
    )
