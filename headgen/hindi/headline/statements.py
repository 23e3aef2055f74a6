"""A sentence's clauses as one headline, which keeps its conditions and its source."""

from collections.abc import Sequence
from dataclasses import replace

from headgen.hindi.headline.doubts import clause_doubt
from headgen.hindi.headline.pronouns import agree
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import (
    FREE,
    NOTABLE,
    SLIGHT,
    Item,
    OneOf,
    Part,
    added,
    in_full,
)
from headgen.hindi.translation.phrase_kinds import is_many
from headgen.hindi.translation.structure import Clause, Phrase

_ORDER = Order(headline=True)
_CONDITIONS = ("if", "as long as")
_FRONTED = (*_CONDITIONS, "although", "when", "because")
_SEQUELS = ("and", "but", ",", "while", "in which", "so")
_TOLLS = ("die", "kill", "injure", "be killed", "be missing")
_NEED_NO_THAT = ("say", "warn", "allege", "claim", "hope", "fear", "believe", "admit", "confirm")


def statement(clauses: Sequence[Clause], is_main: bool = True) -> list[Item]:
    first, *rest = clauses
    if rest and rest[0].reported:
        return _report(first, rest, is_main)
    if rest and first.joined_by in _FRONTED:
        length = 2 if len(rest) > 1 and rest[0].joined_by in ("and", "or") else 1
        first, *after = clauses[length:]
        if after and after[0].reported:
            return [*_report(first, after, is_main), *_conditions(clauses[:length])]
        rest = [*clauses[:length], *after]
    elif rest and not first.verb and len(list(first.all_terms())) < 3 and not _is_denied(first):
        return statement(rest, is_main)
    items = _ORDER.clause(first, is_main)
    if first.joined_by in _CONDITIONS and first.link:
        items = [*first.link.words(), *items]
    items += _conditions(rest) or _sequels(rest)
    source = first.first("source") or _closing_source(rest)
    return _attributed(items, source) if source else items


def _is_denied(clause: Clause) -> bool:
    return any(term.english in ("not", "neither") for term in clause.all_terms())


def _conditions(clauses: Sequence[Clause]) -> list[Item]:
    items: list[Item] = []
    for clause in clauses:
        if clause.link and clause.joined_by in (("and", "or") if items else _CONDITIONS):
            if clause.verb and clause.verb.group:  # Hindi puts a condition in the past
                clause.verb.group = replace(clause.verb.group, tense="present")
            items += [*clause.link.words(), *_ORDER.clause(clause, is_main=False)]
        elif items or clause.reported:
            break
    return items


def _sequels(clauses: Sequence[Clause]) -> list[Item]:
    """Each later clause may follow only if the one before it does."""
    if not clauses:
        return []
    clause, *rest = clauses
    link, subject = clause.joined_by, clause.first("subject")
    is_claim = clause.says or clause.first("source") or (rest and rest[0].reported)
    leans = not subject and link in ("and", "but")
    if is_claim or link not in _SEQUELS or clause_doubt(clause, leans) > 0:
        return []
    is_apart = not clause.link or (subject and link in ("and", ",", "while", "in which", "so"))
    opening = clause.link.words() if clause.link and not is_apart else added(";")
    items = [*opening, *_ORDER.clause(clause, bool(is_apart) or leans), *_sequels(rest)]
    whole = list(in_full(items))  # a sequel that must be cut is better left out
    is_toll = clause.verb is not None and clause.verb.english in _TOLLS
    return [Part(items if is_toll else whole, NOTABLE if link == "but" else FREE, 0.7)]


def _closing_source(clauses: Sequence[Clause]) -> Phrase | None:
    last = clauses[-1] if clauses else None
    if not last or not last.verb or last.verb.english not in ("say", "call"):
        return None
    is_closing = last.says and last.joined_by in ("", ",") and not last.first("object")
    return last.first("subject") if is_closing else None


def _report(frame: Clause, content: Sequence[Clause], is_main: bool) -> list[Item]:
    speaker, hearer, first = frame.first("subject"), frame.first("object"), content[0]
    subject = first.first("subject")
    is_pronoun = subject is not None and subject.is_pronoun
    group = frame.verb.group if frame.verb else None
    is_done = group and not (group.negated or group.modal or group.tense == "future")
    is_plain = bool(frame.says and is_done)
    is_wish = _is_wish(first)
    told = next((p for p in frame.phrases if p.marker in ("से", "को") and p.is_noun), None)
    if is_plain and frame.verb and told and is_wish and (is_pronoun or not subject):
        frame.verb.english, told.role, is_plain = "ask", "object", False
    if is_plain and speaker and frame.verb and (action := needed_action(first)):
        stresses = frame.verb.words("stress" if is_many(speaker) else "stresses")
        return [*_ORDER.noun(speaker), *stresses, *added("need"), *_ORDER.non_finite(action, "to")]
    if is_plain and not speaker:
        return [*statement(content, is_main), *added(": report")]
    if is_plain and speaker and not is_pronoun and not speaker.is_pronoun:
        return _attributed(statement(content, is_main), speaker)
    frame.phrases = [p for p in frame.phrases if p.role != "modifier" or not (p.case or p.clause)]
    frame.phrases = [
        p for p in frame.phrases if not (is_plain and p.role in ("argument", "object"))
    ]
    opening = _ORDER.clause(frame, is_main, reports=True)
    verb = first.verb
    if verb and verb.group and frame.verb and (is_pronoun or not subject) and not first.link:
        is_charge = frame.verb.english == "accuse" and hearer is not None
        if is_charge or (is_wish and not is_plain):
            first.phrases = [phrase for phrase in first.phrases if phrase is not subject]
            inner = _ORDER.non_finite(first, "ing" if is_charge else "to")
            return [*opening, *added("of" * is_charge), *inner, *_conditions(content[1:])]
    if subject and is_pronoun and speaker:
        agree(subject, speaker if is_plain or not hearer else hearer, verb)
    lemma = (
        frame.verb.frame.before.get("that", frame.verb.english)
        if frame.verb and frame.verb.frame
        else ""
    )
    items = [
        *opening,
        *added("" if lemma in _NEED_NO_THAT and is_done else "that"),
        *statement(content, False),
    ]
    source = frame.first("source")
    return _attributed(items, source) if source else items


def needed_action(clause: Clause) -> Clause | None:
    """The X of "there is a need to X"."""
    verb, complement = clause.verb, clause.first("complement")
    is_need = verb and verb.group and verb.english == "be needed" and not verb.group.negated
    return complement.clause if is_need and complement and not clause.link else None


def _is_wish(clause: Clause) -> bool:
    """कराए is "should do" as well as "did", but "did" would have a subject with ने."""
    verb, subject = clause.verb, clause.first("subject")
    if not verb or not verb.group:
        return False
    is_bare = subject is not None and not subject.marker and clause.first("object") is not None
    return verb.group.tense == "subjunctive" or (verb.group.tense == "past" and is_bare)


def _attributed(items: Sequence[Item], source: Phrase) -> list[Item]:
    source.participles = []
    says = added(", say" if is_many(source) else ", says")
    marks = OneOf([Part(says, -SLIGHT), Part(added(":"), FREE)])
    return [*items, marks, Part(_ORDER.noun(source), None, 0.6)]
