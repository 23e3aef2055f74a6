"""A clause's English verb, which can depend on what it governs."""

from headgen.hindi.translation.english import noun_class, singular
from headgen.hindi.translation.structure import Clause
from headgen.meaning.lexicon import words

_HELD = words(
    "election hearing ceremony match exam polling counting event festival programme session"
)


def lemma_of(clause: Clause, reports: bool) -> str:
    verb, subject = clause.verb, clause.first("subject")
    assert verb and verb.group and verb.frame
    lemma, complement = verb.english, clause.first("complement")
    if reports and not (lemma == "accuse" and clause.first("object")):
        return verb.frame.before.get("that", lemma)
    if complement and complement.clause:
        has_hearer = clause.first("object") is not None
        lemma = verb.frame.before.get("to", "start" if lemma == "launch" else lemma)
        is_open = not has_hearer and is_active(clause)
        return "call" if lemma in ("urge", "ask") and is_open else lemma
    if lemma == "urge" and not clause.first("object") and is_active(clause):
        return "appeal"
    if lemma == "launch" and is_active(clause) and not clause.first("object"):
        return "start"
    if lemma == "choose" and complement:
        return "elect"
    if (
        lemma == "be"
        and verb.key == "होना"
        and subject
        and subject.terms
        and not has_predicate(clause)
    ):
        head = subject.terms[-1].english
        is_event = head.endswith("summit") or noun_class(head) in ("group", "communication")
        is_event = is_event or singular(head).rpartition(" ")[2] in _HELD
        return "be held" if is_event else "occur"
    return "be" if lemma == "remain" and verb.group.tense == "past" else lemma


def is_active(clause: Clause) -> bool:
    return not (clause.verb and clause.verb.group and clause.verb.group.passive)


def has_predicate(clause: Clause) -> bool:
    return any(
        phrase.role in ("object", "complement", "predicate", "result") for phrase in clause.phrases
    )
