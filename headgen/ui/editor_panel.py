"""The visitor's own version of the headline, counted and checked as they type."""

import streamlit as st

from headgen.core.limit import MAX_CHARS
from headgen.figures.findings import verdict_box
from headgen.figures.svg import element
from headgen.ui import browser
from headgen.ui.binding import showing
from headgen.ui.headline_panel import length
from headgen.ui.workbench import Work, workbench

_FIELD = ".st-key-hg-editor input"


def editor_panel(work: Work, picked: str, language: str = "en") -> None:
    """Opens when the headline or one that is offered beside it is `picked` by a click."""
    bench = workbench(language)
    draft = bench.draft
    # A late click on the last article's headline is not on offer.
    is_taken = picked in (work.headline.text, *draft.offered)
    if is_taken:
        draft.take(picked)
    browser.focus(_FIELD, picked if is_taken else None)
    slot = st.container(key="hg-editor")  # always there, so that the figure keeps its place
    if draft.text is None:
        return
    left, right = slot.columns([17, 10], gap="medium")
    left.text_input(
        "Your headline",
        max_chars=int(MAX_CHARS.high),
        live=True,
        autocomplete="off",
        icon=":material/edit:",
        label_visibility="collapsed",
        **showing(f"draft {draft.key}", draft.text, draft.write),
    )
    text = " ".join(draft.text.split())
    with left, st.container(horizontal=True, vertical_alignment="center", wrap=False):
        with st.container(width=90):
            copy = element("button", "Copy edit", type="button", data_copy_field=_FIELD)
            browser.markup(copy, "hg-copy-edit")
        st.html(length(text, work.settings.limit))
        st.button(
            "Undo",
            type="tertiary",
            on_click=draft.undo,
            disabled=not draft.replaced,
            help="Bring back the text that the last click replaced.",
        )
        st.button("Discard edit", type="tertiary", on_click=draft.discard)
    if text:
        right.html(verdict_box(bench.reviews([text])[0], work.article))
