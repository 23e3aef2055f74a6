"""The visitor's choices among the views of a scorecard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard
from headgen.figures.scores import short_labels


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


def choose_system(
    label: str, card: Scorecard, names: Sequence[str], key: str, default: str = ""
) -> str:
    return choose(label, names, key, default, short_labels(card, 40).__getitem__, 340)


def switch(
    label: str, options: Sequence[str], key: str, label_of: Callable[[str], str] = str
) -> str:
    """A row of buttons. It returns to the first when its choice is no longer on offer."""
    if st.session_state.get(key) not in options:
        st.session_state[key] = options[0]
    chosen = st.segmented_control(
        label,
        options,
        format_func=label_of,
        key=key,
        required=True,
        label_visibility="collapsed",
        persist_state="session",
    )
    return chosen or options[0]


def metric_label(metric: str) -> str:
    return METRICS[metric].label


def open_picked(card: Scorecard, key: str, picked: str) -> None:
    """A pick that is a system's index, and perhaps a metric, opens that system's articles."""
    index, _, metric = picked.partition(" ")
    if index.isdecimal() and int(index) < len(card.names):
        st.session_state.update(
            {f"{key} view": "Articles", f"{key} system": card.names[int(index)]}
        )
        if metric:
            st.session_state[f"{key} metric"] = metric
