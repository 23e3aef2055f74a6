"""Fetch a pasted link, if this dashboard is only its owner's."""

import streamlit as st

from headgen.article.fetching import fetch_article
from headgen.core.errors import HeadgenError
from headgen.ui.launch import LOCAL


def may_fetch() -> bool:
    """Behind a proxy it listens on loopback, but answers to another name."""
    names = set(st.get_option("server.allowedHosts") or ["*"])
    return st.get_option("server.address") in LOCAL and names <= set(LOCAL)


def fetch(link: str) -> str:
    if not may_fetch():
        raise HeadgenError(
            "This dashboard is open to other computers, so it fetches no links: a visitor could "
            "read pages of its network through it. Open the link and paste the story's text."
        )
    with st.spinner("Fetching the page…"):
        return fetch_article(link)
