"""A verb's present tense, in agreement with its subject."""

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, auxiliaries
from headgen.language.english.forms import inflect, lemmas_by_part

_PLURALS = frozenset(
    "i we you they us them these those both many several few police people".split()
)
_PORTIONS = frozenset("some most all half none majority number lot percent %".split())


def present_tense(verb: Word, subject: Word) -> str:
    """Only the last part of "test-fired" changes."""
    prefix, hyphen, written = verb.text.rpartition("-")
    written, lemma = written.lower(), verb.lemma.rpartition("-")[2]
    known = lemmas_by_part(written).get("VERB", ())
    if known and (lemma == written or lemma not in known):  # spaCy's lemmas can be wrong
        lemma = next((other for other in known if other != written), known[0])
    return prefix + hyphen + (inflect(lemma, "VBP" if is_plural(subject) else "VBZ") or written)


def is_plural(subject: Word) -> bool:
    verb = subject.head if subject.dep in SUBJECTS else None
    helper = next((aux.lower for aux in auxiliaries(verb)), "") if verb else ""
    if helper in ("has", "is", "was", "have", "are", "were"):
        return helper in ("have", "are", "were")
    if any(word.lower == "both" for word in subject.children):
        return True
    below = {child.dep: child for child in subject.children}
    if "cc" in below and below["cc"].lower == "and":
        return True
    if "conj" in below and any(c.lower == "and" for c in below["conj"].subtree()):
        return True
    if subject.lower in _PORTIONS:
        wholes = (noun for of in subject.children if of.lower == "of" for noun in of.children)
        whole = next(wholes, None)
        is_count = subject.lower == "number" and "det" in below and below["det"].lower == "the"
        return not is_count and (whole is None or is_plural(whole))
    if (
        subject.tag == "NNPS"
        or (subject.tag == "NNS" and subject.entity == "ORG")
        or (subject.tag == "NNP" and subject.entity == "NORP")
    ):
        return subject.lower.endswith("s") and not _is_one_body(subject)
    if subject.tag == "CD":
        return subject.lower not in ("one", "1")
    return subject.tag == "NNS" or (subject.lower in _PLURALS and subject.text != "US")


def _is_one_body(name: Word) -> bool:
    """Whether a plural name, such as "General Motors", takes a singular verb."""
    several = any(
        child.entity_start == name.entity_start and child.dep != "det" for child in name.children
    )
    return name.entity in ("GPE", "PERSON") or (name.entity == "ORG" and several)
