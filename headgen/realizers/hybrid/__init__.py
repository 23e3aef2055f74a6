"""The fast realizer: a search over parses for a true headline, then a learned reranker."""

from headgen.realizers.hybrid.algorithm import HybridTrace, realize
from headgen.realizers.hybrid.params import HybridParams

__all__ = ["HybridParams", "HybridTrace", "realize"]
