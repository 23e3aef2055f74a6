"""Write the Studio's headline, even if the chosen realizer cannot."""

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.realizers import STAND_IN
from headgen.ui.choices import METHODS, current_settings, settings_of
from headgen.ui.page import analysing
from headgen.ui.workbench import Work, workbench


def current_work() -> tuple[Work, str]:
    """The chosen pairing's work and "", or else the stand-in's and the reason."""
    bench, settings = workbench(), current_settings()
    label = METHODS[settings.realizer].label
    with analysing(st.empty(), f"{label} is writing the headline…"):
        try:
            return bench.work(settings), ""
        except HeadgenError as refusal:
            work = bench.work(settings_of(settings.selector, STAND_IN))
            return work, f"{METHODS[STAND_IN].label} stands in for {label}. {refusal}"
