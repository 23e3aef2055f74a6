"""Terms that belong together: hyphenated words, acronyms, dates, and numbers with their bounds."""

from dataclasses import replace

from headgen.hindi.translation.english import noun_class, superlative
from headgen.hindi.translation.grammar import MONTHS, WEEKDAYS
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term

Joint = tuple[int, str, str]  # how many of the last terms, and their joint kind and English

_BOUNDS = {"more than": "over", "less than": "under"}
_CONTENT = ("noun", "name", "adjective")
_AFTER_NOUN = {"विरोधी": "anti-{}", "रोधी": "anti-{}"}
_AFTER_NAME = {"समर्थक": "pro-{}", "समर्थित": "{}-backed", "नीत": "{}-led"}
_AFTER_NUMBER = {"वर्षीय": "{}-year-old", "सदस्यीय": "{}-member", "दिवसीय": "{}-day"}
_LONGEST_NAME = 8


def joined(terms: list[Term]) -> list[Term]:
    done: list[Term] = []
    for term in terms:
        done.append(term)
        while len(done) > 1 and (joint := _acronym(done) or _compound(done) or _time(done)):
            size, kind, english = joint
            parts = [part for part in done[-size:] if part.kind != "hyphen"]
            key, span = " ".join(part.key for part in parts), (parts[0].span[0], term.span[1])
            guessed = any(part.transliterated for part in parts)
            done[-size:] = [Term(kind, key, span, english, (Choice(english, 1.0),), guessed)]
        _move_bound(done)
    return [term for term in done if term.kind != "hyphen"]


def _acronym(terms: list[Term]) -> Joint | None:
    """A long name and then its acronym, after a hyphen or in brackets, is just the acronym."""
    last, is_hyphenated = terms[-1], terms[-2].kind == "hyphen"
    capitals = (choice.english.strip("()") for choice in last.choices if choice.english.isupper())
    acronym = next(capitals, "") if is_hyphenated or last.kind == "aside" else ""
    initials = ""
    for length, term in enumerate(reversed(terms[-_LONGEST_NAME : -1 - is_hyphenated]), 1):
        if not acronym or term.kind not in (*_CONTENT, "join"):
            break
        words = (word for word in term.english.split() if word not in ("of", "and", "for"))
        initials = "".join(word[0].upper() for word in words) + initials
        is_whole = len(initials) + (initials[:1] == acronym[0]) >= len(acronym)
        is_listed = length == 1 and any(choice.english == acronym for choice in term.choices)
        if is_listed or (is_whole and len(set(initials) & set(acronym)) >= 2):
            return length + 1 + is_hyphenated, "name", acronym
    return None


def _compound(terms: list[Term]) -> Joint | None:
    is_hyphenated = terms[-2].kind == "hyphen" and len(terms) > 2
    size, left, last = 2 + is_hyphenated, terms[-2 - is_hyphenated], terms[-1]
    if left.english == last.english and left.kind in _CONTENT:
        return size, left.kind, left.english
    if left.key == "गैर" and last.kind in _CONTENT:
        return size, "adjective", f"non-{last.english}"
    if left.key == "सबसे" and last.kind == "adjective":
        return size, "adjective", superlative(last.english)
    if is_hyphenated and left.kind in ("name", "number") and last.kind in ("number", left.kind):
        return size, left.kind, f"{left.english}-{last.english}"
    patterns = {"noun": _AFTER_NOUN, "name": _AFTER_NOUN | _AFTER_NAME, "number": _AFTER_NUMBER}
    if pattern := patterns.get(left.kind, {}).get(last.key):
        return size, "adjective", pattern.format(left.english)
    is_manner = last.key == "से" and left.key in ("रूप", "रुप", "ढंग", "तरीके")
    if is_manner and len(terms) > 2 and terms[-3].kind == "adjective":
        stem = terms[-3].english
        return 3, "adverb", stem + ("ally" if stem.endswith("ic") else "ly")
    return None


def _time(terms: list[Term]) -> Joint | None:
    left, last = terms[-2:]
    if last.english in MONTHS and left.kind == "number" and left.english.isdigit():
        return 2, "date", f"{last.english} {left.english}"
    if left.english.partition(" ")[0] in MONTHS and last.is_year:
        return 2, "date", f"{left.english} {last.english}"
    if left.key in ("वर्ष", "साल", "सन") and last.is_year:
        return 2, "number", last.english
    if left.english in WEEKDAYS and last.key in ("को", "सुबह", "शाम", "रात", "दोपहर", "तडके"):
        return 2, "time", f"on {left.english}"
    if left.kind == "time" and last.key == "को":
        return 2, "time", left.english
    if left.kind == "number" and last.key == "बजे":
        return 2, "time", f"at {left.english}"
    is_span = len(terms) > 2 and terms[-3].is_quantifier and last.key in ("पहले", "पूर्व")
    if is_span and noun_class(left.english) == "time":
        return 3, "time", f"{terms[-3].english} {left.english} ago"
    return None


def _move_bound(terms: list[Term]) -> None:
    """ "100 से अधिक" is "over 100", and "5 लाख रुपये तक" is "up to Rs 5 lakh"."""
    last = terms[-1]
    if last.kind != "case" or len(terms) < 2:
        return
    at = -3 if len(terms) > 2 and terms[-3].kind == "number" and terms[-2].kind == "noun" else -2
    english = _BOUNDS.get(last.english)
    if last.key == "तक" and not (terms[-2].is_year or noun_class(terms[-2].english) == "time"):
        english = None if any(term.kind == "bound" for term in terms[at - 1 : at]) else "up to"
    if english and terms[at].kind == "number":
        terms.insert(at, replace(last, kind="bound", english=english))
        terms.pop()
