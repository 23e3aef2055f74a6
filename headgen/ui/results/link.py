"""The Results page's choices in its link."""

import streamlit as st

from headgen.evaluation.metrics import METRICS
from headgen.ui import browser

KEY = "results"  # begins the keys of the page's widgets
_LINKED = ("corpus", "metric", "view", "quality")


def follow_link() -> None:
    """A visitor starts from what their link names. A list drops what it does not offer."""
    given = {name: st.query_params[name] for name in _LINKED if name in st.query_params}
    if given.get("metric") not in METRICS:  # its list is not on every view
        given.pop("metric", None)
    for name, value in given.items():
        st.session_state.setdefault(f"{KEY} {name}", value)


def write_link(**defaults: str) -> None:
    """A choice that is at its default is left out."""
    chosen = {name: st.session_state.get(f"{KEY} {name}") for name in _LINKED}
    browser.mirror_in_url(
        {name: None if value == defaults[name] else value for name, value in chosen.items()},
        "results",
    )
