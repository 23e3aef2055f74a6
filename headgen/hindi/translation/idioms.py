"""Clauses whose English takes another shape."""

from dataclasses import replace

from headgen.hindi.translation.english import inflect, is_plural
from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.grammar import CHANGES
from headgen.hindi.translation.structure import Clause


def reshape(clause: Clause) -> None:
    """Changes the clause in place, before its roles are assigned."""
    verb = clause.verb
    if not verb or not verb.group or verb.has_host:
        return
    if verb.english in ("make", "be", "reach", "remain"):
        _change_to(clause)
    for phrase in clause.phrases if verb.english == "reach" else ():
        phrase.terms = [term for term in phrase.terms if term.english != "up to"]
    if verb.key == "है" and any(
        p.marker in ("को", "पास") and p.terms and p.terms[-1].kind != "date" for p in clause.phrases
    ):
        frame = Frame("have", {"को": "subject", "पास": "subject"})
        clause.verb = replace(verb, english="have", frame=frame)


def _change_to(clause: Clause) -> None:
    """ "X बढ़कर 50 हो गया", literally "X, having risen, became 50", is "X rose to 50"."""
    for at, phrase in enumerate(clause.phrases[:-1]):
        change = phrase.clause.verb if phrase.clause and not phrase.case else None
        if phrase.clause and change and clause.verb and change.english in CHANGES:
            result = clause.phrases[-1]
            result.role, result.preposition = "result", "to"
            for inner in phrase.clause.phrases:
                inner.role = "modifier"
            clause.phrases[at : at + 1] = phrase.clause.phrases
            clause.verb = replace(change, group=clause.verb.group)
            return


def count_subject(clause: Clause) -> None:
    """Many Hindi nouns have no plural ending, and only their verb shows their number."""
    subject, group = clause.first("subject"), clause.verb.group if clause.verb else None
    if not subject or subject.case or not subject.terms or not group or not group.plural:
        return
    head = subject.terms[-1]
    has_many = subject.owner is not None and any(t.key.endswith("ों") for t in subject.owner.terms)
    is_common = head.kind == "noun" and head.english.islower() and (has_many or not head.is_office)
    is_alone = not subject.partner and all(
        t.kind != "join" and t.english != "a" for t in subject.terms
    )
    if is_common and is_alone and not (is_plural(head.english) or head.english.endswith("ing")):
        head.english = inflect(head.english, "NNS")
