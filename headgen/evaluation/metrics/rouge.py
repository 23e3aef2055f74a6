"""ROUGE (Lin 2004) as ROUGE-1.5.5 computes it for DUC: cut, stemmed, references pooled."""

from collections import Counter
from functools import lru_cache

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.metrics.tokens import stemmed

DUC_BYTES = 75
ORDERS = ("1", "2", "3", "4", "L")
Tokens = tuple[str, ...]


def duc_counts(headline: str, row: Row) -> list[int]:
    """For each of `ORDERS`: matches, reference units and headline units, summed over references."""
    words = stemmed(headline, DUC_BYTES)
    references = [stemmed(reference, DUC_BYTES) for reference in row.references]
    counts = [count for n in (1, 2, 3, 4) for count in ngram_counts(words, references, n)]
    matches = sum(lcs_length(words, reference) for reference in references)
    return [*counts, matches, *counts[1:3]]


def ngram_counts(words: Tokens, references: list[Tokens], n: int) -> tuple[int, int, int]:
    ours, theirs = _ngrams(words, n), [_ngrams(reference, n) for reference in references]
    matches = sum(min(ours[g], other[g]) for other in theirs for g in ours.keys() & other.keys())
    return matches, sum(other.total() for other in theirs), ours.total() * len(theirs)


def lcs_length(one: Tokens, other: Tokens) -> int:
    from rouge_score.rouge_scorer import _lcs_table

    shared = set(one) & set(other)  # no other word can be in the subsequence
    table = _lcs_table([w for w in one if w in shared], [w for w in other if w in shared])
    return int(table[-1][-1])


def ratio(counts: Array, order: str, kind: str) -> Array:
    """Each article's "recall", "precision" or "f" from its counts. Nothing to count gives 0."""
    start = 3 * ORDERS.index(order)
    matches, theirs, ours = (counts[..., start + i, None] for i in range(3))
    total = {"recall": theirs, "precision": ours, "f": (theirs + ours) / 2}[kind]
    return np.asarray(matches / np.maximum(total, 0.5))


@lru_cache(maxsize=1024)
def _ngrams(words: Tokens, n: int) -> Counter[Tokens]:
    from rouge_score.rouge_scorer import _create_ngrams

    return Counter(_create_ngrams(words, n))
