"""Start a run, or open a saved one. Either takes the place of the visitor's last."""

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.evaluation import saved_run
from headgen.evaluation.experiment import Experiment
from headgen.evaluation.runs import check_usable
from headgen.ui import browser, unsaved
from headgen.ui.experiments.corpus_panel import choose_corpus
from headgen.ui.experiments.job import Job
from headgen.ui.experiments.systems_panel import choose_systems
from headgen.ui.experiments.widgets import note, stored
from headgen.ui.page import analysing

VIEWS = SETUP, HEADLINES, SCORES = "Set up", "Headlines", "Scores"


def current_job() -> Job | None:
    job: Job | None = st.session_state.get(unsaved.RUN)
    return job


def choose_view() -> str:
    """Before the first run there is only the set-up."""
    if current_job() is None:
        return SETUP
    if st.session_state.pop("job is new", False):
        st.session_state["experiment view"] = HEADLINES
    view = st.segmented_control(
        "Part",
        VIEWS,
        required=True,
        key="experiment view",
        label_visibility="collapsed",
        persist_state="session",
    )
    return view or HEADLINES


def setup_panel() -> None:
    job = current_job()
    busy = job is not None and job.running()
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Your corpus", anchor=False)
        corpus = choose_corpus()
    with right:
        st.subheader("What to run", anchor=False)
        systems = choose_systems()
        with st.container(horizontal=True, vertical_alignment="center"):
            run = st.button("Run", type="primary", disabled=busy or not (corpus and systems))
            with st.popover("Open a saved run", disabled=busy), st.form("saved run", border=False):
                upload = st.file_uploader("A file from Save run or from headgen replay")
                opened = st.form_submit_button("Open")
        if job:
            note("Your run is still going." if busy else "This replaces your last run.")
        try:
            if run and corpus and systems:
                with analysing(st.empty(), "Loading the methods…"):
                    kinds = {(s.methods, s.uses_house_model): s for s in systems[0].values()}
                    for settings in kinds.values():
                        check_usable(settings)
                _begin(Job(Experiment(*corpus, *systems)))
            if opened and upload:
                with stored(upload) as path:
                    _begin(Job(saved_run.load(path), generate=False))
        except HeadgenError as refusal:
            browser.message(str(refusal))


def _begin(job: Job) -> None:
    st.session_state.update({unsaved.RUN: job, "job is new": True})
    st.rerun()
