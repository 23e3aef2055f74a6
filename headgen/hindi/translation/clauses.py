"""Split a sentence into clauses at its finite verbs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from headgen.hindi.translation.choosing import choose_translations
from headgen.hindi.translation.idioms import count_subject, reshape
from headgen.hindi.translation.naming import mark_names
from headgen.hindi.translation.offices import with_offices
from headgen.hindi.translation.phrases import chunk
from headgen.hindi.translation.reading import read_terms
from headgen.hindi.translation.remarks import list_goes_on
from headgen.hindi.translation.roles import assign_roles
from headgen.hindi.translation.senses import choose_senses
from headgen.hindi.translation.structure import Clause
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.tokens import Token

MOST_TOKENS = 120  # for one call, which bounds time and depth
RELATIVES = ("which", "who", "whose", "where", "in which", "on which", "under which")
_SHARE_SUBJECT = ("and", "or", "but", "which", "who", ",")


@dataclass
class _Segment:
    link: Term | None = None
    reported: bool = False
    body: list[Term] = field(default_factory=list)
    verb: Term | None = None


def parse(tokens: Sequence[Token]) -> list[Clause]:
    terms = read_terms(tokens)
    choose_translations(terms)
    choose_senses(terms)
    terms = with_offices(terms)
    mark_names(terms)
    clauses: list[Clause] = []
    for segment in _segments(terms):
        link, verb = segment.link, segment.verb
        reported = bool(clauses) and (segment.reported or _awaits_quote(clauses[-1], link))
        link = None if reported and link and link.kind == "comma" else link
        if link and link.english == "which" and (reported or not clauses):
            link = replace(link, english="if")  # "whoever does so will be fined"
        _date_kal(segment)
        shares = bool(clauses and link and link.english in _SHARE_SUBJECT) and not reported
        if shares and link and link.kind == "comma":
            shares = any(phrase.marker == "ने" for phrase in clauses[-1].phrases)
        if clauses and reported:  # "said this, that"
            clauses[-1].phrases = [
                p for p in clauses[-1].phrases if [t.english for t in p.terms] != ["this"] or p.case
            ]
        clause = Clause(chunk(segment.body, verb, shares), verb, link, reported)
        if clause.phrases or verb:
            reshape(clause)
            _imply_if(clauses, clause)
            assign_roles(clause, shares)
            count_subject(clause)
            clauses.append(clause)
    return [
        clause for at, clause in enumerate(clauses) if not _only_quotes(clause, clauses[at + 1 :])
    ]


def _only_quotes(clause: Clause, later: list[Clause]) -> bool:
    """ "Reports in which it was said that X" are "reports that X"."""
    is_empty = clause.joined_by == "in which" and clause.says and not clause.phrases
    return is_empty and bool(later) and later[0].reported


def _awaits_quote(clause: Clause, link: Term | None) -> bool:
    is_speech = clause.verb is not None and clause.verb.key == "कहना"
    is_called = any(phrase.marker == "को" for phrase in clause.phrases)
    is_speech = is_speech or (link is not None and link.kind == "comma" and not is_called)
    return clause.says and (is_speech or clause.first("object") is None)


def _imply_if(before: list[Clause], clause: Clause) -> None:
    """Hindi may leave out "if" and keep "then"."""
    group = clause.verb.group if clause.verb else None
    is_open = group and (group.tense in ("future", "subjunctive") or group.modal)
    is_marked = any(other.joined_by in ("if", "when", "as long as") for other in before)
    if before and clause.link and clause.joined_by == "then" and is_open and not is_marked:
        before[-1].link = replace(clause.link, english="if")


def _date_kal(segment: _Segment) -> None:
    """कल is both yesterday and tomorrow."""
    group = segment.verb.group if segment.verb else None
    for term in segment.body:
        if (
            term.english == "yesterday"
            and group
            and (group.tense == "future" or group.modal == "may")
        ):
            term.english = "tomorrow"


def _ends_fragment(body: list[Term], terms: list[Term], comma: int) -> bool:
    """Whether a comma ends a remark without a verb."""
    is_phrase = any(term.kind in ("case", "tie") for term in body)
    if not is_phrase or body[-1].kind not in ("noun", "adjective") or list_goes_on(terms, comma):
        return False
    return not body[-1].is_title and all(term.key != "ने" for term in body)


def _segments(terms: list[Term]) -> list[_Segment]:
    """A relative clause that interrupts its main clause is put after it."""
    found: list[_Segment] = []
    waiting: list[_Segment] = []
    interrupted: _Segment | None = None
    current = _Segment()
    for at, term in enumerate(terms):
        if term.group and term.group.use == "finite":
            current.verb = term
            if interrupted:
                waiting.append(current)
                current, interrupted = interrupted, None
            else:
                found += [current, *waiting]
                current, waiting = _Segment(), []
        elif term.english in ("if", "although") and term.kind == "link":
            current.link = term
        elif term.key == "तो" and current.body and not (found or current.link):
            continue  # it only adds emphasis
        elif term.kind == "link":
            if current.body and term.english in RELATIVES and not interrupted:
                interrupted, current = current, _Segment()
            elif current.body:
                found.append(current)
                current = _Segment()
            if term.english == "that":
                current.reported = True
            else:
                current.link = term
        elif not current.body and term.kind in ("comma", "join"):
            if current.link is None or current.link.kind == "comma":
                current.link = term
        elif term.kind == "comma" and _ends_fragment(current.body, terms, at):
            found.append(current)
            current = _Segment(term)
        else:
            current.body.append(term)
    return [*found, *filter(None, [interrupted]), current, *waiting]
