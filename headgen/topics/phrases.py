"""Stage 1: the strings of words that shorten the corpus's description."""

import sys
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from math import log2

BREAK = ""  # stands for a token that is part of no term
LONGEST = 4  # words in a phrase
_ROUNDS = 2  # each joins pairs, so two reach four words


def words_of(tokens: Iterable[str], stop_words: Container[str]) -> list[str]:
    """Lower-case words, with a break for each stop word, number, mark or single character."""
    return [
        sys.intern(word)
        if len(word) > 1 and word not in stop_words and any(map(str.isalpha, word))
        else BREAK
        for word in map(str.lower, tokens)
    ]


def strings_at(words: Sequence[str], start: int) -> Iterator[str]:
    """The word at `start` and each longer string that it opens, up to a break."""
    string = ""
    for word in words[start : start + LONGEST]:
        if word == BREAK:
            return
        string = f"{string} {word}" if string else word
        yield string


def segment(words: Sequence[str], phrases: Container[str]) -> list[str]:
    """The terms of a document: from the left, the longest phrase or else the word."""
    terms, start = [], 0
    while start < len(words):
        term = words[start]
        for string in strings_at(words, start) if term else ():
            if string in phrases:
                term = sys.intern(string)
        terms.append(term)
        start += term.count(" ") + 1
    return terms


def find_phrases(documents: Sequence[Sequence[str]], min_documents: int) -> set[str]:
    """Join two neighbouring terms wherever that saves bits. A phrase counts once a document, so
    that one story cannot make it."""
    phrases: set[str] = set()
    for _ in range(_ROUNDS):
        counts: Counter[str] = Counter()
        pairs: Counter[tuple[str, str]] = Counter()
        for words in documents:
            terms = segment(words, phrases) if phrases else words
            counts.update(terms)
            pairs.update({pair for pair in pairwise(terms) if BREAK not in pair})
        total = counts.total()
        phrases |= {
            f"{left} {right}"
            for (left, right), both in pairs.items()
            if both >= min_documents and bits_saved(both, counts[left], counts[right], total) > 0
        }
    return phrases


def bits_saved(both: int, left: int, right: int, total: int) -> float:
    """The fall in a unigram code's length when a pair gets a symbol, less the cost of its entry
    in the lexicon: two terms and a count."""

    def bits(length: int, *counts: int) -> float:
        return length * log2(length) - sum(n * log2(n) for n in counts if n > 0)

    before = bits(total, left, right)
    after = bits(total - both, left - both, right - both, both)
    return before - after - 3 * log2(total)
