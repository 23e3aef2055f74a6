"""The visitor's choices among the views of a scorecard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from headgen.evaluation.scorecard import Scorecard


@dataclass(frozen=True)
class Focus:
    card: Scorecard
    metric: str
    baseline: str
    key: str  # begins the keys of the page's widgets


def choose(
    label: str,
    options: Sequence[str],
    key: str,
    default: str = "",
    label_of: Callable[[str], str] = str,
    width: int = 320,
) -> str:
    """A list whose choice outlasts a change of view, page or corpus while it is on offer."""
    if st.session_state.get(key) not in options:
        st.session_state[key] = default or options[0]
    return st.selectbox(
        label, options, format_func=label_of, key=key, width=width, persist_state="session"
    )


def open_articles(key: str, system: str, metric: str | None = None) -> None:
    st.session_state.update({f"{key} view": "Articles", f"{key} system": system})
    if metric:
        st.session_state[f"{key} metric"] = metric
