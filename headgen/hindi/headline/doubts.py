"""Signs that a clause was misread, or would not stand alone."""

from headgen.hindi.translation.frames import listed_frames
from headgen.hindi.translation.structure import Clause

_POINTING = ("this", "these", "that", "those", "such", "their", "his", "its", "my", "our", "your")


def clause_doubt(clause: Clause, leans: bool = False) -> float:
    """0 for a clean clause. With `leans`, it shares an earlier clause's subject."""
    verb, subject = clause.verb, clause.first("subject")
    if not verb or not verb.frame or not verb.group:
        return 6.0
    core = [p for p in clause.phrases if p.role in ("subject", "object", "complement")]
    has_predicate = len(core) > (subject is not None)
    takes_none = "alone" in verb.frame.flags or verb.group.passive or verb.english.startswith("be ")
    needs_more = not (takes_none or has_predicate or verb.frame.before or " " in verb.english)
    terms = [term for phrase in core for term in phrase.terms]
    signs = (
        (3.0, not subject and not leans),
        (2.0, needs_more),
        (2.0, verb.english in ("be", "make", "put", "come") and not verb.has_host),
        (1.0, verb.key not in listed_frames() and not verb.has_host),
        (4.0, verb.transliterated),
        (5.0, any(term.kind == "pronoun" for term in terms)),
        (3.0, any(term.choices and term.choices[0].english in _POINTING for term in terms[:1])),
        (1.5, any(not p.clause and not p.is_noun for p in core if p.role == "subject")),
    )
    return sum(weight for weight, found in signs if found)
