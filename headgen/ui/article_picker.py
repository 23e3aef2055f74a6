"""Choose a sample, or paste an article."""

import streamlit as st

from headgen.errors import HeadgenError
from headgen.limit import MAX_CHARS
from headgen.ui.browser import message
from headgen.ui.workbench import OWN, Workbench, workbench

_TAKES = {"en": "English or Hindi", "hi": "Hindi"}


def article_picker(language: str = "en") -> None:
    bench = workbench(language)
    labels = {name: f"{s.kind}: {s.topic} (fictional)" for name, s in bench.samples.items()}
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
        _paste(bench)


@st.dialog("Paste an article", width="medium")
def _paste(bench: Workbench) -> None:
    if edit := bench.own_edit:
        message(f"Your edit stays with the text below. Copy it before you change the text: {edit}")
    with st.form("paste", border=False):
        text = st.text_area(
            "Article text",
            bench.own_text,
            height=340,
            placeholder=f"The story's text, in {_TAKES[bench.language]}. A dateline may stay in.",
            label_visibility="collapsed",
        )
        reference = st.text_input(
            "Reference headline (optional)",
            bench.own_reference,
            max_chars=int(MAX_CHARS.high),
            placeholder="The story's own headline, to compare with",
        )
        submitted = st.form_submit_button("Write the headline", type="primary")
    if submitted:
        try:
            bench.use_own(text, reference)
        except HeadgenError as error:
            message(str(error))
        else:
            if bench.article.language == "hi" and not workbench("hi").own_text:
                workbench("hi").use_own(text, reference)
            st.rerun()
