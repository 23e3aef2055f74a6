"""What lives in the visitor's session alone, and would go with it."""

import streamlit as st

from headgen.ui.workbench import workbenches

RUN, STUDY = "job", "study being written"  # their keys in the session


def unsaved_work() -> list[str]:
    """Not the Tour's prepared articles, which outlast a restart and which `deck.js` guards."""
    held = {
        "pasted articles": any(bench.pasted for bench in workbenches()),
        "edits": any(bench.has_edits for bench in workbenches()),
        "run": RUN in st.session_state,
        "unfinished study": STUDY in st.session_state,
    }
    return [name for name, is_held in held.items() if is_held]
