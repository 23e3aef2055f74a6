"""Small questions about a parse."""

from collections.abc import Iterator

from headgen.article.words import Word
from headgen.language.english.lexicon import MODALS, NEGATORS

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


def children(word: Word, *deps: str) -> list[Word]:
    return [found for found in word.children if found.dep in deps]


def child(word: Word, *deps: str) -> Word | None:
    for found in word.children:
        if found.dep in deps:
            return found
    return None


def ancestors(word: Word) -> Iterator[Word]:
    while word.head is not None:
        word = word.head
        yield word


def subject_of(verb: Word) -> Word | None:
    """Its own subject, or the one that it shares with an earlier verb or takes from its noun."""
    subject = child(verb, *SUBJECTS)
    if verb.head is not None and verb.dep == "relcl" and subject and subject.tag[0] == "W":
        return verb.head
    if verb.head is not None and verb.dep == "conj" and subject is None:
        return subject_of(verb.head)
    return subject


def auxiliaries(verb: Word) -> list[Word]:
    return children(verb, "aux", "auxpass")


def finite_part(verb: Word) -> Word:
    """The word that carries the tense: "has" in "has been sold"."""
    return child(verb, "aux", "auxpass") or verb


def is_verb(word: Word) -> bool:
    return word.pos in ("VERB", "AUX")


def is_finite(verb: Word) -> bool:
    if not is_verb(verb) or verb.dep in ("aux", "auxpass"):
        return False
    first = finite_part(verb)
    # The tagger often takes a past tense for a participle.
    mistagged = first is verb and verb.tag == "VBN" and child(verb, "nsubj") is not None
    return first.tag in FINITE_TAGS or (mistagged and verb.dep in ("ROOT", "ccomp", "conj"))


def is_negated(word: Word) -> bool:
    return any(c.dep == "neg" or c.lower in NEGATORS for c in word.children)


def has_modal(verb: Word) -> bool:
    return any(aux.lower in MODALS for aux in auxiliaries(verb))


def is_past(verb: Word) -> bool:
    return finite_part(verb).tag in ("VBD", "VBN")


def is_future(verb: Word) -> bool:
    return any(aux.lower in ("will", "'ll", "wo", "would") for aux in auxiliaries(verb))
