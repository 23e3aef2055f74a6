"""Experiments: your own corpus, other systems' outputs and parameter sweeps."""

from headgen.ui.experiments.run_panel import show_run
from headgen.ui.experiments.setup_panel import SCORES, SETUP, choose_view, current_job, setup_panel
from headgen.ui.page import page

with page("Experiments"):
    if (view := choose_view()) != SETUP and (job := current_job()):
        show_run(job, scores=view == SCORES)
    else:
        setup_panel()
