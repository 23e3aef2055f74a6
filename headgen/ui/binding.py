"""Arguments for a widget that shows a value kept elsewhere, and hands a change to `apply`.

A value set through `st.session_state` is sent once, and a widget in a closed popover misses it:
it later sends back its default, or what it last held, as the visitor's choice. So here the value
is the widget's default, and a value that changed elsewhere gets a new widget.
"""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

Apply = Callable[[Any], None]


def showing(key: str, value: object, apply: Apply) -> dict[str, Any]:
    """For a slider, a toggle or a text field."""
    return {"value": value, **_following(key, value, apply)}


def lighting(key: str, value: object, apply: Apply) -> dict[str, Any]:
    """For pills, a segmented control or a multiselect."""
    return {"default": value, **_following(key, value, apply)}


def listing(key: str, options: Sequence[object], value: object, apply: Apply) -> dict[str, Any]:
    """For a selectbox or radio buttons."""
    return {"options": options, "index": options.index(value), **_following(key, value, apply)}


def _following(name: str, value: object, apply: Apply) -> dict[str, Any]:
    keys: dict[str, str] = st.session_state.setdefault("widget keys", {})
    if _unordered(st.session_state.get(keys.get(name, name), value)) != _unordered(value):
        st.session_state["widgets replaced"] = count = (
            st.session_state.get("widgets replaced", 0) + 1
        )
        keys[name] = f"{name} #{count}"
    key = keys.get(name, name)
    return {"key": key, "on_change": lambda: apply(st.session_state[key])}


def _unordered(value: object) -> object:
    return set(value) if isinstance(value, list) else value
