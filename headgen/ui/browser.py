"""What Streamlit's own elements cannot do: plain messages, inline SVG, copying, a quiet URL."""

import time
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any
from uuid import uuid4

import streamlit as st

from headgen.figures.font import devanagari_font as devanagari_font
from headgen.ui.asset_files import asset as asset

ONCE = "hg-once"


def message(text: str) -> None:
    """Streamlit's own messages read Markdown, which would garble a quoted "$" or "*"."""
    st.html(f'<div class="hg-message" role="alert">{escape(text)}</div>')


def markup(content: str, key: str) -> None:
    """Show our own escaped markup. `st.html` would strip SVG and could not work a button."""
    script("markup", content, key)


def mirror_in_url(parameters: Mapping[str, str | None], owner: str = "settings") -> None:
    """Set or remove parameters without filling the Back button with every move of a slider."""
    # New data on every run, since a link to the current page clears the URL and changes nothing.
    script("url", {"parameters": dict(parameters), "run": time.monotonic()}, f"hg-url-{owner}")


def keep(name: str, text: str) -> str | None:
    """Have the tab hold `text`. Gives, once, what it held when the server lost its session."""
    returned = f"{name} returned" in st.session_state
    data = {"name": name, "text": text, "session": _session_id(), "returned": returned}
    held = script("kept", data, f"hg-kept-{name}", on_text_change=lambda: None).text
    if returned or held is None:
        return None
    st.session_state[f"{name} returned"] = True
    return str(held)


def watch_session(unsaved: Sequence[str], refusal: str) -> None:
    """Guard the `unsaved` work, and tell of its loss or of a download's `refusal`."""
    data = {
        "session": _session_id(),
        "unsaved": unsaved,
        "refusal": refusal,
        "run": time.monotonic(),
    }
    script("session", data, "hg-session", on_failed_change=lambda: None)


def ignore_double_clicks() -> None:
    """On buttons whose key begins with `ONCE`."""
    script("once", None, "hg-clicks")


def deck(data: Mapping[str, object]) -> None:
    """Show the tour's steps. The browser moves between them, and animates them, by itself."""
    script("deck", dict(data), "hg-deck")


def focus(field: str, text: str | None) -> None:
    """Put the cursor in the field with this CSS selector when it shows `text`, if that is given."""
    data = None if text is None else {"field": field, "text": text, "run": time.monotonic()}
    script("focus", data, "hg-focus")


def picked() -> str:
    """The `data-pick` of the element whose click caused this run, or ""."""
    return str(script("pick", None, "hg-pick", on_picked_change=lambda: None).picked or "")


def script(name: str, data: object, key: str, **callbacks: Any) -> Any:
    """Run `assets/<name>.js` on `data`, whenever that changes."""
    mount = st.components.v2.component(name, js=asset(f"{name}.js"), isolate_styles=False)
    return mount(data=data, key=key, **callbacks)


def _session_id() -> str:
    """By which the browser can tell that the server has begun afresh."""
    return str(st.session_state.setdefault("session id", uuid4().hex))
