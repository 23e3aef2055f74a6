"""Choose a sample, or paste or upload an article."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from headgen.article.markup import is_html
from headgen.article.reading import MAX_PAGE_BYTES, read_article
from headgen.errors import HeadgenError
from headgen.limit import MAX_CHARS
from headgen.ui.browser import message
from headgen.ui.workbench import OWN, Brought, Workbench, workbench

_TAKES = {"en": "English or Hindi", "hi": "Hindi"}


def article_picker(language: str = "en") -> None:
    bench = workbench(language)
    labels = {name: f"{s.kind}: {s.topic} (fictional)" for name, s in bench.samples.items()}
    shelf = {f"shelved {number}": one for number, one in enumerate(bench.shelved, 1)}
    labels = {key: f"Your earlier article {key.split()[-1]}" for key in shelf} | labels
    if bench.own_text:
        corpus_id = bench.own.corpus_id
        labels = {OWN: f"From the corpus: {corpus_id}" if corpus_id else "Your article", **labels}

    def pick() -> None:
        if (source := st.session_state["source"]) in shelf:
            bench.bring(shelf[source])
        else:
            bench.source = source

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
    if not bench.own.corpus_id and (edit := bench.own_edit):
        message(f"Your edit stays with the text below. Copy it before you change the text: {edit}")
    # A saved page is too much for a text box, and stays as it is unless another text is given.
    pasted = Brought() if bench.own.corpus_id else bench.own
    shown = "" if is_html(pasted.text) else pasted.text
    with st.form("paste", border=False):
        text = st.text_area(
            "Article text",
            shown,
            height=260,
            placeholder=f"The story in {_TAKES[bench.language]}, or its whole page, as copied.",
            label_visibility="collapsed",
        )
        file = st.file_uploader(
            "Or a file: text, Markdown or a saved web page",
            max_upload_size=MAX_PAGE_BYTES // 10**6,
        )
        reference = st.text_input(
            "Reference headline (optional)",
            pasted.reference,
            max_chars=int(MAX_CHARS.high),
            placeholder="To compare with. A headline above the story is found without this.",
        )
        submitted = st.form_submit_button("Write the headline", type="primary")
    if submitted:
        try:
            text = _given(text, shown, file) or pasted.text * (not shown)
            bench.use_own(text, reference)
        except HeadgenError as error:
            message(str(error))
        else:
            if bench.article.language == "hi" and not workbench("hi").own_text:
                workbench("hi").use_own(text, reference)
            st.rerun()


def _given(typed: str, shown: str, file: UploadedFile | None) -> str:
    if file is None:
        return typed
    if typed.strip() and typed != shown:
        raise HeadgenError("There is both new text and a file. Remove one of them.")
    file.seek(0)
    return read_article(file, file.name)
