"""All that a rater sees: a welcome, one task at a time, and thanks."""

import re
from html import escape

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.studies import links, raters, store
from headgen.studies.names import MAX_NAME
from headgen.studies.study import Rater, Study
from headgen.studies.tasks import pending, tasks
from headgen.ui import browser
from headgen.ui.experiments.widgets import note
from headgen.ui.studies import widgets
from headgen.ui.studies.task_form import NOTICE, SAVED, submit_button, task_form


def rater_page(code: str) -> None:
    st.set_page_config("Rate headlines")
    st.html(f"<style>{browser.devanagari_font()}</style>")
    widgets.styles("page", "studies", "rater")
    try:
        study, closed = store.for_rater(code)
        token = _token(code)
        rater, answered = raters.progress(code, token)
    except HeadgenError as refusal:
        browser.message(str(refusal))
        return
    every = tasks(study, rater.id if rater else "")
    left = list(pending(every, answered))
    saved, notice = st.session_state.pop(SAVED, False), st.session_state.pop(NOTICE, "")
    if rater:
        st.session_state[_joined(code)] = token
    joined = st.session_state.get(_joined(code)) or st.context.cookies.get(_joined(code))
    _remember(code, token, bool(rater), screen=len(left))
    with st.container():
        if rater:
            _status(rater, len(every) - len(left), len(every), saved)
    with st.container():
        if not rater and joined == token:
            _removed(code, closed)
        elif closed or not left:
            widgets.title("This study has closed" if left else "Thank you")
            note(notice or "You can close this page. Every answer that you saved is kept.")
        elif rater:
            task_form(code, token, rater, left[0], notice)
        else:
            _welcome(study, code, token, len(every), notice)
    if rater:
        _own_link(code, token)


def _cookie(code: str) -> str:
    return f"headgen-rater-{code}"


def _joined(code: str) -> str:
    """Names the token that last rated here. The database keeps no trace of a removed rater."""
    return f"headgen-joined-{code}"


def _token(code: str) -> str:
    """From the rater's own link, or else this session or this browser. A newcomer gets one."""
    if linked := st.query_params.pop(links.RATER, ""):
        if raters.progress(code, linked)[0]:
            st.session_state[_cookie(code)] = linked
        else:
            st.session_state[NOTICE] = (
                "That link belongs to no rater. It may be incomplete, or the organiser may have "
                "removed its rater."
            )
    kept = st.context.cookies.get(_cookie(code), "")
    fresh = kept if re.fullmatch(r"[0-9a-f]{32}", kept) else store.new_token()
    return str(st.session_state.setdefault(_cookie(code), fresh))


def _remember(code: str, token: str, has_joined: bool, screen: int) -> None:
    cookies = [_cookie(code), _joined(code)] if has_joined else [_cookie(code)]
    data = {"cookies": cookies, "token": token, "parameter": links.RATER, "screen": screen}
    browser.script("rater", data, "hg-rater")


def _start_afresh(code: str) -> None:
    st.session_state[_cookie(code)] = store.new_token()


def _removed(code: str, closed: bool) -> None:
    widgets.title("You are no longer in this study")
    note("The organiser has removed you, and your answers. Ask them before you rate again.")
    if not closed:
        st.button("Start as a new rater", on_click=_start_afresh, args=(code,))


def _status(rater: Rater, done: int, total: int, saved: bool) -> None:
    tick = "<i>✓ Saved</i>" if saved else ""
    st.html(
        f'<div class="hg-status" role="status"><span>Rating as {escape(rater.name)}</span>'
        f"<b>{tick} {done:,} of {total:,} done</b></div>"
        f'<div class="hg-meter" style="--done:{done / total:.1%}"></div>'
    )


def _welcome(study: Study, code: str, token: str, screens: int, notice: str) -> None:
    def join() -> None:
        try:
            raters.join(code, st.session_state["rater name"], token)
        except HeadgenError as refusal:
            st.session_state[NOTICE] = str(refusal)

    widgets.title(study.title)
    note(f"{study.design.help} You are not told who or what wrote them.")
    note(f"Screens: {screens:,}. Stop whenever you like, and open this link again to go on.")
    with st.form("welcome", border=False):
        st.text_input("Your name", max_chars=MAX_NAME, key="rater name")
        submit_button("Start", join, notice)
    note("The organiser sees your name and answers. Other raters do not.")
    with st.expander("Invite others with a QR code"):
        widgets.qr_code(links.invitation(widgets.base_url(), code))


def _own_link(code: str, token: str) -> None:
    with st.expander("Another device, or not you?"):
        own = links.personal(widgets.base_url(), code, token)
        widgets.link_field("Your own link", own, "hg-own-link")
        note("It goes on where you stopped, in any browser. Copy it before you hand this one over.")
        st.button("Let someone else rate here", on_click=_start_afresh, args=(code,))
