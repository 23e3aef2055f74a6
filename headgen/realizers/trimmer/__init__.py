"""Hedge Trimmer (Dorr et al., section 3.2): delete constituents until the sentence fits."""

from headgen.realizers.trimmer.algorithm import TrimmerParams, realize, trim
from headgen.realizers.trimmer.draft import Step, TrimmerTrace

__all__ = ["Step", "TrimmerParams", "TrimmerTrace", "realize", "trim"]
