"""What Streamlit's own elements cannot do: plain messages, inline SVG, copying, a quiet URL."""

import time
from collections.abc import Mapping
from html import escape
from typing import Any

import streamlit as st

from headgen.ui.asset_files import asset as asset
from headgen.ui.asset_files import devanagari_font as devanagari_font


def message(text: str) -> None:
    """Streamlit's own messages read Markdown, which would garble a quoted "$" or "*"."""
    st.html(f'<div class="hg-message" role="alert">{escape(text)}</div>')


def markup(content: str, key: str) -> None:
    """Show our own escaped markup. `st.html` would strip SVG and could not work a button."""
    _script("markup", content, key)


def mirror_in_url(parameters: Mapping[str, str | None]) -> None:
    """Set or remove parameters without filling the Back button with every move of a slider."""
    # New data on every run, since a link to the current page clears the URL and changes nothing.
    _script("url", {"parameters": dict(parameters), "run": time.monotonic()}, "hg-url")


def warn_before_leaving(has_edits: bool) -> None:
    _script("unsaved", has_edits, "hg-unsaved")


def deck(data: Mapping[str, object]) -> None:
    """Show the tour's steps. The browser moves between them, and animates them, by itself."""
    _script("deck", dict(data), "hg-deck")


def picked() -> str:
    """The `data-pick` of the element whose click caused this run, or ""."""
    return str(_script("pick", None, "hg-pick", on_picked_change=lambda: None).picked or "")


def _script(name: str, data: object, key: str, **callbacks: Any) -> Any:
    mount = st.components.v2.component(name, js=asset(f"{name}.js"), isolate_styles=False)
    return mount(data=data, key=key, **callbacks)
