"""A run of Hindi nouns and adjectives in English, which keeps their order."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from headgen.hindi.translation.english import inflect, is_plural
from headgen.hindi.translation.parts import (
    DOUBTFUL,
    FREE,
    GRAVE,
    NOTABLE,
    SLIGHT,
    Item,
    OneOf,
    Part,
)
from headgen.hindi.translation.terms import Term, name_start
from headgen.language.english.lexicon import (
    HEDGING_ADVERBS,
    HEDGING_MODIFIERS,
    IDENTIFYING_MODIFIERS,
    PARTIAL_QUANTIFIERS,
    UNITS,
    words,
)

_GUARDED = (
    HEDGING_ADVERBS | HEDGING_MODIFIERS | IDENTIFYING_MODIFIERS | PARTIAL_QUANTIFIERS
) | words("no not illegal next anti non more foreign lower upper first last second third")
_COMMON_SURNAMES = words(
    "singh kumar gandhi khan sharma yadav patel prasad lal rao reddy modi jinping"
)
_MEASURES = words("meter meters metre metres kilogram kg kilometre km")
PLACE_NOUNS = words("district province region area sector city village town state capital")


def run_in_english(
    terms: Sequence[Term], owner: Sequence[Item] = (), is_closed: bool = False
) -> list[Item]:
    """`owner` goes before the first noun. A list may lose later members, unless `is_closed`."""
    members: list[list[Term]] = [[]]
    for term in terms:
        if term.kind in ("join", "comma") and members[-1]:
            members.append([])
        members[-1].append(term)
    if shares_head(terms):
        return [*owner, *(word for term in terms for word in term.words())]
    if len(members) == 2 and members[0][-1].is_title and name_start(members[1][1:]):
        return [
            Part([*_member(members[0], owner), *members[1][0].words()], DOUBTFUL),
            *_member(members[1][1:]),
        ]
    items = _member(members[0], owner)
    for link, *member in members[1:]:
        is_pair = len(members) == 2 and link.kind == "join" and len(members[0]) == 1
        is_needed = is_closed or is_pair or link.english in ("or", "nor", "vs")
        cost = None if is_needed or not member else GRAVE
        items.append(Part([*link.words(), *(_member(member) if member else ())], cost))
    return items


def shares_head(terms: Sequence[Term]) -> bool:
    """As in "science and technology ministry"."""
    if len(terms) < 4 or terms[1].kind != "join":
        return False
    is_parallel = terms[0].kind == terms[2].kind and not is_plural(terms[0].english)
    return (is_parallel or terms[0].kind == "adjective") and not terms[0].is_title


def is_guarded(term: Term) -> bool:
    """Whether the noun would mean something else without this word."""
    english = term.english.lower()
    is_marked = english.startswith(("non-", "anti-", "pro-")) or term.kind in ("bound", "number")
    return is_marked or not _GUARDED.isdisjoint(english.split())


def _member(terms: Sequence[Term], owner: Sequence[Item] = ()) -> list[Item]:
    if (at := name_start(terms)) is not None:
        return _person(terms[:at], terms[at:], owner)
    *modifiers, head = terms
    if head.english in PLACE_NOUNS and modifiers and modifiers[-1].kind == "name":
        return [*_member(modifiers, owner), Part(head.words(), FREE, 0.2)]
    if (
        head.kind == "name"
        and modifiers
        and modifiers[-1].english.lower().endswith(tuple(PLACE_NOUNS))
    ):
        return [Part([*owner, *_member(modifiers)], FREE, 0.1), *head.words()]
    at = max((i + 1 for i, term in enumerate(terms) if term.kind != "name"), default=0)
    is_described = 0 < at < len(terms) and terms[at - 1].kind == "noun" and not head.is_place
    if (
        is_described
        and len(" ".join(t.english for t in terms[at:]).split()) > 1
        and not any(map(is_guarded, terms[:at]))
    ):
        return [Part(_member(terms[:at], owner), NOTABLE, 0.7), *_member(terms[at:])]
    counts = next((i for i, term in enumerate(terms) if not term.is_quantifier), len(modifiers))
    return [
        *_modifiers(modifiers[:counts], head),
        *owner,
        *_modifiers(modifiers[counts:], head),
        *head.words(_counted(modifiers, head)),
    ]


def _counted(modifiers: Sequence[Term], head: Term) -> str:
    counts = takewhile(lambda term: term.kind != "name", modifiers)  # not "Super 750 tournament"
    is_many = any(term.is_many for term in counts) and head.kind == "noun"
    is_many = is_many and not any(t.is_period or t.english in _MEASURES for t in modifiers)
    if head.english == "other" and modifiers:
        return "others"
    return inflect(head.english, "NNS") if is_many and not is_plural(head.english) else head.english


def _modifiers(modifiers: Sequence[Term], head: Term) -> list[Item]:
    """A compound loses its first words first."""
    items: list[Item] = []
    compound: list[Item] = []
    is_whole = head.kind in ("name", "number", "aside") or head.english.rstrip("s") in UNITS
    for kind, group in groupby(modifiers, lambda term: "guard" if is_guarded(term) else term.kind):
        if kind == "name":
            compound = [Part([*compound, *(w for term in group for w in term.words())], GRAVE)]
            continue
        for term in group:
            if kind == "guard" or (is_whole and kind != "determiner"):
                items, compound = [*items, *compound, *term.words()], []
            elif kind == "noun":
                cost = GRAVE + NOTABLE if term is modifiers[-1] else GRAVE
                compound = [Part([*compound, *term.words()], cost)]
            else:
                is_proper = term.english[:1].isupper() or term.english.endswith(("al", "ic", "ary"))
                cost = NOTABLE if is_proper else FREE if kind == "determiner" else SLIGHT
                items, compound = [*items, *compound, Part(term.words(), cost)], []
    return [*items, *compound]


def _person(title: Sequence[Term], name: Sequence[Term], owner: Sequence[Item]) -> list[Item]:
    """From "Iraq's Prime Minister Adil Mahdi" down to "Mahdi", or to the office alone."""
    *given, surname = [word for term in name if term.kind == "name" for word in term.words()]
    vague = NOTABLE if given and surname.text.lower() in _COMMON_SURNAMES else FREE
    office = [*owner, *_modifiers(title[:-1], title[-1]), *title[-1].words()]
    if title[-1].is_honorific:
        options = [Part([*office, *given, surname], GRAVE), Part([*given, surname], FREE)]
        return [OneOf([*options, Part([surname], SLIGHT + vague)])]
    options = [
        Part(
            [
                Part(office, None, 0.6),
                Part(given, vague / 4 if title[-1].is_office else 2 * vague, 0.3),
                surname,
            ],
            FREE,
        ),
        Part([Part(given, None, 0.5), surname], SLIGHT),
        Part([surname], NOTABLE + vague + SLIGHT),
    ]
    if owner or len(title) > 1 or " " in title[-1].english:
        options.append(Part(office, NOTABLE, 0.6))
    return [OneOf(options)]
