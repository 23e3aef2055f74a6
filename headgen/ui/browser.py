"""What Streamlit's own elements cannot do: plain messages, inline SVG, copying, a quiet URL."""

import time
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any

import streamlit as st


@cache
def asset(name: str) -> str:
    return (files("headgen.ui") / "assets" / name).read_text(encoding="utf-8")


@cache
def devanagari_font() -> str:
    """CSS that carries the font, since not every system has one."""
    font = b64encode((files("headgen.ui") / "assets" / "devanagari.woff2").read_bytes()).decode()
    return (
        '@font-face { font-family: "Headgen Devanagari"; unicode-range: U+900-97F, U+200C-200D; '
        f"src: url(data:font/woff2;base64,{font}); }}"
    )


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


def picked() -> str:
    """The `data-pick` of the element whose click caused this run, or ""."""
    return str(_script("pick", None, "hg-pick", on_picked_change=lambda: None).picked or "")


def _script(name: str, data: object, key: str, **callbacks: Any) -> Any:
    mount = st.components.v2.component(name, js=asset(f"{name}.js"), isolate_styles=False)
    return mount(data=data, key=key, **callbacks)
