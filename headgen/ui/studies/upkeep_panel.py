"""A study's raters, its files, and closing or deleting it."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.evaluation.export import Table
from headgen.figures.table import table_markup
from headgen.studies import links, raters, sheets, store
from headgen.studies.importing import import_ratings
from headgen.studies.study import Rater, Rating
from headgen.ui import browser
from headgen.ui.downloads import download_button
from headgen.ui.experiments import widgets as files
from headgen.ui.experiments.widgets import note
from headgen.ui.studies import owned, widgets

_IMPORTED = "ratings imported"


def upkeep_panel(stored: store.Stored, tokens: dict[Rater, str], ratings: list[Rating]) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Raters", anchor=False)
        if tokens:
            _raters(stored, tokens, Counter(rating.rater for rating in ratings))
        else:
            note("Nobody has joined yet.")
    with right:
        st.subheader("Data", anchor=False)
        _files(stored)
        with st.container(horizontal=True):
            label = "Open to raters again" if stored.closed else "Close to raters"
            if st.button(label, f"{browser.ONCE} {label}"):
                store.set_closed(stored.keys, not stored.closed)
                st.rerun()
            if st.button("Delete the study", icon=":material/delete:"):
                lost = f"“{stored.study.title}” and all its ratings ({len(ratings):,} so far)"
                _confirm(lost, partial(_delete, stored.keys))


def _raters(stored: store.Stored, tokens: dict[Rater, str], given: Counter[Rater]) -> None:
    total = len(stored.study.items) * len(stored.study.design.questions)
    rows = [(rater.name, given[rater], total - given[rater]) for rater in tokens]
    st.html(table_markup(Table("Raters", ["Name", "Ratings", "Left"], rows)))
    rater = st.selectbox(
        "Get a rater’s own link, or remove them", list(tokens), None, lambda rater: rater.name
    )
    if rater in tokens:
        url = links.personal(widgets.base_url(), stored.keys.code, tokens[rater])
        widgets.link_field(f"Link for {rater.name} alone", url, "hg-personal")
        if st.button("Remove this rater"):
            lost = f"{rater.name} and all their ratings ({given[rater]:,} so far)"
            _confirm(lost, partial(raters.remove, stored.keys, rater))


def _files(stored: store.Stored) -> None:
    def export() -> bytes:
        return sheets.ratings_csv(stored.study, raters.collected(stored.keys)[1])

    def download(label: str, name: str, write: Callable[[], bytes], tip: str) -> None:
        download_button(label, write, name, "text/csv", help=tip)

    with st.container(horizontal=True):
        download("Export ratings", "headgen-ratings.csv", export, "It names the systems.")
        blank = partial(sheets.blank_csv, stored.study)
        download("Blank sheet", "headgen-blank.csv", blank, "Blind, to fill in and import.")
    with st.form("import", border=False):
        upload = st.file_uploader("Import an export or a filled sheet, as CSV or xlsx")
        if st.form_submit_button("Import") and upload:
            try:
                with files.stored(upload) as path:
                    st.session_state[_IMPORTED] = str(import_ratings(stored.keys, path))
                st.rerun()
            except HeadgenError as refusal:
                browser.message(str(refusal))
        if outcome := st.session_state.pop(_IMPORTED, ""):
            note(outcome)


@st.dialog("Delete for good?")
def _confirm(lost: str, delete: Callable[[], None]) -> None:
    note(f"This deletes {lost}. It cannot be undone.")
    with st.container(horizontal=True):
        if st.button("Keep", type="primary"):
            st.rerun()
        if st.button("Delete for good"):
            try:
                delete()
                st.rerun()
            except HeadgenError as refusal:
                browser.message(str(refusal))


def _delete(keys: store.Keys) -> None:
    store.delete(keys)
    owned.changes()[keys.code] = None
    st.query_params.clear()
