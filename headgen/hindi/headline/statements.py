"""A sentence's clauses as one headline, which keeps its conditions and its source."""

from collections.abc import Sequence
from dataclasses import replace

from headgen.hindi.headline.doubts import clause_doubt
from headgen.hindi.translation.clauses import RELATIVES
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import (
    DOUBTFUL,
    FREE,
    NOTABLE,
    SLIGHT,
    Item,
    OneOf,
    Part,
    added,
)
from headgen.hindi.translation.phrase_order import is_many
from headgen.hindi.translation.structure import Clause, Phrase

_ORDER = Order(headline=True)
_CONDITIONS = ("if", "as long as")
_FRONTED = (*_CONDITIONS, "although", "when", "because")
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
    elif rest and not first.verb and not first.first("source") and not _is_denied(first):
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
    leans = not subject and link in ("and", "but", "which", "who", ",")
    if is_claim or link in ("whose", "then", "nor") or clause_doubt(clause, leans) > 1:
        return []
    is_apart = not clause.link or (subject and link in ("and", ",", "while", "in which", "so"))
    opening = clause.link.words() if clause.link and not is_apart else added(";")
    items = [*opening, *_ORDER.clause(clause, bool(is_apart) or leans), *_sequels(rest)]
    if link in RELATIVES and not is_apart:
        return [Part(items, DOUBTFUL, 0.3)]
    return [Part(items, NOTABLE if link == "but" else FREE, 0.7)]


def _closing_source(clauses: Sequence[Clause]) -> Phrase | None:
    is_closing = clauses and clauses[-1].says and clauses[-1].joined_by in ("", ",")
    return clauses[-1].first("subject") if is_closing else None


def _report(frame: Clause, content: Sequence[Clause], is_main: bool) -> list[Item]:
    speaker, hearer, first = frame.first("subject"), frame.first("object"), content[0]
    subject = first.first("subject")
    is_pronoun = subject is not None and subject.is_pronoun
    group = frame.verb.group if frame.verb else None
    is_done = group and not (group.negated or group.modal or group.tense == "future")
    is_plain = bool(frame.says and is_done)
    if is_plain and not speaker:
        return [*statement(content, is_main), *added(": report")]
    if is_plain and speaker and not is_pronoun and not speaker.is_pronoun:
        return _attributed(statement(content, is_main), speaker)
    frame.phrases = [p for p in frame.phrases if p.role != "modifier" or not (p.case or p.clause)]
    opening = _ORDER.clause(frame, is_main, reports=True)
    verb = first.verb
    if verb and verb.group and frame.verb and (is_pronoun or not subject) and not first.link:
        is_charge = frame.verb.english == "accuse" and hearer is not None
        if is_charge or (verb.group.tense == "subjunctive" and not is_plain):
            first.phrases = [phrase for phrase in first.phrases if phrase is not subject]
            inner = _ORDER.non_finite(first, "ing" if is_charge else "to")
            return [*opening, *added("of" * is_charge), *inner, *_conditions(content[1:])]
    if subject and is_pronoun and speaker:
        _agree(
            subject,
            speaker if is_plain or not hearer else hearer,
            is_woman=bool(verb and verb.group and verb.group.feminine),
        )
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


def _agree(pronoun: Phrase, speaker: Phrase, is_woman: bool) -> None:
    """Hindi's "they" is also a polite "he" or "she"."""
    term = pronoun.terms[0]
    if term.english in ("he", "they", "I") and not is_many(speaker):
        is_person = any(t.is_title for t in speaker.terms) or term.english != "he"
        term.english = "it" if not is_person else "she" if is_woman else "he"


def _attributed(items: Sequence[Item], source: Phrase) -> list[Item]:
    source.participles = []
    says = added(", say" if is_many(source) else ", says")
    marks = OneOf([Part(says, -SLIGHT), Part(added(":"), FREE)])
    return [*items, marks, Part(_ORDER.noun(source), None, 0.6)]
