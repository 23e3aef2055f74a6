"""Count which words end a noun phrase, and which pairs hold together."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log

from headgen.language.hindi.function_words import FUNCTION_WORDS, POSTPOSITIONS

_LEAST_WORD, _LEAST_PAIR = 10, 5  # occurrences of a word, and stories that have a pair


def boundary_rows(stories: Sequence[Sequence[str]]) -> dict[str, str]:
    words = Counter(key for story in stories for key in story)
    pairs = Counter(pair for story in stories for pair in pairwise(story))
    spread = Counter(pair for story in stories for pair in set(pairwise(story)))
    rows = {}
    for word, count in words.items():
        if count >= _LEAST_WORD and word not in FUNCTION_WORDS:
            cases = sum(pairs[word, case] for case in POSTPOSITIONS)
            rows[word] = f"{pairs[word, 'ने'] / count:.2f}\t{cases / count:.2f}"
    total = words.total()
    for (left, right), count in pairs.items():
        if spread[left, right] >= _LEAST_PAIR and left in rows and right in rows:
            rows[f"{left} {right}"] = f"{log(count * total / words[left] / words[right]):.1f}"
    return rows
