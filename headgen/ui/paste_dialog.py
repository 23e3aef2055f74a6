"""The dialogs that take a new article, and that change a pasted one."""

from uuid import uuid4

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from headgen.article.formats.markup import is_html, link_in
from headgen.article.reading import MAX_FILE_BYTES, read_article
from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS
from headgen.ui import links
from headgen.ui.browser import message
from headgen.ui.workbench import MAX_PASTED, Workbench, workbench

_TAKES = {"en": "English or Hindi", "hi": "Hindi"}
_REFUSAL, _REFUSED_FILES = "paste refusal", "files refused"


def paste_button(bench: Workbench) -> None:
    if st.button("Paste an article", type="primary", icon=":material/content_paste:"):
        _paste(bench, uuid4().hex)


def amend_button(bench: Workbench) -> None:
    if st.button("Amend", type="tertiary", help="Change this article’s text or its reference."):
        _amend(bench, uuid4().hex)


@st.dialog("Paste an article", width="medium")
def _paste(bench: Workbench, form: str) -> None:
    """`form` is new at each opening, so that no field holds what it was last given."""
    if len(bench.pasted) == MAX_PASTED:
        oldest = bench.label(next(iter(bench.pasted)))
        message(f"The last {MAX_PASTED} articles are kept, so a new one drops “{oldest}”.")
    with st.form(form, border=False):
        text = _text_field(bench, "")
        file = st.file_uploader(
            "Or a file: Word, PDF, e-mail, subtitles, a saved web page, Markdown or text",
            key=f"{form} file {st.session_state.setdefault(_REFUSED_FILES, 0)}",
            max_upload_size=MAX_FILE_BYTES // 10**6,
        )
        reference = _reference_field("")
        submitted = st.form_submit_button("Write the headline", type="primary")
    if refusal := st.session_state.pop(_REFUSAL, ""):
        message(refusal)
    if submitted and file and text.strip():
        message("There is both text and a file. Remove one of them.")
    elif submitted:
        try:
            bench.paste(_read(file) if file else _typed(text), reference)
        except HeadgenError as error:
            st.session_state[_REFUSAL] = str(error)
            st.session_state[_REFUSED_FILES] += 1  # an empty field, for the next try
            st.rerun(scope="fragment")
        _show(bench)


@st.dialog("Amend the article", width="medium")
def _amend(bench: Workbench, form: str) -> None:
    with st.form(form, border=False):
        # A saved page is too much for a text box, and stays as it is.
        text = bench.text if is_html(bench.text) else _text_field(bench, bench.text)
        reference = _reference_field(bench.given.reference)
        submitted = st.form_submit_button("Write the headline", type="primary")
    if submitted:
        try:
            bench.amend(_typed(text), reference)
        except HeadgenError as error:
            message(str(error))
        else:
            _show(bench)


def _show(bench: Workbench) -> None:
    if bench.language != "hi" == bench.article.language:
        workbench("hi").paste(bench.text, bench.given.reference)
    st.rerun()


def _text_field(bench: Workbench, text: str) -> str:
    or_link = ", or a link" if links.may_fetch() else ""
    return st.text_area(
        "Article text",
        text,
        height=260,
        placeholder=f"The story in {_TAKES[bench.language]}, or its whole page as copied{or_link}.",
        label_visibility="collapsed",
    )


def _reference_field(reference: str) -> str:
    return st.text_input(
        "Reference headline (optional)",
        reference,
        max_chars=int(MAX_CHARS.high),
        placeholder="To compare with. A headline above the story is found without this.",
    )


def _typed(text: str) -> str:
    link = link_in(text)
    return links.fetch(link) if link else text


def _read(file: UploadedFile) -> str:
    file.seek(0)
    return read_article(file, file.name)
