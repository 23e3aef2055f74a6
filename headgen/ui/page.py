"""The frame of every page. A cold link skips streamlit_app.py, so each page opens it itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from headgen.article.spacy_pipeline import ensure_pipeline
from headgen.core.errors import HeadgenError
from headgen.ui import browser, choices, preloading
from headgen.ui.downloads import take_refusal
from headgen.ui.fetching import models_banner
from headgen.ui.launch import ask_no_outside_host
from headgen.ui.unsaved import unsaved_work

PAGES = {
    "Studio": "streamlit_app.py",
    "Compare": "pages/compare.py",
    "Hindi": "pages/hindi.py",
    "Results": "pages/results.py",
    "Experiments": "pages/experiments.py",
    "Studies": "pages/studies.py",
    "Tour": "pages/tour.py",
}


@contextmanager
def page(title: str) -> Iterator[None]:
    """Set the page up, and show a `HeadgenError` from its body as a plain message."""
    ask_no_outside_host()
    st.set_page_config(f"{title} · headgen", layout="wide", initial_sidebar_state=320)
    st.html(f"<style>{browser.devanagari_font()}{browser.asset('page.css')}</style>")
    with st.container(horizontal=True, vertical_alignment="center", key="hg-navigation"):
        st.html('<div class="hg-brand">headgen</div>', width="content")
        for label, script in PAGES.items():
            st.page_link(script, label=label)
    # A new session starts from the URL as it was opened, not as it has since been mirrored.
    if (held := browser.keep("settings", urlencode(choices.changed()))) is not None:
        choices.choose_all(dict(parse_qsl(held)))
    browser.mirror_in_url(choices.url_parameters())
    browser.ignore_double_clicks()
    try:
        models_banner()
        yield
    except HeadgenError as error:
        browser.message(str(error))
    browser.watch_session(unsaved_work(), take_refusal())
    preloading.start()


@contextmanager
def analysing(status: DeltaGenerator, doing: str = "Reading the article…") -> Iterator[None]:
    """Wrap work that parses. `status` shows the first start's download, and any long wait."""

    def progress(done: float, text: str) -> None:
        status.progress(done, text, width=420)

    try:
        ensure_pipeline(progress)
        with status, st.spinner(doing, show_time=True):
            preloading.wait_for_imports()
            yield
    finally:
        status.empty()
