"""The Tour page's controls, and its steps."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from operator import setitem

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.evaluation import shipped
from headgen.figures.line_up import realizers_beside
from headgen.figures.scores import label_of
from headgen.realizers import DEFAULT_REALIZER
from headgen.selectors import DEFAULT_SELECTOR
from headgen.ui import browser, choices
from headgen.ui.binding import listing
from headgen.ui.controls import listed
from headgen.ui.downloads import download_button
from headgen.ui.results.state import switch
from headgen.ui.tour import prepared
from headgen.ui.tour.presenter import CORPUS, Presenter, presenter
from headgen.ui.tour.script import slides
from headgen.ui.tour.short import short_slides
from headgen.ui.tour.slide import Slide, deck_markup
from headgen.ui.workbench import workbench

_LENGTHS, _LENGTH = ("short", "long"), "tour length"
_REFUSAL, _UPLOADS, _DECK = "tour refusal", "tour uploads", "tour deck"


def length_switch() -> str:
    """Gives "short" or "long". The choice is in the link, as `tour`."""
    st.session_state.setdefault(_LENGTH, st.query_params.get("tour"))
    length = switch("Length", _LENGTHS, _LENGTH, str.capitalize)
    browser.mirror_in_url({"tour": None if length == _LENGTHS[0] else length}, "tour")
    return length


def options_popover() -> str:
    """Choose the selector and the results. Gives the corpus."""
    names = shipped.available()
    corpus: str = st.session_state.get(CORPUS) or names[0]
    with st.popover("Options", key="tour options"):
        st.selectbox("Selector", format_func=label_of, width=320, **listed(choices.SELECTOR))
        labels = {name: f"{c.label} ({c.role})" for name, c in shipped.CORPORA.items()}
        bound = listing("tour results", names, corpus, partial(setitem, st.session_state, CORPUS))
        st.selectbox("Results from", format_func=labels.__getitem__, width=320, **bound)
        st.caption("Each method’s parameters are those set in the Studio.")
    return corpus


def prepared_popover() -> None:
    own = presenter()
    _guarded(partial(_keep_through_restarts, own))()
    with st.popover("Prepared", key="tour prepared"), st.container(width=440):
        if refusal := st.session_state.pop(_REFUSAL, ""):
            browser.message(refusal)
        for article in own.prepared:
            # A key names the article, so that a late click cannot reach the next one.
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(f'<div class="hg-prepared">{escape(article.name)}</div>')
                show, remove = _guarded(partial(own.show, article)), partial(own.remove, article)
                st.button("Show", f"show {id(article)}", on_click=show)
                st.button(
                    "Remove", f"{browser.ONCE} {id(article)}", on_click=remove, type="tertiary"
                )
        with st.form("prepare", clear_on_submit=True, border=False):
            st.text_input("Name (optional)", max_chars=prepared.MAX_NAME, key="tour name")
            add = _guarded(lambda: own.add_current(st.session_state["tour name"]))
            st.form_submit_button("Add this article and its settings", on_click=add)
        download_button(
            "Save to a file",
            lambda: prepared.to_bytes(own.prepared),
            "headgen-tour.json",
            "application/json",
            on_click=partial(setattr, own, "saved", list(own.prepared)),
            disabled=not own.prepared,
        )
        key = f"tour file {st.session_state.setdefault(_UPLOADS, 0)}"
        st.file_uploader(
            "Open a saved file",
            "json",
            key=key,
            on_change=_guarded(partial(_open, key)),
            max_upload_size=prepared.MAX_MEGABYTES,
        )


def reset_buttons() -> None:
    own = presenter()
    st.button("Reset", on_click=own.reset, icon=":material/restart_alt:")
    if own.before_resets:
        st.button(
            "Undo reset",
            f"{browser.ONCE} undo",
            on_click=own.undo_reset,
            type="tertiary",
            icon=":material/undo:",
        )


def short_deck() -> str:
    bench, settings = workbench(), choices.settings_of(DEFAULT_SELECTOR, DEFAULT_REALIZER)
    return _built(short_slides, bench.article, settings, bench.is_fictional)


def long_deck(corpus: str) -> str:
    bench, settings = workbench(), choices.current_settings()
    grid = [choices.settings_of(settings.selector, r) for r in realizers_beside(settings.realizer)]
    return _built(slides, bench.article, grid, corpus, bench.reference, bench.is_fictional)


def show_deck(markup: str) -> None:
    """Another article or length, like a reset, begins a new showing from the first step."""
    own = presenter()
    showing = f"{own.restarts} {hash(workbench().text)} {st.session_state[_LENGTH]}"
    st.html(f"<style>{browser.asset('deck.css')}</style>")
    browser.deck({"markup": markup, "showing": showing, "unsaved": own.has_unsaved})


def _built(tell: Callable[..., Iterable[Slide]], *inputs: object) -> str:
    """Built again only when an input has changed."""
    if st.session_state.get(_DECK, (None,))[0] != inputs:
        st.session_state[_DECK] = inputs, deck_markup(list(tell(*inputs)))
    return str(st.session_state[_DECK][1])


def _open(key: str) -> None:
    st.session_state[_UPLOADS] += 1  # a new, empty field, so that a file can be opened twice
    if file := st.session_state[key]:
        articles = prepared.from_bytes(file.getvalue())
        presenter().add(articles)
        presenter().saved += articles


def _keep_through_restarts(own: Presenter) -> None:
    file = prepared.to_bytes(own.prepared).decode() if own.prepared else ""
    if held := browser.keep("prepared", file):
        own.add(prepared.from_bytes(held.encode()))


def _guarded(action: Callable[[], None]) -> Callable[[], None]:
    """A callback runs before the page, so its refusal is kept for the page to show."""

    def run() -> None:
        try:
            action()
        except HeadgenError as error:
            st.session_state[_REFUSAL] = str(error)

    return run
