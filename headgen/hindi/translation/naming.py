"""Tell names from common words by where they stand, since Hindi has no capitals."""

from collections.abc import Sequence

from headgen.hindi.translation.grammar import key_set
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.hindi.transliteration import transliterate
from headgen.meaning.lexicon import words

_BEFORE_NAMES = {"डॉक्टर": "Dr", "जनरल": "General", "मेजर": "Major", "प्रमुख": "chief"}
_NO_NAMES = key_set("सरकार प्रशासन कार्यालय परिवार समिति टीम")
_BODIES = words(
    """ministry commission board council court authority committee department tribunal university
    bureau corporation institute federation association"""
)
_WORDS = ("noun", "adjective", "name")
_LONGEST_NAME = 3


def mark_names(terms: Sequence[Term]) -> None:
    """Changes the terms in place."""
    for at, term in enumerate(terms):
        following = terms[at + 1] if at + 1 < len(terms) else None
        if term.key in _BEFORE_NAMES and following and following.kind == "name":
            term.kind, term.english = "noun", _BEFORE_NAMES[term.key]
        elif term.key == "अरब" and term.kind != "name":  # it was not read as a number
            term.kind, term.english = "adjective", "Arab"
        elif term.english.lower().rpartition(" ")[2] in _BODIES:
            _capitalise(terms[max(at - 4, 0) : at + 1])
    for at, term in enumerate(terms):
        if term.key == "ने":
            _name_the_agent(terms[max(at - _LONGEST_NAME - 1, 0) : at])


def _capitalise(terms: Sequence[Term]) -> None:
    """The name of a body, such as the Railway Board, is kept whole."""
    start = len(terms) - 1
    while (
        start and terms[start - 1].kind in ("noun", "adjective") and not terms[start - 1].is_title
    ):
        start -= 1
    if start < len(terms) - 1 and terms[-2].kind == "noun":
        for term in terms[start:]:
            term.kind = "name"
            term.english = " ".join(w[0].upper() + w[1:] for w in term.english.split())


def _name_the_agent(terms: Sequence[Term]) -> None:
    """What stands between a title and ने is a name, even if it is also a word."""
    title = max((at for at, term in enumerate(terms[:-1]) if term.is_title), default=None)
    name = terms[title + 1 :] if title is not None else ()
    is_plain = all(t.kind in _WORDS and t.key not in _NO_NAMES and not t.is_title for t in name)
    if is_plain and any(term.kind == "name" for term in name):
        for term in name:
            is_word = term.kind != "name" or term.english.lower().endswith("day")
            if is_word and " " not in term.key and (spellings := transliterate(term.key)):
                term.kind, term.transliterated = "name", True
                term.english = spellings[0].text.capitalize()
                term.choices = (
                    Choice(term.english, 0.5),
                    *(Choice(c.english, c.score / 2) for c in term.choices),
                )
