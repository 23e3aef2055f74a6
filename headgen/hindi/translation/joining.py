"""Terms that belong together: hyphenated words, dates, and numbers with their bounds."""

from dataclasses import replace

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.grammar import MONTHS, WEEKDAYS
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term

_BOUNDS = {"more than": "over", "less than": "under"}
_CONTENT = ("noun", "name", "adjective")


def joined(terms: list[Term]) -> list[Term]:
    done: list[Term] = []
    for term in terms:
        done.append(term)
        while _join_last(done):
            pass
    return [term for term in done if term.kind != "hyphen"]


def _join_last(terms: list[Term]) -> bool:
    if len(terms) < 2:
        return False
    *_, left, last = terms[-2:]
    size, hyphenated = 2, left.kind == "hyphen" and len(terms) > 2
    if hyphenated:
        size, left = 3, terms[-3]

    def merge(kind: str, english: str, size: int = size) -> bool:
        key = " ".join(term.key for term in terms[-size:] if term.kind != "hyphen")
        span = terms[-size].span[0], last.span[1]
        guessed = any(term.transliterated for term in terms[-size:])
        terms[-size:] = [Term(kind, key, span, english, (Choice(english, 1.0),), guessed)]
        return True

    acronym = last.english.strip("()")
    is_acronym = (hyphenated or last.kind == "aside") and acronym.isupper()
    if (
        is_acronym
        and left.kind in _CONTENT
        and (length := _spelled_out(terms[: 1 - size], acronym))
    ):
        return merge("name", acronym, size - 1 + length)
    if left.key == last.key and left.kind in _CONTENT:
        return merge(left.kind, left.english)
    if left.key == "गैर" and last.kind in _CONTENT:
        return merge("adjective", f"non-{last.english}")
    if hyphenated and last.kind == "number" and left.kind in ("name", "number"):
        return merge(left.kind, f"{left.english}-{last.english}")
    if hyphenated and left.kind == last.kind == "name":
        return merge("name", f"{left.english}-{last.english}")
    if last.key in ("विरोधी", "रोधी", "समर्थक", "समर्थित") and left.kind == "name":
        pattern = {"समर्थक": "pro-{}", "समर्थित": "{}-backed"}.get(last.key, "anti-{}")
        return merge("adjective", pattern.format(left.english))
    if last.english in MONTHS and left.kind == "number" and left.english.isdigit():
        return merge("date", f"{last.english} {left.english}")
    if left.english.partition(" ")[0] in MONTHS and last.english.isdigit() and len(last.key) == 4:
        return merge("date", f"{left.english} {last.english}")
    if left.key in ("वर्ष", "साल", "सन") and last.kind == "number" and last.key[:2] in ("19", "20"):
        return merge("number", last.english)
    if left.kind == "number" and last.key in ("वर्षीय", "सदस्यीय", "दिवसीय"):
        unit = {"वर्षीय": "year-old", "सदस्यीय": "member", "दिवसीय": "day"}[last.key]
        return merge("adjective", f"{left.english}-{unit}")
    if left.english in WEEKDAYS and last.key in ("को", "सुबह", "शाम", "रात"):
        return merge("time", f"on {left.english}")
    if left.kind == "time" and last.key == "को":
        return merge("time", left.english)
    if left.kind == "number" and last.key == "बजे":
        return merge("time", f"at {left.english}")
    is_manner = last.key == "से" and left.key in ("रूप", "रुप", "ढंग", "तरीके")
    if is_manner and len(terms) > 2 and terms[-3].kind == "adjective":
        stem = terms[-3].english
        return merge("adverb", stem + ("ally" if stem.endswith("ic") else "ly"), 3)
    return _move_bound(terms)


def _move_bound(terms: list[Term]) -> bool:
    """ "100 से अधिक" is "over 100", and "5 लाख रुपये तक" is "up to Rs 5 lakh"."""
    last = terms[-1]
    is_measure = len(terms) > 2 and terms[-3].kind == "number" and terms[-2].kind == "noun"
    at = -3 if is_measure else -2
    if last.kind != "case" or terms[at].kind != "number":
        return False
    english = _BOUNDS.get(last.english)
    is_time = noun_class(terms[-2].english) == "time" or terms[-2].english.isdigit()
    if last.key == "तक" and not is_time:
        english = "up to"
    if english:
        terms.pop()
        terms.insert(at + 1, replace(last, kind="bound", english=english))
    return False


def _spelled_out(terms: list[Term], acronym: str) -> int:
    """How many of the last terms are the long form of an acronym."""
    if acronym in (choice.english for choice in terms[-1].choices):
        return 1
    initials = ""
    for length, term in enumerate(reversed(terms[-8:]), 1):
        if term.kind not in (*_CONTENT, "join"):
            break
        words = (word for word in term.english.split() if word not in ("of", "and", "for"))
        initials = "".join(word[0].upper() for word in words) + initials
        is_whole = len(initials) + (initials[:1] == acronym[0]) >= len(acronym)
        if is_whole and len(set(initials) & set(acronym)) >= 2:
            return length
    return 0
