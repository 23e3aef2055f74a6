"""What kind of thing a noun phrase is."""

from headgen.hindi.translation.english import is_plural
from headgen.hindi.translation.run_order import PLACE_NOUNS, shares_head
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import name_start
from headgen.language.english.lexicon import words

_PLAIN_VERBS = words("give file make hold come bring impose continue use") | {"take effect"}


def is_idle(participle: Clause) -> bool:
    """Whether its verb adds nothing, as in "a statement given on X"."""
    verb = participle.verb
    is_done = verb and verb.group and verb.group.tense != "present" and not verb.group.negated
    return bool(
        verb and is_done and verb.english in _PLAIN_VERBS and not participle.first("object")
    )


def is_ministry(phrase: Phrase) -> bool:
    """One that is named by its field alone, and so is the home government's."""
    senses = (term.choices[0].english for term in phrase.terms[:-1] if term.choices)
    return phrase.terms[-1].english.endswith("Ministry") and all(map(str.islower, senses))


def has_doer(clause: Clause) -> bool:
    is_passive = clause.verb and clause.verb.group and clause.verb.group.passive
    return clause.first("subject") is not None and not is_passive


def is_second_title(phrase: Phrase) -> bool:
    """As in "Assam's minister and BJP's leader X", who is one person."""
    first = phrase.partner.terms if phrase.partner else []
    return len(first) > 1 and first[-2].is_title and name_start(phrase.terms) is not None


def is_many(phrase: Phrase) -> bool:
    terms = phrase.terms
    if is_second_title(phrase):
        return False
    joint = next((at for at, term in enumerate(terms) if term.english == "and"), 0)
    if phrase.partner or (joint and not shares_head(terms)):
        return bool(phrase.partner) or name_start(terms) is None or not terms[joint - 1].is_title
    if not terms or terms[-1].kind == "name":
        return bool(terms) and (terms[0].is_many or terms[-1].english.endswith("Railways"))
    return any(term.is_many for term in terms) or is_plural(terms[-1].english)


def is_place(phrase: Phrase) -> bool:
    last = phrase.terms[-1] if phrase.terms else None
    is_named = any(term.kind == "name" for term in phrase.terms)
    if last and last.kind == "name" and last.transliterated and phrase.marker == "में":
        return not last.english.isupper()
    return last is not None and (last.is_place or (is_named and last.english in PLACE_NOUNS))


def is_within(phrase: Phrase, owner: Phrase) -> bool:
    """Whether the phrase is a place, and its owner a larger one."""
    is_spot = is_place(phrase) or (phrase.marker == "में" and phrase.terms[-1].kind == "name")
    return is_spot and is_place(owner) and name_start(phrase.terms) is None
