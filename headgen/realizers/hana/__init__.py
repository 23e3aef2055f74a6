"""HanaNLG (Barros et al., section 3.3): over-generate sentences from verb frames, then rank."""

from headgen.realizers.hana.algorithm import HanaTrace, realize
from headgen.realizers.hana.params import HanaParams

__all__ = ["HanaParams", "HanaTrace", "realize"]
