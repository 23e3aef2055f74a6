"""What can be told of a headline without references."""

from headgen.corpus import Row
from headgen.evaluation.metrics.text_cache import text_cache
from headgen.evaluation.metrics.tokens import words


def surface(headline: str, row: Row) -> list[float]:
    """Words between spaces, characters, and the share of its words that the article lacks."""
    own, known = words(headline), _vocabulary(row.text)
    novel = sum(word not in known for word in own) / max(len(own), 1)
    return [len(headline.split()), len(headline), novel]


@text_cache
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(words(text))
