"""Shorter names for the same person or body: a surname, initials, a description."""

import re
from collections.abc import Sequence

from headgen import wordnet
from headgen.article import Word
from headgen.article.syntax import SUBJECTS, child
from headgen.language.english.lexicon import words
from headgen.realizers.hybrid import costs
from headgen.realizers.hybrid.shortenings import Edit
from headgen.realizers.hybrid.usage import is_known_name, is_person_noun

_PARTICLES = words("bin al el de del della da di du van von der den la le abu ben st. ibn")
_SUFFIXES = words("jr. jr sr. ii iii")
# Given names that are also common words, and capitalised words that are no given names.
_WORD_NAMES = words(
    "Bill Mark Jack Hunter Chelsea Rand Pat Bob Ted Frank Rose Will Joe John Robert"
)
_NO_NAMES = words("Mr Ms Mrs Dr But And When If Since That Because Unlike Whether The For With To")
_LINES_OF_BUSINESS = words(
    "motors foods mining group holdings industries technologies systems pharmaceuticals corporation"
)
_BODIES = words(
    """court committee commission council ministry agency bank university tribunal board panel
    assembly parliament department authority association union party hospital museum institute"""
)


def name_of(noun: Word, sentence: Sequence[Word]) -> list[Word]:
    """The words of the name that `noun` heads, without "the" and "'s"."""
    if not noun.is_name:
        return [noun]
    found = (w for w in sentence[noun.entity_start :] if w.entity_start == noun.entity_start)
    return [w for w in found if w is noun or (w.dep not in ("det", "case") and not w.is_punct)]


def name_and_description(first: Word, second: Word) -> tuple[Word, Word] | None:
    """The two sides of an apposition, if they surely are one thing and can change places."""
    if child(first, "conj", "case") or child(second, "conj", "cc", "appos", "case"):
        return None
    for name, description in ((first, second), (second, first)):
        if name.pos != "PROPN" or description.entity == "PERSON" or description.tag == "NNS":
            continue
        is_body = description.tag == "NN" and wordnet.noun_class(description.lemma) == "noun.group"
        if is_person_noun(description) if name.entity == "PERSON" else is_body:
            return name, description
    return None


def short_name(noun: Word, name: list[Word], story: str) -> tuple[Edit, float] | None:
    """A body's initials, a company's first word or just "court", with the cost of using it."""
    is_whole = all(word.head in name for word in name if word is not noun)
    if noun.entity != "ORG" or len(name) < 2 or not is_whole:
        return None
    initials = "".join(word.text[0] for word in name if word.text[0].isupper())
    span = (name[0].start, name[-1].end)
    if len(initials) > 2 and re.search(rf"\b{re.escape(initials)}\b", story):
        cost = 0.0 if is_known_name(initials) else costs.VAGUE
        return Edit(initials, "short form", span=span), cost
    if all(w.lower in _LINES_OF_BUSINESS for w in name[1:]) and not wordnet.synsets(name[0].text):
        return Edit(name[0].text, "short form", span=span), costs.MINOR
    if noun.lower in _BODIES and len(name) > 2 and noun.dep in SUBJECTS:
        return Edit(noun.lower, "general noun", span=span), costs.VAGUE
    return None


def surname(name: list[Word], story: str) -> list[Word]:
    """The end of a full name, if it is used alone and nobody else in the story bears it."""
    if len(name) < 2 or name[-1].lower in _SUFFIXES:
        return []
    first = len(name) - 1
    while first > 1 and name[first - 1].lower in _PARTICLES:
        first -= 1
    short = story[name[first].start : name[-1].end]
    rest = story.replace(story[name[0].start : name[-1].end], "")
    uses = [use.start() for use in re.finditer(rf"{re.escape(short)}\b(?! [A-Z])", rest)]
    words_before = (word for at in uses for word in rest[max(at - 20, 0) : at].split()[-1:])
    if any(_is_other_given_name(word, name) for word in words_before):
        return []
    return name[first:] if uses or (is_known_name(short) and not wordnet.synsets(short)) else []


def _is_other_given_name(text: str, name: list[Word]) -> bool:
    if not (text.isalpha() and text.istitle()) or any(word.text == text for word in name):
        return False
    is_word = any(text.lower() in wordnet.lemmas(sense) for sense in wordnet.synsets(text))
    return text in _WORD_NAMES or not (is_word or text in _NO_NAMES or text.endswith("day"))
