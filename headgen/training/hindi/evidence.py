"""Count translations of words and phrases in aligned sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from headgen.language.hindi.function_words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    LIGHT_VERBS,
    can_be_verb,
)
from headgen.language.hindi.stems import Morphology
from headgen.training.hindi.alignment import Floats, align
from headgen.training.hindi.english import News, Tagged

Sense = tuple[str, str]  # English and its part of speech
Senses = dict[Sense, float]

_MAX_WORDS = 70  # of a sentence
_MIN_LINK = 0.35
_SURE_LINK = 0.6
_NOMINAL = ("noun", "name", "adjective")


class Evidence:
    def __init__(self, morphology: Morphology, news: News) -> None:
        self._morphology, self._news = morphology, news
        self.senses: dict[str, Senses] = defaultdict(lambda: defaultdict(float))
        self.seen: Counter[str] = Counter()  # of each word and phrase, aligned or not
        self.as_verb: dict[str, Counter[str]] = defaultdict(Counter)  # form -> infinitives

    def learn(
        self,
        sentences: Sequence[tuple[list[str], list[Tagged]]],
        hints: Sequence[tuple[list[str], list[str]]],
    ) -> None:
        """`hints` are dictionary entries. They guide the alignment, and are not counted."""
        kept = [(h, e) for h, e in sentences if 0 < len(h) <= _MAX_WORDS and _fits(h, e)]
        hindi = [[self._unit(key) for key in words] for words, _ in (*kept, *hints)]
        english = [[word.lemma for word in words] for _, words in kept] + [e for _, e in hints]
        for (words, tagged), links in zip(kept, align(hindi, english), strict=False):
            self._count(words, tagged, *links)

    def _unit(self, key: str) -> str:
        """What a word is aligned as: its lemma, so that rare forms share their evidence."""
        if key in FUNCTION_WORDS:
            return key
        return self._morphology.others.get(key) or self._morphology.verbs.get(key, (key,))[0]

    def _count(self, words: list[str], tagged: list[Tagged], ahead: Floats, back: Floats) -> None:
        agreed = np.sqrt(ahead * back)
        best, strength = agreed.argmax(axis=1).tolist(), agreed.max(axis=1).tolist()
        source = np.where(ahead.max(axis=0) > 0.5, ahead.argmax(axis=0), -1).tolist()
        for at, key in enumerate(words):
            phrase = self._verb_phrase(words, at)
            self.seen.update([key, phrase] if phrase else [key])
            if strength[at] >= _MIN_LINK:
                word, weight = tagged[best[at]], strength[at]
                if phrase and word.pos == "verb":
                    self.senses[phrase][_verb(tagged, best[at], phrase)] += weight
                elif word.pos == "verb":
                    self._count_verb(key, tagged, best[at], weight)
                elif word.pos != "function" or not self._is_full_verb(key):
                    self.senses[key][self._nominal(tagged, best[at], source, at)] += weight
            for end in range(at + 2, min(at + 4, len(words)) + 1):
                self._count_compound(words[at:end], range(at, end), tagged, best, back, source)

    def _is_full_verb(self, key: str) -> bool:
        """Such a word is linked to "to" or "was" only for its ending."""
        verbs = self._morphology.verbs.get(key, ())
        return bool(verbs) and key not in FUNCTION_WORDS and AUXILIARIES.isdisjoint(verbs)

    def _verb_phrase(self, words: list[str], at: int) -> str | None:
        """The key of a word and the light verb after it."""
        at_verb = at + 1 + (words[at + 1 : at + 2] in (["नहीं"], ["भी"]))
        light, following = [*words[at_verb : at_verb + 2], "", ""][:2]
        host, verb = words[at], self._morphology.verbs.get(light, ("",))[0]
        if verb not in LIGHT_VERBS or host in FUNCTION_WORDS or not can_be_verb(light, following):
            return None
        # After a verb it is an auxiliary, unless that verb's root is a noun: मांग करना.
        is_root = host + "ना" in self._morphology.verbs.get(host, ())
        is_noun = is_root and verb in ("करना", "होना") and light != "कर"
        return f"{host} {verb}" if is_noun or host not in self._morphology.verbs else None

    def _count_verb(self, key: str, tagged: list[Tagged], at: int, weight: float) -> None:
        word = tagged[at]
        if key in self._morphology.verbs:
            infinitive = self._morphology.verbs[key][0]
            self.senses[infinitive][_verb(tagged, at, infinitive)] += weight
            self.as_verb[key][infinitive] += 1
        elif word.tag == "VBN":
            self.senses[key][word.text.lower(), "adjective"] += weight / 2

    def _nominal(self, tagged: list[Tagged], at: int, source: list[int], hindi: int) -> Sense:
        """The linked word, with a neighbour that has the same source: "Prime Minister"."""
        for first in (at - 1, at):
            if first >= 0 and source[first : first + 2] == [hindi, hindi]:
                both = tagged[first : first + 2]
                if all(word.pos in _NOMINAL for word in both) and both[0].lemma != both[1].lemma:
                    return self._sense(both)
        return self._sense([tagged[at]])

    def _count_compound(
        self,
        words: list[str],
        span: range,
        tagged: list[Tagged],
        best: list[int],
        back: Floats,
        source: list[int],
    ) -> None:
        """Several Hindi words that are one English word, or one English name."""
        if any(word in FUNCTION_WORDS or word.isascii() for word in words):
            return
        phrase = " ".join(words)
        self.seen[phrase] += phrase.split()[-1] not in LIGHT_VERBS
        if any(back[at, best[at]] < _SURE_LINK for at in span):
            return
        first, last = min(best[at] for at in span), max(best[at] for at in span)
        inside = tagged[first : last + 1]
        if any(source[at] not in span for at in range(first, last + 1)):
            return
        is_name = all(word.pos == "name" for word in inside)
        if is_name or (first == last and inside[0].pos in _NOMINAL):
            self.senses[phrase][self._sense(inside)] += 1

    def _sense(self, words: list[Tagged]) -> Sense:
        text = " ".join(self._news.cased(word.text) for word in words)
        if words[-1].pos == "name" and len(words) > 1 and not text.islower():
            return " ".join(word.text for word in words), "name"
        if words[-1].pos == "name" or (words[-1].pos == "noun" and not text.islower()):
            return text, self._news.pos(text)
        return text, words[-1].pos


def _fits(hindi: list[str], english: list[Tagged]) -> bool:
    """Sentences of very different lengths are seldom translations of each other."""
    return bool(english) and 0.6 < (len(hindi) + 2) / (len(english) + 2) < 2.4


def _verb(tagged: list[Tagged], at: int, hindi: str) -> Sense:
    """The lemma with its particle. A passive that translates होना keeps its "be"."""
    word = tagged[at]
    if word.text == "born":
        return "be born", "verb"
    if hindi.endswith(" होना") and word.tag == "VBN":
        helpers = [before.lemma for before in tagged[max(0, at - 2) : at]]
        if "be" in helpers or "have" not in helpers:
            return f"be {word.text.lower()}", "verb"
    particles = [after.lemma for after in tagged[at + 1 : at + 2] if after.tag == "RP"]
    return " ".join([word.lemma, *particles]), "verb"
