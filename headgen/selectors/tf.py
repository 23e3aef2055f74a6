"""TF (Barros et al., equation 3): a term weighs as much as it occurs."""

from collections import Counter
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
class TfParams(RankingParams):
    min_count: int = param(
        2, "Threshold", "A term must occur this often to be selected.", low=1, high=15
    )
    max_terms: int = param(20, "Most terms", "At most this many are selected.", low=1, high=60)


@dataclass(frozen=True)
class TfTrace:
    counts: Mapping[str, float]  # every term, most frequent first
    threshold: int


def select(article: Article, params: TfParams, trace: bool) -> Selection:
    sentences = article.parsed()
    counts = Counter(term for sentence in sentences for term in content_terms(sentence))
    frequent = {term: count for term, count in counts.items() if count >= params.min_count}
    record = TfTrace(heaviest(counts), params.min_count) if trace else None
    return rank_sentences(heaviest(frequent, params.max_terms), sentences, params, record)
