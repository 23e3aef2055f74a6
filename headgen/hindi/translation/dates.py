"""Terms that make one date or time."""

from decimal import Decimal

from headgen.hindi.translation.grammar import MONTHS, WEEKDAYS
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.numbers import ordinal

Joint = tuple[int, str, str]  # how many of the last terms, and their joint kind and English


_PARTS_OF_DAY = ("सुबह", "शाम", "रात", "दोपहर", "तडके")


def joint_time(terms: list[Term]) -> Joint | None:
    left, last = terms[-2:]
    if last.english in MONTHS and left.kind == "number" and left.english.isdigit():
        return 2, "date", f"{last.english} {left.english}"
    if last.english in MONTHS and left.key == "एक":
        return 2, "date", f"{last.english} 1"
    if last.kind == "date" and left.key == "से" and terms[-3:][0].kind == "date":
        return 3, "date", f"{terms[-3].english} to {last.english}"
    if last.kind == "date" and left.key in ("से", "और") and terms[-3:][0].english.isdigit():
        month, _, day = last.english.rpartition(" ")
        return (
            3,
            "date",
            f"{month} {terms[-3].english}{'-' if left.key == 'से' else ' and '}{day}".strip(),
        )
    if left.english.partition(" ")[0] in MONTHS and last.is_year:
        return 2, "date", f"{left.english} {last.english}"
    if left.key in ("वर्ष", "साल", "सन") and last.is_year:
        return 2, "number", last.english
    if left.english in WEEKDAYS and last.key.rpartition(" ")[2] in ("को", *_PARTS_OF_DAY):
        return 2, "time", f"on {left.english}"
    if left.key in _PARTS_OF_DAY and last.key.endswith(" बजे"):
        return 2, "time", last.english
    if last.key == "तारीख" and (left.english.isdigit() or left.english == "first"):
        return 2, "date", ordinal(Decimal(left.english.replace("first", "1")))
    if left.kind == "time" and last.key == "को":
        return 2, "time", left.english
    if left.kind == "number" and last.key == "बजे":
        return 2, "time", f"at {left.english}"
    is_span = len(terms) > 2 and terms[-3].is_quantifier and last.key in ("पहले", "पूर्व")
    if is_span and left.is_period:
        return 3, "time", f"{terms[-3].english} {left.english} ago"
    return None
