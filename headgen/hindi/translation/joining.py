"""Terms that belong together: hyphenated words, acronyms, dates, and numbers with their bounds."""

from dataclasses import replace

from headgen.hindi.translation.dates import Joint, joint_time
from headgen.hindi.translation.english import superlative
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.transliteration import transliterate

_BOUNDS = {"more than": "over", "less than": "under"}
_CONTENT = ("noun", "name", "adjective")
_AFTER_NOUN = {"विरोधी": "anti-{}", "रोधी": "anti-{}"}
_AFTER_NAME = {"समर्थक": "pro-{}", "समर्थित": "{}-backed", "नीत": "{}-led"}
_AFTER_NUMBER = {"वर्षीय": "{}-year-old", "सदस्यीय": "{}-member", "दिवसीय": "{}-day"}
_LONGEST_NAME = 8


def joined(terms: list[Term]) -> list[Term]:
    done: list[Term] = []
    for term in terms:
        if term.english == "that is":  # what follows says it again
            while done and done[-1].kind in (*_CONTENT, "time", "comma", "number"):
                done.pop()
            continue
        done.append(term)
        while len(done) > 1 and (
            joint := _acronym(done) or _compound(done) or _count(done) or joint_time(done)
        ):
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
    if left.key in ("रहे", "रहीं") and len(terms) > 2 and terms[-3].is_title and last.kind == "name":
        return 3, "name", f"former {terms[-3].english} {last.english}"
    if left.key == "उप" and last.kind in _CONTENT:
        return size, last.kind, f"{'deputy ' if last.is_title else 'sub-'}{last.english}"
    if left.key in ("ऑफ", "फॉर", "एंड") and len(terms) > 2 and terms[-3].kind in _CONTENT:
        link = {"ऑफ": "of", "फॉर": "for", "एंड": "and"}[left.key]
        first, second = (t.english[:1].upper() + t.english[1:] for t in (terms[-3], last))
        return 3, "name", f"{first} {link} {second}"
    if left.key in ("अल", "उल", "बिन") and last.kind in _CONTENT:
        return (
            size,
            "name",
            f"{left.english.lower()}-{_spelled(last)}",
        )
    if is_hyphenated and last.kind == left.kind == "number" and left.key == last.key.split()[0]:
        return size, "number", last.english  # "10-10 लाख" is ten lakh each
    if left.key == "सबसे" and last.kind == "adjective":
        return size, "adjective", superlative(last.english)
    if is_hyphenated and left.kind in ("name", "number") and last.kind in ("number", left.kind):
        return size, left.kind, f"{left.english}-{last.english}"
    if is_hyphenated and left.kind == "noun" and last.english.isdigit() and len(last.english) < 3:
        return size, "name", f"{_spelled(left)}-{last.english}"  # a model, such as अग्नि-4
    patterns = {"noun": _AFTER_NOUN, "name": _AFTER_NOUN | _AFTER_NAME, "number": _AFTER_NUMBER}
    if pattern := patterns.get(left.kind, {}).get(last.key):
        return size, "adjective", pattern.format(left.english)
    is_manner = last.key == "से" and left.key in ("रूप", "रुप", "ढंग", "तरीके")
    if is_manner and len(terms) > 2 and terms[-3].kind == "adjective":
        stem = terms[-3].english
        return 3, "adverb", stem + ("ally" if stem.endswith("ic") else "ly")
    return None


def _spelled(term: Term) -> str:
    if term.kind == "name":
        return term.english
    return next((spelling.text for spelling in transliterate(term.key)), term.english).title()


def _count(terms: list[Term]) -> Joint | None:
    """और is "more" between a count and its noun, and before "more"."""
    left, last = terms[-2:]
    if last.key == "दर्जन" and (left.key == "एक" or left.english.isdigit()):
        return 2, "number", str(12 * int(left.english.replace("a", "1")))
    if left.kind == "hyphen" and last.kind == "number" and terms[-3:][0].key == "एक":
        return 3, "number", f"1-{last.english}"
    if left.key == "और" and last.key in ("अधिक", "ज्यादा"):
        return 2, "adjective", "more"
    is_counted = len(terms) > 2 and terms[-3].is_many and terms[-3].kind == "number"
    if left.key == "और" and is_counted and last.kind in ("noun", "adjective"):
        left.kind, left.english, left.choices = "adjective", "more", (Choice("more", 1.0),)
    return None


def _move_bound(terms: list[Term]) -> None:
    """ "100 से अधिक" is "over 100", and "5 लाख रुपये तक" is "up to Rs 5 lakh"."""
    last = terms[-1]
    if last.kind != "case" or len(terms) < 2:
        return
    at = -3 if len(terms) > 2 and terms[-3].kind == "number" and terms[-2].kind == "noun" else -2
    english = _BOUNDS.get(last.english)
    if last.key == "तक" and not (terms[-2].is_year or terms[-2].is_period):
        english = None if any(term.kind == "bound" for term in terms[at - 1 : at]) else "up to"
    if english and terms[at].kind == "number":
        terms.insert(at, replace(last, kind="bound", english=english))
        terms.pop()
