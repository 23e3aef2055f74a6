"""Offices and bodies, whose names are kept whole though they may hold an "and"."""

from headgen.hindi.translation.english import is_plural, noun_class
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.language.english.lexicon import words

_WITH_PORTFOLIOS = words("minister ministry secretary department")
_BODIES = words(
    """ministry commission board council court authority committee department tribunal university
    bureau corporation institute federation association college mission bill act"""
)
_NO_FIELDS = words("government police party administration army centre cabinet parliament")
_SERVED = words("farmer child woman youth consumer")  # people who are a ministry's field
_LONGEST = 9


def with_offices(terms: list[Term]) -> list[Term]:
    done: list[Term] = []
    for term in terms:
        done.append(term)
        head = term.english.lower().removesuffix(" of state").rpartition(" ")[2]
        if head in _WITH_PORTFOLIOS and (size := _portfolios(done)):
            done[-size:] = [_office(done[-size:], head)]
        elif head in _BODIES or term.key == "दिवस":
            _capitalise(done[-5:])
    return done


def _is_field(term: Term) -> bool:
    english = term.english.lower()
    is_word = term.kind in ("noun", "adjective") and not term.is_title
    is_body = english.rpartition(" ")[2] in _NO_FIELDS | _BODIES
    return (is_word or english in ("jal shakti", "ayush")) and not is_body


def _portfolios(terms: list[Term]) -> int:
    """How many of the last terms make an office with several fields; 0 if it has one."""
    size = 1
    for term in reversed(terms[-_LONGEST:-1]):
        is_link = term.english in ("and", ",") and (size > 1 or " " in terms[-1].english)
        if not (is_link or _is_field(term) or term.english.lower() in _SERVED):
            break
        size += 1
    while terms[-size].kind in ("join", "comma"):
        size -= 1
    is_fixed = terms[-1].english.lower().startswith(("prime", "chief", "deputy", "union"))
    return size if any(term.kind == "join" for term in terms[-size:]) and not is_fixed else 0


def _office(terms: list[Term], head: str) -> Term:
    english = _in_capitals(" ".join(term.english for term in terms).replace(" ,", ","))
    first = english.partition(" and ")[0].partition(",")[0]
    if first in ("Woman", "Women"):
        first = "Women and Child"
    ending = "Minister of State" if english.endswith(("of State", "State Minister")) else head
    kind = "name" if head in _BODIES else "noun"
    key, span = " ".join(term.key for term in terms), (terms[0].span[0], terms[-1].span[1])
    short = f"{first} {_in_capitals(ending)}"
    return Term(kind, key, span, english, (Choice(english, 1.0),), short=short)


def _capitalise(terms: list[Term]) -> None:
    """The name of a body, such as the Railway Board, is kept whole."""
    start = len(terms) - 1
    while start and (_is_field(terms[start - 1]) or terms[-1].key == "दिवस"):
        if terms[start - 1].kind not in ("noun", "adjective"):
            break
        start -= 1
    if 1 < start < len(terms) - 1 and terms[start - 1].kind == "join":
        other = terms[start - 2]
        is_thing = not is_plural(other.english) and noun_class(other.english) != "group"
        start -= 2 * (_is_field(other) and is_thing)
    if start < len(terms) - 2 or (start == len(terms) - 2 and terms[start].kind == "noun"):
        for term in (term for term in terms[start:] if term.kind != "join"):
            term.kind, term.english = "name", _in_capitals(term.english)


def _in_capitals(text: str) -> str:
    return " ".join(w if w in ("and", "of") else w[0].upper() + w[1:] for w in text.split())
