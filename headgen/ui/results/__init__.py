"""The views of a scorecard, which the Results and Experiments pages share."""

from headgen.evaluation.texts import Texts
from headgen.ui.results.views import results_views

__all__ = ["Texts", "results_views"]
