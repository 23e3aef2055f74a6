"""Where a noun phrase without a postposition ends, when the next one follows at once."""

from headgen.hindi.boundaries import cohesion, ending_rates
from headgen.hindi.translation.choosing import affinity
from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.run_order import PLACE_NOUNS
from headgen.hindi.translation.terms import NOMINALS, Term
from headgen.language.english.lexicon import words

_KINDS = words("festival company storm cyclone capital magazine missile satellite group film ship")


def gap(terms: list[Term], at: int) -> float:
    """How likely it is that one noun phrase ends before terms[at] and another starts."""
    left, right = terms[at - 1], terms[at]
    is_place_noun = right.english in PLACE_NOUNS and left.kind == "name" and at == len(terms) - 1
    if (
        left.kind not in (*NOMINALS, "aside")
        or right.kind in ("join", "comma", "aside")
        or is_place_noun
    ):
        return -9
    if left.choices[0].english != left.english and left.kind == right.kind == "name":
        return -9  # within the name of a body
    is_named = at > 1 and terms[at - 2].kind == "name"
    has_title = any(term.is_title for term in terms[: at - 1])
    if right.kind == "adjective":
        score = 3.0 + (at == len(terms) - 1)
    elif left.kind == right.kind == "name":
        is_whole = " " in left.english or (at > 1 and terms[at - 2].kind == "name")
        score = 0.5 + 1.5 * right.is_place + is_whole + 1.5 * left.english.isupper()
    elif left.is_place and noun_class(right.english) == "group" and not has_title:
        score = -1.0  # "Goa government"
    elif left.kind == "name":
        score = 3.0 if has_title else 1.2 if left.is_place else 1.8
    elif right.kind == "name" and left.english.rpartition(" ")[2] in _KINDS and not is_named:
        score = -1.0  # "the festival Diwali"
    elif right.kind == "name":
        score = 0.2 if left.is_title and not right.is_place else 2.4
    else:
        score = 1.0 + (noun_class(left.english) in ("person", "group"))
    in_english = float(affinity([left.english], [right.english])[0, 0])
    return score - 0.2 * in_english + _in_hindi_news(left, right)


def _in_hindi_news(left: Term, right: Term) -> float:
    """A word that ने often follows ends a subject; a common pair is seldom two phrases."""
    last, first = left.key.rpartition(" ")[2], right.key.partition(" ")[0]
    if last.endswith(("ों", "ओं")):  # such a plural needs a postposition
        return -3.0
    agent, any_case = ending_rates(last) or (0.03, 0.3)
    bond = min(max(cohesion(last, first) - 2, 0), 4)
    return 1.5 * min(agent / 0.1, 1) + 2 * (any_case - 0.4) - 0.6 * bond
