"""Morphological variants: headlines tell in the present what stories tell in the past."""

from functools import lru_cache

from headgen.article import Word

_PLURAL_PRONOUNS = frozenset("i we you they".split())


def present_tense(word: Word) -> str | None:
    """The present of a past-tense verb, in agreement with its subject."""
    subject = _subject(word) if word.tag == "VBD" and word.pos == "VERB" else None
    if subject is None or word.lemma == "be" or not word.text.islower():
        return None
    form = word.lemma if _is_plural(subject) else _third_person(word.lemma)
    return form if form != word.text else None


def _subject(verb: Word) -> Word | None:
    subject = next((child for child in verb.children if child.dep == "nsubj"), None)
    if verb.head is not None and verb.dep == "relcl" and subject and subject.tag[0] == "W":
        return verb.head
    if verb.head is not None and verb.dep == "conj" and subject is None:
        return _subject(verb.head)
    return subject


def _is_plural(subject: Word) -> bool:
    return (
        subject.tag == "NNS"
        or (subject.tag == "NNPS" and subject.entity != "GPE")
        or (subject.tag == "CD" and subject.lower not in ("one", "1"))
        or subject.lower in _PLURAL_PRONOUNS
        or any(child.dep == "cc" and child.lower == "and" for child in subject.children)
    )


@lru_cache(maxsize=4096)
def _third_person(lemma: str) -> str | None:
    from lemminflect import getAllInflections

    forms: tuple[str, ...] = getAllInflections(lemma, upos="VERB").get("VBZ", ())
    return forms[0] if forms else None
