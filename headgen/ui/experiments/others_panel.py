"""Add another system's headlines to a run, replace them, or remove them."""

from pathlib import PurePath

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.corpus.output_file import OutputFile, read_outputs
from headgen.corpus.outputs import Matched, copied, match_outputs
from headgen.ui import browser
from headgen.ui.experiments.job import Job
from headgen.ui.experiments.widgets import MOST_COLUMNS, note, stored, text_table

_PREVIEW_ROWS = 3


def other_systems(job: Job) -> None:
    with st.popover("Add a system"), st.container(width=480):
        try:
            _add(job)
        except HeadgenError as refusal:
            browser.message(str(refusal))
    if job.experiment.others:
        with st.popover("Remove a system"), st.container(width=300):
            name = st.selectbox("Added system", list(job.experiment.others), None)
            if st.button("Remove", disabled=name is None) and name:
                job.remove(name)
                st.rerun()


def _add(job: Job) -> None:
    upload = st.file_uploader("Its headlines: a table, JSON Lines, or text with one a line")
    if not upload:
        return
    with stored(upload) as path:
        file = read_outputs(path)
    columns = (None, None) if file.is_plain else _columns(file, upload.file_id)
    if columns is None:
        browser.message("Choose the column that holds this system's headlines, and the ids.")
        return
    matched = match_outputs(file, job.experiment.rows, *columns)
    _preview(job, matched, by_position=not columns[1])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        given = st.text_input("Its name", max_chars=60, placeholder="The file’s name")
        name = given.strip() or PurePath(file.name).stem
        # A key for each label, so that a click on Add never replaces a name that was just typed.
        label = "Replace its row" if name in job.experiment.others else "Add as a row"
        if st.button(label, key=label, type="primary"):
            job.add(name, list(matched.headlines))
            st.rerun()


def _columns(file: OutputFile, key: str) -> tuple[str, str] | None:
    """Those of the headlines and the ids, once both are chosen. A name in doubt is not guessed."""
    names = file.names[:MOST_COLUMNS]

    def one(label: str, options: list[str], guesses: list[str]) -> str | None:
        sure = len(guesses) == 1 and guesses[0] in options
        return st.selectbox(
            label,
            options,
            options.index(guesses[0]) if sure else None,
            lambda name: name or "None: by position",
            key=f"{key} {label}",
            placeholder="Choose",
        )

    with st.container(horizontal=True):
        headline = one("Headline", names, file.headline_columns())
        ids = one("Id", [*names, ""], file.id_columns() if len(names) > 1 else [""])
    return None if headline is None or ids is None else (headline, ids)


def _preview(job: Job, matched: Matched, by_position: bool) -> None:
    rows = job.experiment.rows
    pairs = zip(rows[:_PREVIEW_ROWS], matched.headlines, strict=False)
    text_table(["Id", "Article", "Headline"], [[str(r.id), r.text, made] for r, made in pairs])
    count = f"{len(rows) - len(matched.missing):,} of {len(rows):,}"
    note(f"Articles matched by {'position' if by_position else 'id'}: {count}.")
    unmatched = {
        "Articles that the file lacks, which score 0": matched.missing,
        "Ids that the corpus lacks, which are ignored": matched.unknown,
    }
    told = [f'{what}: {len(ids):,}, such as "{ids[0]}".' for what, ids in unmatched.items() if ids]
    if copy := copied(matched, rows):
        told.append(f"This column holds the corpus's own {copy}.")
    if told:
        browser.message(" ".join(told))
