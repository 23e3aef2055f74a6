"""What the Studies page's views share."""

from html import escape
from urllib.parse import urlsplit

import streamlit as st

from headgen.ui import browser


def styles(*sheets: str) -> None:
    st.html(f"<style>{''.join(browser.asset(f'{sheet}.css') for sheet in sheets)}</style>")


def title(text: str) -> None:
    st.html(f'<h1 class="hg-study-title">{escape(text)}</h1>')


def base_url() -> str:
    """The dashboard's address, as this visitor reached it."""
    return (st.context.url or "").rstrip("/").removesuffix("/studies")


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def link_field(label: str, url: str, key: str, opens: bool = False) -> None:
    label, url = escape(label), escape(url)
    field = f'<input readonly aria-label="{label}" value="{url}">'
    buttons = f'<button data-copy="{url}">Copy</button>'
    if opens:
        buttons += f'<a href="{url}" target="_blank" rel="noreferrer">Open</a>'
    browser.markup(f'<b>{label}</b><div class="hg-link">{field}{buttons}</div>', key)


def qr_code(url: str) -> None:
    import segno

    drawn = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", title="The study's link")
    browser.markup(f'<div class="hg-qr">{drawn}</div>', "hg-qr")
