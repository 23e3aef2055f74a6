"""Experiments: your own corpus, other systems' outputs and parameter sweeps."""

from headgen.ui.experiments.run_panel import show_run
from headgen.ui.experiments.setup_panel import RUN, choose_view, current_job, setup_panel
from headgen.ui.page import page

with page("Experiments"):
    if choose_view() == RUN and (job := current_job()):
        show_run(job)
    else:
        setup_panel()
