"""Headline wording of terms: short forms, and no honorifics, weekdays or pointing words."""

import re
from itertools import combinations

from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import Term

_SHORT_FORMS = {
    "prime minister": "PM",
    "chief minister": "CM",
    "central government": "Centre",
    "union government": "Centre",
    "government": "Govt",
    "united states of america": "US",
    "united states": "US",
    "america": "US",
    "american": "US",
    "united nations": "UN",
    "united kingdom": "UK",
    "european union": "EU",
    "united arab emirates": "UAE",
    "jammu and kashmir": "J&K",
    "jammu-kashmir": "J&K",
    "jammu kashmir": "J&K",
    "uttar pradesh": "UP",
    "bharatiya janata party": "BJP",
    "aam aadmi party": "AAP",
    "reserve bank of india": "RBI",
    "indian space research organisation": "ISRO",
    "central bureau of investigation": "CBI",
    "world health organization": "WHO",
    "world health organisation": "WHO",
    "international monetary fund": "IMF",
    "member of parliament": "MP",
    "national human rights commission": "NHRC",
    "national investigation agency": "NIA",
    "enforcement directorate": "ED",
    "goods and services tax": "GST",
    "national register of citizens": "NRC",
    "citizenship amendment act": "CAA",
    "citizenship amendment law": "CAA",
}
_SHORT_FORM = re.compile(
    rf"(?<![\w-])(?<!south )(?<!north )(?<!latin )(?:{'|'.join(_SHORT_FORMS)})\b", re.IGNORECASE
)
_LEFT_OUT = frozenset("a its this these that those their his".split()) | {"not only"}
_SMALL_NUMBERS = {
    str(n): word for n, word in enumerate("two three four five six seven eight nine ten".split(), 2)
}
_EMPTY_HEADS = ("काम", "शोर", "सिलसिला", "दौर", "धनराशि", "राशि", "आयोजन")
_TIMELY = ("today", "from today", "from tomorrow", "this year", "next year", "next month", "so far")


def reword(clause: Clause) -> None:
    """Changes the clause in place."""
    clause.phrases = [phrase for phrase in clause.phrases if not _is_stale(phrase, clause)]
    for phrase in clause.phrases:
        _reword_phrase(phrase)
    if clause.conjunct:
        reword(clause.conjunct)


def _is_stale(phrase: Phrase, clause: Clause) -> bool:
    if len(phrase.terms) != 1 or phrase.terms[0].kind != "time" or phrase.role != "modifier":
        return False
    group = clause.verb.group if clause.verb else None
    is_coming = group is not None and group.tense == "future"
    is_occasion = clause.verb is not None and clause.verb.key == "है" and len(clause.phrases) == 2
    return not ((is_coming or is_occasion) and phrase.terms[0].english in (*_TIMELY, "tomorrow"))


def _reword_phrase(phrase: Phrase) -> None:
    owner, keys = phrase.owner, [term.key for term in phrase.terms]
    is_part = any(term.english in ("part", "parts", "areas", "states") for term in phrase.terms)
    if owner and owner.marker == "का" and owner.terms:
        if [term.key for term in owner.terms] == ["देश"] and not (owner.owner or is_part):
            phrase.owner = None
        elif len(keys) == 1 and keys[0] in _EMPTY_HEADS:  # "the work of counting" is "counting"
            phrase.terms, phrase.owner = owner.terms, owner.owner
    phrase.terms = [term for term in phrase.terms if _is_kept(term, phrase)] or phrase.terms
    _shorten_names(phrase.terms)
    if phrase.preposition == "as" and phrase.terms:  # one is sworn in to a post, but as its holder
        phrase.terms = [term for term in phrase.terms if term.key != "पद"] or phrase.terms
        head = phrase.terms[-1]
        head.english = head.english.removesuffix(" post").replace("presidency", "President")
    for term in phrase.terms:
        if term.kind == "number":
            term.english = (
                _SMALL_NUMBERS.get(term.english, term.english)
                if _counts(term, phrase)
                else term.english
            )
        elif term is phrase.terms[-1] and term.key in ("अमेरिकी", "अमरीकी"):
            term.english = "American"
        else:
            term.english = _SHORT_FORM.sub(
                lambda found: _SHORT_FORMS[found[0].lower()], term.english
            )
    for inner in filter(None, (phrase.owner, phrase.partner)):
        _reword_phrase(inner)
    for clause in filter(None, (phrase.clause, *phrase.participles)):
        reword(clause)


def _shorten_names(terms: list[Term]) -> None:
    """Short forms that cover several terms, and "Goa Govt" for "Government of Goa"."""
    for start, end in combinations(range(len(terms) + 1), 2):
        words = " ".join(term.english for term in terms[start:end]) if 1 < end - start < 6 else ""
        if short := _SHORT_FORMS.get(words.lower()):
            span = terms[start].span[0], terms[end - 1].span[1]
            terms[start:end] = [Term("name", "", span, short, (Choice(words, 1.0),))]
            break
    for term in terms:
        term.english = term.short or term.english
        term.english = re.sub(r"^(Government) of (.+)", r"\2 \1", term.english)


def _counts(number: Term, phrase: Phrase) -> bool:
    return number is phrase.terms[0] and not number.key.isdigit()


def _is_kept(term: Term, phrase: Phrase) -> bool:
    is_spare = term.is_honorific and any(t.is_title and not t.is_honorific for t in phrase.terms)
    if term.english.endswith("-day") and phrase.terms[-1].is_place:
        return False  # what is left of "a two-day visit to Goa"
    is_one = term.english == "a" and phrase.terms[-1].is_period
    return is_one or not (is_spare or term.kind == "aside" or term.english in _LEFT_OUT)
