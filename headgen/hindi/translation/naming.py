"""Tell names from common words by where they stand, since Hindi has no capitals."""

from collections.abc import Sequence

from headgen.hindi.story_model import story_log_probs
from headgen.hindi.translation.english import is_plural
from headgen.hindi.translation.grammar import key_set
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.hindi.transliteration import transliterate
from headgen.meaning.lexicon import words

_BEFORE_NAMES = {
    "डॉक्टर": "Dr",
    "जनरल": "General",
    "मेजर": "Major",
    "प्रमुख": "chief",
    "प्रभारी": "in-charge",
}
# What these are when they are no number and no verb.
_HOMONYMS = {"अरब": ("adjective", "Arab"), "कर": ("noun", "tax")}
_NO_NAMES = key_set("सरकार प्रशासन कार्यालय परिवार समिति टीम")
_BODIES = words(
    """ministry commission board council court authority committee department tribunal university
    bureau corporation institute federation association"""
)
_WORDS = ("noun", "adjective", "name")
_LONGEST_NAME = 3
_RARE = -12.0  # log probability in Hindi news


def mark_names(terms: Sequence[Term]) -> None:
    """Changes the terms in place."""
    for at, term in enumerate(terms):
        following = terms[at + 1] if at + 1 < len(terms) else None
        if term.key in _BEFORE_NAMES and following and following.kind == "name":
            term.kind, term.english = "noun", _BEFORE_NAMES[term.key]
        elif (
            term.transliterated
            and at
            and terms[at - 1].transliterated
            and terms[at - 1].kind == "name"
            and following
            and following.kind in ("case", "tie")
            and story_log_probs([term.key])[0] < _RARE
        ):
            term.kind, term.english = "name", term.english[0].upper() + term.english[1:]
        elif term.key in _HOMONYMS:
            term.kind, term.english = _HOMONYMS[term.key]
        elif term.english.lower().rpartition(" ")[2] in _BODIES:
            _capitalise(terms[max(at - 4, 0) : at + 1])
    for at, term in enumerate(terms):
        if term.kind in ("case", "tie"):
            _name_after_title(terms[max(at - _LONGEST_NAME - 1, 0) : at], term.key == "ने")


def _capitalise(terms: Sequence[Term]) -> None:
    """The name of a body, such as the Railway Board, is kept whole."""
    start = len(terms) - 1
    while (
        start and terms[start - 1].kind in ("noun", "adjective") and not terms[start - 1].is_title
    ):
        start -= 1
    if (
        start > 1
        and terms[start - 1].kind == "join"
        and terms[start - 2].kind == "noun"
        and not is_plural(terms[start - 2].english)
        and start < len(terms) - 1
    ):
        start -= 2
    if start < len(terms) - 2 or (start == len(terms) - 2 and terms[start].kind == "noun"):
        for term in (term for term in terms[start:] if term.kind != "join"):
            term.kind = "name"
            term.english = " ".join(w[0].upper() + w[1:] for w in term.english.split())


def _name_after_title(terms: Sequence[Term], is_agent: bool) -> None:
    """A word between a title and ने is part of a name. Before other postpositions, a rare one is."""
    title = max((at for at, term in enumerate(terms[:-1]) if term.is_title), default=None)
    name = terms[title + 1 :] if title is not None else ()
    is_plain = all(t.kind in _WORDS and t.key not in _NO_NAMES and not t.is_title for t in name)
    if is_plain and any(term.kind == "name" for term in name):
        for term in name:
            is_word = term.kind != "name" or term.english.lower().endswith("day")
            is_word = is_word and (is_agent or story_log_probs([term.key])[0] < _RARE)
            if is_word and " " not in term.key and (spellings := transliterate(term.key)):
                term.kind, term.transliterated = "name", True
                term.english = spellings[0].text.capitalize()
                term.choices = (
                    Choice(term.english, 0.5),
                    *(Choice(c.english, c.score / 2) for c in term.choices),
                )
