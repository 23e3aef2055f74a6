"""How often and where each word occurs in a whole article, from plain tokens and with no parse."""

import re
from collections import Counter
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from headgen.article.analysis import Article
from headgen.core.remembering import remembered

_TOKEN = re.compile(r"(?:[^\W\d]\.){2,}|\w+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_STEM_LENGTH = 6  # so that "Cambodia" meets "Cambodian"


def stems(text: str) -> list[str]:
    return [_stem(token) for token in _TOKEN.findall(text)]


@lru_cache(maxsize=50_000)
def _stem(token: str) -> str:
    return _ENDING.sub("", token.lower().replace(".", ""))[:_STEM_LENGTH]


class Census:
    def __init__(self, article: Article) -> None:
        self.sentences = [stems(sentence.text) for sentence in article.sentences]
        self.stems = list(chain.from_iterable(self.sentences))
        self.counts = Counter(self.stems)

    @cached_property
    def pairs(self) -> Counter[tuple[str, str]]:
        return Counter(pairwise(self.stems))

    @cached_property
    def holders(self) -> dict[str, list[int]]:
        """The indices of the sentences that hold each stem."""
        found: dict[str, list[int]] = {}
        for index, sentence in enumerate(self.sentences):
            for stem in dict.fromkeys(sentence):
                found.setdefault(stem, []).append(index)
        return found


@remembered
def census(article: Article) -> Census:
    return Census(article)
