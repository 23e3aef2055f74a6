"""Participles that the parser took for the main verb."""

from collections.abc import Sequence

from headgen.article.repairs.attaching import attach
from headgen.article.repairs.defects import takes_clause
from headgen.article.syntax import FINITE_TAGS, SUBJECTS, auxiliaries, child, children, finite_part
from headgen.article.words import Word


def participle_taken_for_main_verb(participle: Word, words: Sequence[Word]) -> None:
    """In "A man, called a hero by many, has died", "has died" is left without a subject."""
    subject = child(participle, "nsubj")
    if subject is None or subject.pos == "PRON" or subject.index > participle.index:
        return
    related = [*participle.children, *filter(None, [participle.head])]
    verb = next((v for v in related if _lacks_subject(v, participle, words)), None)
    if verb is None or auxiliaries(participle):
        return
    if verb.head is participle:
        attach(verb, participle.head, participle.dep)
    for word in [c for c in participle.children if not subject.index < c.index < verb.index]:
        attach(word, verb, word.dep)
    subject.dep = "nsubjpass" if child(verb, "auxpass") else "nsubj"
    participle.tag = participle.tag.replace("VBD", "VBN")
    attach(participle, subject, "acl")


def _lacks_subject(verb: Word, earlier: Word, words: Sequence[Word]) -> bool:
    """Whether it is finite, and no conjunction or list lets it share the earlier verb's subject."""
    first = finite_part(verb)
    if (
        first.index < earlier.index
        or first.tag not in FINITE_TAGS
        or child(verb, "expl", *SUBJECTS)
    ):
        return False
    before = next(
        w
        for w in reversed(words[: first.index])
        if w is earlier or not (w.pos == "ADV" or w.entity == "DATE")
    )
    opening = min([earlier, *children(earlier, "advmod")], key=lambda word: word.index)
    if words[opening.index - 1].text == ",":
        return before.text == "," and (first.tag != "VBD" or not child(verb, "cc"))
    if earlier.tag == "VBG":
        return True
    # With no commas to go by, the tenses must differ too.
    return (
        before.pos in ("NOUN", "PROPN")
        and first.tag != "VBD"
        and not child(earlier, "dobj", "ccomp")
    )


def participle_taken_for_report(participle: Word) -> None:
    """In "Photos taken last week show cracks", "taken" cannot report that a week shows cracks."""
    subject, verb = child(participle, "nsubj"), child(participle, "ccomp")
    if subject is None or verb is None or child(participle, "aux", "auxpass", "dobj"):
        return
    inner = child(verb, "nsubj")
    if inner is None or verb.tag not in ("VBP", "VBZ") or child(verb, "mark"):
        return
    is_measure = inner.entity in ("CARDINAL", "DATE", "TIME") and not inner.text.isdigit()
    if is_measure and subject.pos == "NOUN" and not takes_clause(participle.lemma):
        attach(verb, participle.head, participle.dep)
        attach(subject, verb, "nsubj")
        attach(inner, participle, "npadvmod")
        attach(participle, subject, "acl")
        participle.tag = "VBN"
