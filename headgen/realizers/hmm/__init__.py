"""HMM Hedge (Dorr et al., section 3.1): the story is a headline sent through a noisy channel."""

from headgen.realizers.hmm.decoding import HmmTrace
from headgen.realizers.hmm.english import realize
from headgen.realizers.hmm.params import HmmParams

__all__ = ["HmmParams", "HmmTrace", "realize"]
