"""TF-ISF (Barros et al., equation 2): f(t, s) * log(N / n(t)) for term t in sentence s.

The paper does not say how a term's values in several sentences become one, so that is a parameter.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from headgen.article import Article
from headgen.core.params import param
from headgen.selectors.selection import (
    RankingParams,
    Selection,
    content_terms,
    heaviest,
    rank_sentences,
)


@dataclass(frozen=True)
class TfIsfParams(RankingParams):
    min_share: float = param(
        0.5,
        "Threshold",
        "A term must reach this share of the best term's score to be selected.",
        low=0.0,
        high=1.0,
        step=0.05,
    )
    max_terms: int = param(20, "Most terms", "At most this many are selected.", low=1, high=60)
    combine: str = param(
        "sum",
        "Across sentences",
        "Add up a term's scores in all sentences, or take its highest.",
        choices=("sum", "max"),
    )


@dataclass(frozen=True)
class TfIsfTrace:
    cells: Mapping[str, Mapping[int, float]]  # term -> sentence index -> equation 2
    scores: Mapping[str, float]  # every term, best first
    threshold: float
    sentence_count: int


def select(article: Article, params: TfIsfParams, trace: bool) -> Selection:
    sentences = article.parsed()
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for sentence in sentences:
        for term in content_terms(sentence):
            counts[term][sentence.index] += 1
    cells = {
        term: {index: f * math.log(len(sentences) / len(where)) for index, f in where.items()}
        for term, where in counts.items()
    }
    scores = {
        term: sum(row.values()) if params.combine == "sum" else max(row.values())
        for term, row in cells.items()
    }
    threshold = params.min_share * max(scores.values(), default=0.0)
    significant = {term: score for term, score in scores.items() if score >= threshold}
    record = TfIsfTrace(cells, heaviest(scores), threshold, len(sentences)) if trace else None
    return rank_sentences(heaviest(significant, params.max_terms), sentences, params, record)
