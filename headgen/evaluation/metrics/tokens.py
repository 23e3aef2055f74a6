"""How the metrics cut text into words."""

import re
from functools import lru_cache


@lru_cache(maxsize=1024)
def stemmed(text: str, size: int) -> tuple[str, ...]:
    text = " ".join(text.split()).encode()[:size].decode(errors="ignore")
    return tuple(map(_stem, words(text)))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    from nltk.stem.porter import PorterStemmer

    return word if len(word) <= 3 else str(PorterStemmer().stem(word))
