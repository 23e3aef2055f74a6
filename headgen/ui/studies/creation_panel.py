"""Plan a study, wait for its headlines, and open it."""

from dataclasses import replace

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.corpus.output_file import read_outputs
from headgen.corpus.outputs import match_outputs
from headgen.studies import links, sampling, store
from headgen.studies.designs import DESIGNS, OFFERED
from headgen.studies.planning import MAX_ARTICLES, Plan
from headgen.ui import browser, unsaved
from headgen.ui.experiments.corpus_panel import choose_corpus
from headgen.ui.experiments.job import Job
from headgen.ui.experiments.systems_panel import choose_systems
from headgen.ui.experiments.widgets import note, stored
from headgen.ui.studies import owned, widgets


def creation_panel() -> None:
    widgets.styles("studies")
    if unsaved.STUDY in st.session_state:
        _finish(*st.session_state[unsaved.STUDY])
        return
    owned.show()
    note("Have people judge headlines blind: make a study here, and send them its link.")
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("1. The articles", anchor=False)
        corpus = choose_corpus()
    with right:
        st.subheader("2. The systems to judge", anchor=False)
        systems = choose_systems()
        with st.container(horizontal=True, vertical_alignment="center"):
            references = st.checkbox(
                "The references too",
                help="Each article's first reference headline is judged blind, as one more system.",
            )
            others = _other_systems(corpus[1] if corpus else [])
        st.subheader("3. The questions", anchor=False)
        design = _design()
        if corpus and systems:
            _sample_and_start(Plan("", design, *corpus, systems[0], references, others))
        else:
            st.button("Create the study", type="primary", disabled=True)
            note("" if corpus else "Choose the articles first. The demo corpus will do.")


def _other_systems(rows: list[Row]) -> dict[str, tuple[str, ...]]:
    with st.popover("Add other systems’ headlines", type="tertiary", disabled=not rows):
        uploads = st.file_uploader(
            "A file a system, named after it, with the columns id and headline",
            accept_multiple_files=True,
        )
    others = {}
    for upload in uploads if rows else ():
        with stored(upload) as path:
            if path.stem in others:
                raise HeadgenError(f'Two files are named "{path.stem}". Rename one.')
            matched = match_outputs(read_outputs(path), rows)
        others[path.stem] = matched.headlines
        lacking, unknown = matched.headlines.count(""), len(matched.unknown)
        told = f"Added: {path.stem}."
        if lacking:
            told += f" It lacks {lacking:,}, counted as worst."
        if unknown:
            told += f" Ids that the corpus lacks, which are ignored: {unknown:,}."
        note(told)
    return others


def _design() -> str:
    key = st.segmented_control(
        "Design",
        OFFERED,
        default=OFFERED[0],
        format_func=lambda key: DESIGNS[key].label,
        required=True,
        label_visibility="collapsed",
    )
    note(DESIGNS[str(key)].help)
    return str(key)


def _sample_and_start(plan: Plan) -> None:
    population = len(plan.population())
    advised = sampling.sample_size(population)
    first, second, third = st.columns([3, 2, 2])
    title = first.text_input("Title, which raters see", max_chars=80, placeholder="Headline study")
    size = second.number_input("Articles", 1, min(population, MAX_ARTICLES), advised)
    seed = third.number_input("Seed", 0, 10**9, help="The same seed draws the same articles.")
    plan = replace(plan, title=title, seed=seed)
    experiment, design = plan.experiment(size), DESIGNS[plan.design_key]
    screens = size * len(design.stages) * (1 if design.ranks else len(experiment.names))
    advice = "" if size == advised else f"For ±{sampling.MARGIN:.0%}, take {advised:,}. "
    note(
        f"{size:,} of {population:,} articles give a margin of error of "
        f"±{sampling.margin_of_error(size, population):.1%} at 95% confidence. "
        f"{advice}Screens for each rater: up to {screens:,}."
    )
    if st.button("Create the study", type="primary"):
        st.session_state[unsaved.STUDY] = plan, Job(experiment)
        st.rerun()


def _finish(plan: Plan, job: Job) -> None:
    if job.running():
        _progress(job)
        return
    # Both come before the study is stored, since a click can end a run at any use of the state.
    made = owned.changes()
    del st.session_state[unsaved.STUDY]
    try:
        if not (job.card and job.scored and job.experiment.finished):
            raise HeadgenError("No study was made, since its headlines were not all written.")
        study = plan.study(job.experiment, job.card)
        keys = store.create(study)
    except HeadgenError as refusal:
        browser.message(str(refusal))
        note(job.error)
        st.button("Back")
        return
    made[keys.code] = owned.entry(keys, study.title)
    st.query_params.from_dict({links.STUDY: keys.code, links.OWNER: keys.secret})
    st.rerun()


@st.fragment(run_every=0.7)
def _progress(job: Job) -> None:
    if not job.running():
        st.rerun()
    total = len(job.experiment.rows)
    st.progress(job.done / total, f"Writing the headlines: {job.done:,} of {total:,} articles")
    if st.button("Cancel"):
        job.cancel()
        del st.session_state[unsaved.STUDY]
        st.rerun()
