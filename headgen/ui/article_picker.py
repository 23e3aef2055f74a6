"""Choose a sample, or paste an article."""

import streamlit as st

from headgen.errors import HeadgenError
from headgen.limit import MAX_CHARS
from headgen.samples import load_samples
from headgen.ui.browser import message
from headgen.ui.workbench import OWN, workbench


def article_picker() -> None:
    bench = workbench()
    labels = {name: f"{s.kind}: {s.topic} (fictional)" for name, s in load_samples().items()}
    if bench.own_text:
        labels = {OWN: "Your article", **labels}

    def pick() -> None:
        bench.source = st.session_state["source"]

    st.session_state["source"] = bench.source
    st.selectbox(
        "Article",
        list(labels),
        format_func=labels.__getitem__,
        key="source",
        on_change=pick,
        label_visibility="collapsed",
        width=320,
    )
    if st.button("Paste an article", type="primary", icon=":material/content_paste:"):
        _paste()


@st.dialog("Paste an article", width="medium")
def _paste() -> None:
    if edit := workbench().own_edit:
        message(f"Your edit stays with the text below. Copy it before you change the text: {edit}")
    with st.form("paste", border=False):
        text = st.text_area(
            "Article text",
            workbench().own_text,
            height=340,
            placeholder="The story's text, in English. Datelines and bylines may stay in.",
            label_visibility="collapsed",
        )
        reference = st.text_input(
            "Reference headline (optional)",
            workbench().own_reference,
            max_chars=int(MAX_CHARS.high),
            placeholder="The story's own headline, to compare with",
        )
        submitted = st.form_submit_button("Write the headline", type="primary")
    if submitted:
        try:
            workbench().use_own(text, reference)
        except HeadgenError as error:
            message(str(error))
        else:
            st.rerun()
