"""Every download button. Its file is written at the click, so it is never out of date."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from headgen.core.errors import HeadgenError

_REFUSALS = "download refusals"


def download_button(
    label: str, write: Callable[[], str | bytes], name: str, media_type: str, **options: Any
) -> None:
    """`write` runs in another thread, which has no session."""
    refusals: list[str] = st.session_state.setdefault(_REFUSALS, [])

    def written() -> str | bytes:
        try:
            return write()
        except HeadgenError as refusal:
            refusals.append(str(refusal))  # Streamlit says only that it failed
            raise

    options = {"on_click": "ignore", "icon": ":material/download:", **options}
    st.download_button(label, written, name, media_type, **options)


def take_refusal() -> str:
    """Why the last file was not written, once. `session.js` has the page run again to ask."""
    refusals: list[str] = st.session_state.get(_REFUSALS, [])
    return refusals.pop() if refusals else ""
