"""The whole phrases that can fill a slot, at each length, and what their words are worth."""

from math import log

from headgen.article import Article, Word
from headgen.article.phrases import SUBJECTS
from headgen.article.words import TIME_TYPES
from headgen.core.limit import Limit
from headgen.realizers.hana.frames import added
from headgen.realizers.hana.models import models_of
from headgen.realizers.hana.needs import is_needed, is_noise
from headgen.realizers.hana.options import Option, frontier, joined, optional
from headgen.realizers.hana.params import HanaParams
from headgen.selectors.selection import Selection

# What a word is worth, and what an omission costs. Set on DUC-2003.
_ANY_WORD = 0.3
_FUNCTION_WORD = 0.4  # a preposition or "to"
_REPEATED = 0.5  # times the logarithm of its count
_IN_LEAD = 0.6
_OF = 0.6  # leaving out an "of" phrase
_COMPOUND = 0.3  # leaving out part of a compound noun
_BARE_NOUN = 1.0  # leaving a noun with none of its modifiers

_NAME_PARTICLES = frozenset("al bin da de del della di du el la le van von".split())


class Phrasebook:
    def __init__(
        self, article: Article, selection: Selection, limit: Limit, params: HanaParams
    ) -> None:
        self._selection, self._limit, self._params = selection, limit, params
        self._text = article.text
        self._counts = models_of(article).lemma_counts
        self._lead = {word.lemma for word in article.sentences[0].words}
        self._phrases: dict[Word, list[Option[Word]]] = {}
        self.room = (limit.chars + 1) * limit.words

    def worth(self, word: Word) -> float:
        """Selected terms first, then what the article repeats or opens with."""
        if word.is_punct or word.entity in TIME_TYPES or word.pos in ("PRON", "AUX", "DET"):
            return 0.0
        if not word.is_content and word.pos != "NUM":
            return _FUNCTION_WORD if word.pos in ("ADP", "PART") else 0.05
        if word.pos == "ADV" or word.lemma == "say":
            return 0.1
        return (
            _ANY_WORD
            + self._params.term_weight * self._selection.weight(word)
            + _REPEATED * log(self._counts[word.lemma] or 1)
            + _IN_LEAD * self._params.lead_weight * (word.lemma in self._lead)
        )

    def verbatim(self, *words: Word) -> list[Option[Word]]:
        return [(sum(map(self._size, words)), sum(map(self.worth, words)), words)]

    def _size(self, word: Word) -> int:
        """The share of the characters or of the words allowed, whichever is more, out of `room`."""
        if word.leans_left or (word.opens and word.tag == "$"):
            return len(word.text) * self._limit.words
        return max((len(word.text) + 1) * self._limit.words, self._limit.chars + 1)

    def phrases(self, head: Word) -> list[Option[Word]]:
        """The head with all that it needs, and any of its other dependents."""
        if head not in self._phrases:
            given = _given_names(head)
            parts = [
                self._head(head, given) if word is head else self._dependent(word, head)
                for word in sorted([head, *head.children], key=lambda word: word.index)
                if word is head or not (is_noise(word) or word in given)
            ]
            names = [p for c in head.children if _names(c, head) for p in self.phrases(c)]
            bare = _BARE_NOUN * (head.pos == "NOUN" and len(parts) > 1)
            own = [(n, w - bare * (len(p) == 1), p) for n, w, p in joined(parts, self.room)]
            self._phrases[head] = frontier(own + names)
        return self._phrases[head]

    def _head(self, head: Word, given: list[Word]) -> list[Option[Word]]:
        """A person goes by the full name, or by a surname that the article uses alone."""
        full = self.verbatim(*given, head)
        if given and self._counts[head.lemma] > self._counts[given[0].lemma]:
            [(size, worth, words)], [(_, full_worth, _)] = self.verbatim(head), full
            return [(size, (worth + full_worth) / 2, words), *full]
        return full

    def _dependent(self, word: Word, head: Word) -> list[Option[Word]]:
        options = self.phrases(word)
        if word.dep == "conj":
            links = [c for c in head.children if c.dep == "cc" and c.index < word.index]
            options = joined([self.verbatim(*links[-1:] or [added(",")]), options], self.room)
        if is_needed(word, head):
            return options
        is_clause = word.dep in ("relcl", "acl", "advcl")
        if (is_clause or word.dep == "appos") and (
            word.index < head.index or self.is_set_off(word)
        ):
            return optional([])
        is_compound = word.dep == "compound" and head.pos == "NOUN"
        return optional(options, _OF if word.lower == "of" else _COMPOUND * is_compound)

    def is_set_off(self, word: Word) -> bool:
        """Whether a comma or a dash comes before its phrase."""
        start = min(other.start for other in word.subtree() if other is word or not other.is_punct)
        return any(mark in self._text[max(0, start - 3) : start] for mark in ",—–-(")


def _given_names(head: Word) -> list[Word]:
    if head.entity != "PERSON":
        return []
    before = [word for word in head.subtree() if head.entity_start <= word.index < head.index]
    is_plain = all(w.dep == "compound" and w.lower not in _NAME_PARTICLES for w in before)
    return sorted(before, key=lambda word: word.index) if is_plain else []


def _names(word: Word, head: Word) -> bool:
    """Whether this apposition can stand for its head, as "Reyes" for "the chief, Ana Reyes"."""
    alone = not any(child.dep == "conj" for child in (*word.children, *head.children))
    is_role = head.tag == "NN" and head.dep in SUBJECTS | {"dobj"}
    return word.dep == "appos" and word.entity == "PERSON" and is_role and alone
