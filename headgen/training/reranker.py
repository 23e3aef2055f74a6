"""Fit the hybrid's reranker: ridge regression on how an article's candidates differ in ROUGE."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from headgen.article import Article
from headgen.article.census import stems
from headgen.core.limit import Limit
from headgen.realizers.hybrid.drafting import Drafting
from headgen.realizers.hybrid.params import HybridParams
from headgen.realizers.hybrid.rerank import NAMES, describe
from headgen.selectors.selection import Selection

_RIDGE = 5.0
_CONTENDERS = 20


def fit_reranker(examples: Iterable[tuple[Article, Selection, Sequence[str]]]) -> dict[str, float]:
    """Weights in units of salience, which is the scale of the grammar's costs."""
    tables = []
    for article, selection, references in examples:
        drafting = Drafting(article, selection, Limit(), HybridParams())
        found = drafting.candidates(drafting.first_choice)
        if found:
            rows = describe(found, drafting.grammar)
            recalls = [_recall(candidate.text, references) for candidate in found]
            order = np.argsort([candidate.cost for candidate in found] - rows[:, 0], kind="stable")
            table = np.column_stack([recalls, rows])[order[:_CONTENDERS]]
            tables.append(table - table.mean(axis=0))
    targets, rows = np.hsplit(np.vstack(tables), [1])
    weights = np.linalg.solve(rows.T @ rows + _RIDGE * np.eye(len(NAMES)), rows.T @ targets).ravel()
    content = (
        weights[0] + weights[NAMES.index("runs")] / 2
    )  # half of a headline's words are in runs
    return dict(zip(NAMES, (weights / content).round(3).tolist(), strict=True))


def _recall(headline: str, references: Sequence[str]) -> float:
    """Twice the recall of stems, plus that of their pairs."""
    own, others = stems(headline), [stems(reference) for reference in references]
    single = sum((Counter(own) & Counter(other)).total() for other in others)
    paired = sum((Counter(pairwise(own)) & Counter(pairwise(other))).total() for other in others)
    return (2 * single + paired) / max(sum(map(len, others)), 1)
