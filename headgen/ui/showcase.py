"""A sample on which a paper's realizer changes the meaning, so that a check can be seen at work."""

import streamlit as st

from headgen.core.limit import MAX_CHARS
from headgen.settings import Settings
from headgen.ui import choices
from headgen.ui.workbench import workbench

SAMPLE = "coral"
SETTINGS = Settings.of("lead", "trimmer", max_chars=40)


def showcase_button() -> None:
    st.button(
        "See a check at work",
        type="tertiary",
        icon=":material/rule:",
        on_click=_open,
        help="Opens a sample from which Hedge Trimmer cuts the source of a claim.",
    )


def _open() -> None:
    workbench().source = SAMPLE
    choices.choose(choices.SELECTOR, SETTINGS.selector)
    choices.choose(choices.REALIZER, SETTINGS.realizer)
    own = choices.method_specs(SETTINGS.realizer).values()
    for spec in (choices.LIMIT_IN, *own):
        choices.choose(spec, spec.default)
    choices.choose(MAX_CHARS, SETTINGS.limit.chars)
    st.session_state["view"] = "Article"
