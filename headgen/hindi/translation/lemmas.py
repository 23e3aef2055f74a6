"""A clause's English verb, which can depend on what it governs."""

from headgen.hindi.translation.english import noun_class, singular
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.language.english.lexicon import words

_HELD = words(
    """election hearing ceremony match exam polling counting event festival programme session summit
    meeting conference conclave"""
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
    if lemma == "join" and any(p.role == "object" and _is_held(p) for p in clause.phrases):
        return "attend"
    if lemma == "choose" and complement:
        return "elect"
    if (
        lemma == "be"
        and verb.key == "होना"
        and subject
        and subject.terms
        and not has_predicate(clause)
    ):
        is_event = _is_held(subject) or noun_class(subject.terms[-1].english) in (
            "group",
            "communication",
        )
        return "be held" if is_event else "occur"
    return "be" if lemma == "remain" and verb.group.tense == "past" else lemma


def _is_held(phrase: Phrase) -> bool:
    return any(singular(term.english).split()[-1].lower() in _HELD for term in phrase.terms[-1:])


def is_active(clause: Clause) -> bool:
    return not (clause.verb and clause.verb.group and clause.verb.group.passive)


def has_predicate(clause: Clause) -> bool:
    return any(
        phrase.role in ("object", "complement", "predicate", "result") for phrase in clause.phrases
    )
