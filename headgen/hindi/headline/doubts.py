"""Signs that a clause was misread, or would not stand alone."""

from headgen.hindi.headline.worth import is_unknown_word
from headgen.hindi.translation.frames import listed_frames
from headgen.hindi.translation.structure import Clause, Phrase

_POINTING = ("this", "these", "that", "those", "such", "their", "his", "its", "my", "our", "your")
_EMPTY_VERBS = ("be", "make", "put", "come", "keep", "impose", "be imposed", "prevail", "take")
_EMPTY_NOUNS = ("talk", "thing", "way", "one", "side", "work", "time")


def clause_doubt(clause: Clause, leans: bool = False, reports: bool = False) -> float:
    """0 for a clean clause. With `leans`, it shares an earlier clause's subject.

    With `reports`, the next clause is its object.
    """
    verb, subject = clause.verb, clause.first("subject")
    if not verb or not verb.frame or not verb.group:
        return 4.0 + 2.0 * max(sum(map(_is_stray, clause.phrases)) - 1, 0) + _is_cut(clause) * 3
    core = [p for p in clause.phrases if p.role in ("subject", "object", "complement")]
    has_predicate = len(core) > (subject is not None) or clause.first("result") or reports
    takes_none = "alone" in verb.frame.flags or verb.group.passive or verb.english.startswith("be ")
    needs_more = not (takes_none or has_predicate or verb.frame.before or " " in verb.english)
    terms = [term for phrase in core for link in phrase.chain() for term in link.terms]
    heads = [phrase.terms[-1] for phrase in core if phrase.terms]
    is_raised = "raises" in verb.frame.flags or (verb.group.passive and " " in verb.english)
    is_dated = any(term.kind in ("time", "date") for term in clause.all_terms())
    is_event = verb.key == "होना" or (verb.key == "है" and (is_dated or verb.group.negated))
    signs = (
        (4.0, not (subject or leans or is_raised)),
        (6.0, verb.english == "be" and not subject),
        (3.0, needs_more and not clause.first("predicate") and not is_event),
        (1.5, verb.english in _EMPTY_VERBS and not (verb.has_host or is_event)),
        (1.0, verb.key not in listed_frames() and not verb.has_host),
        (6.0, verb.transliterated),
        (5.0, any(term.kind == "pronoun" for term in terms)),
        (3.0, any(term.choices[0].english in _POINTING for term in terms[:1] if term.choices)),
        (3.0, any(term.english in ("what", "how", "why") for term in clause.all_terms())),
        (4.0, any(term.english == "such" for term in terms)),
        (
            3.0,
            any(head.english in _EMPTY_NOUNS or is_unknown_word(head.words()[0]) for head in heads),
        ),
        (2.0, subject is not None and not subject.clause and not subject.is_noun),
        (1.5, any(term.is_guessed_start for term in clause.all_terms())),
    )
    inner = (phrase.clause for phrase in core if phrase.clause)
    strays = sum(_is_stray(p) for c in (clause, *inner) for p in c.phrases)
    return sum(weight for weight, found in signs if found) + 2.5 * strays


def _is_stray(phrase: Phrase) -> bool:
    """A noun for which the analysis found no place."""
    return (
        phrase.role == "modifier"
        and phrase.is_noun
        and phrase.marker in ("", "का", "ने", "को")
        and not phrase.preposition
    )


def _is_cut(clause: Clause) -> bool:
    """Whether a remark without a verb needs one."""
    subject = clause.first("subject")
    return subject is None or subject.marker == "ने" or len(list(clause.all_terms())) < 4
