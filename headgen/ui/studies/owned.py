"""The studies that a visitor has made. Their browser keeps the list: the server lists none."""

import streamlit as st

from headgen.studies import links
from headgen.studies.store import Keys
from headgen.ui import browser
from headgen.ui.studies.widgets import base_url

Changes = dict[str, dict[str, str] | None]  # by code; None for a study that was deleted


def changes() -> Changes:
    made: Changes = st.session_state.setdefault("studies made", {})
    return made


def entry(keys: Keys, title: str) -> dict[str, str]:
    return {"title": title, "url": links.owners(base_url(), keys)}


def remember(code: str) -> None:
    """Only if it was made in this session, so that opening a link leaves no trace."""
    made = {code: changes()[code]} if code in changes() else {}
    browser.script("owned", {"changes": made, "listed": False}, "hg-remember")


def show() -> None:
    deleted = {code: None for code, study in changes().items() if study is None}
    browser.script("owned", {"changes": deleted, "listed": True}, "hg-owned")
