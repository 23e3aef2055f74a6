"""An editor's requests: words to keep, words to ban and a focus (Dorr et al., section 5)."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import log

from headgen.article import Article, Sentence, Word
from headgen.article.census import census, stems
from headgen.core.params import Params, param
from headgen.language.english.forms import lemmas
from headgen.language.language_model import story_model

_BONUS = 1.5
_COMMON = -7.0  # log probability in stories above which a word cannot carry a focus
_MOST_SENTENCES = 4


@dataclass(frozen=True)
class EditorParams(Params):
    keep: str = param("", "Words to keep", "Words of the article that the headline should have.")
    ban: str = param("", "Words to ban", "Words that the headline must not have, in any form.")
    focus: str = param("", "Focus", "A few words that steer the headline to one side of the story.")
    case: str = param(
        "sentence",
        "Case",
        "Capitals as in a sentence, or on each main word.",
        choices=("sentence", "title"),
    )


@dataclass(frozen=True)
class EditorRequests:
    keep: tuple[str, ...]
    ban: tuple[str, ...]
    focus: frozenset[str]  # stems

    @classmethod
    def of(cls, params: EditorParams) -> "EditorRequests":
        telling = (w for w in _words(params.focus) if story_model().log_prob([w]) < _COMMON)
        focus = frozenset(stems(" ".join(telling) or params.focus))
        return cls(_words(params.keep), _words(params.ban), focus)

    @property
    def stems(self) -> frozenset[str]:
        """Of the words to keep, and of the focus."""
        return self.focus.union(*map(stems, self.keep))

    def bans(self, text: str) -> bool:
        return bool(self.ban) and any(_matches(word, text) for word in self.ban)

    def bonus(self, word: Word) -> float:
        wanted = any(_matches(kept, word.text) for kept in self.keep) or self._in_focus(word.text)
        return _BONUS * wanted

    def granted(self, text: str) -> int:
        """How many of the requests a headline fulfils."""
        return sum(_matches(word, text) for word in self.keep) + self._in_focus(text)

    def sentences(self, article: Article) -> list[Sentence]:
        """Those, anywhere in the article, that hold most of the wanted words."""
        counted = census(article)
        held: dict[int, float] = {}
        for stem in sorted(self.stems):
            holders = counted.holders.get(stem, [])
            for index in holders:
                held[index] = held.get(index, 0.0) + 1 / log(1 + len(holders))
        best = sorted(held, key=lambda index: (-held[index], index))[:_MOST_SENTENCES]
        return [article.sentences[index] for index in best]

    def unmet(self, text: str) -> Iterator[str]:
        if missing := [word for word in self.keep if not _matches(word, text)]:
            yield f"No true headline within the limit keeps: {', '.join(missing)}."
        if self.focus and not self._in_focus(text):
            yield "No statement about the focus fits the limit, so the headline is a general one."

    def _in_focus(self, text: str) -> bool:
        return bool(self.focus) and not self.focus.isdisjoint(stems(text))


def _words(text: str) -> tuple[str, ...]:
    found: Iterable[str] = re.findall(r"\w+(?:\.\w+)*", text.lower())
    return tuple(dict.fromkeys(word.replace(".", "") for word in found))


@lru_cache(maxsize=4096)
def _matches(word: str, text: str) -> bool:
    return any(lemmas(word) & lemmas(other) for other in _words(text))
