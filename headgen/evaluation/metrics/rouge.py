"""ROUGE (Lin 2004), with rouge-score's longest common subsequence.

Its own scorer keeps the best reference, where ROUGE-1.5.5 pools them, so the counts are added here.
"""

from collections import Counter
from functools import cache
from types import SimpleNamespace
from typing import Any

from headgen.corpus import Row
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import Tokens, barros_tokens, duc_tokens

ORDERS = ("1", "2", "3", "4", "L")
KINDS = ("recall", "precision", "f")
NLG_EVAL_BETA = 1.2


def duc_rouge(headline: str, row: Row) -> list[float]:
    """Each of `KINDS` for each of `ORDERS` in turn, as ROUGE-1.5.5 gives with `-m -b 75`."""
    words, references = duc_tokens(headline), [duc_tokens(text) for text in row.references]
    counts = [ngram_counts(words, references, n) for n in (1, 2, 3, 4)]
    counts.append((sum(_lcs_length(words, other) for other in references), *counts[0][1:]))
    scores = []
    for matches, theirs, ours in counts:
        recall, precision = matches / max(theirs, 1), matches / max(ours, 1)
        scores += [recall, precision, _f_measure(recall, precision)]
    return scores


def nlg_eval_rouge_l(headline: str, row: Row) -> list[float]:
    """The best recall and the best precision may come from different references."""
    words, references = barros_tokens(headline), [barros_tokens(text) for text in row.references]
    common = [(_lcs_length(words, other), len(other)) for other in references]
    recall = max(length / max(size, 1) for length, size in common)
    precision = max(length for length, _ in common) / max(len(words), 1)
    return [_f_measure(recall, precision, NLG_EVAL_BETA)]


def _f_measure(recall: float, precision: float, beta: float = 1) -> float:
    return (1 + beta**2) * recall * precision / (recall + beta**2 * precision) if recall else 0.0


def ngram_counts(words: Tokens, references: list[Tokens], n: int) -> tuple[int, int, int]:
    """Matches, n-grams of the references and n-grams of the headline, summed over references."""
    ours, theirs = _ngrams(words, n), [_ngrams(reference, n) for reference in references]
    matches = sum(min(ours[g], other[g]) for other in theirs for g in ours.keys() & other.keys())
    return matches, sum(other.total() for other in theirs), ours.total() * len(theirs)


@text_cache
def _ngrams(words: Tokens, n: int) -> Counter[Tokens]:
    return Counter(words[start : start + n] for start in range(len(words) - n + 1))


def _lcs_length(one: Tokens, other: Tokens) -> int:
    shared = set(one) & set(other)  # no other word can be in the subsequence
    ours, theirs = ([word for word in words if word in shared] for words in (one, other))
    recall: float = _subsequence_scorer().score(theirs, ours)["rougeL"].recall
    return round(recall * len(theirs))


@cache
def _subsequence_scorer() -> Any:
    """It is given words, so its tokenizer has nothing to do."""
    from rouge_score.rouge_scorer import RougeScorer

    return RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=list))
