"""Which of the phrases before an infinitive or participle are its own, and not the main verb's."""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.structure import Phrase
from headgen.hindi.translation.terms import Term

_SCENES = ("after", "during", "despite", "in view of", "due to", "before")
_MOST_PHRASES = 3


def take_arguments(stack: list[Phrase], verb: Term, main: Term | None) -> list[Phrase]:
    """Removes them from `stack`."""
    taken: list[Phrase] = []
    while stack and _belongs(stack, taken, verb, main):
        taken.insert(0, stack.pop())
    return taken


def _belongs(stack: list[Phrase], taken: list[Phrase], verb: Term, main: Term | None) -> bool:
    assert verb.frame and verb.group
    top, cases = stack[-1], verb.frame.cases
    english = top.case.english if top.case else ""
    if top.marker == "ने" or (top.clause and not top.case) or english == "according to":
        return False
    if verb.group.use == "participle":
        if top.marker == "का":
            return verb.has_host
        if _is_bare(top):
            return not taken and verb.group.tense == "present"
        return not taken or top.marker in (*cases, "द्वारा")
    if taken and english in _SCENES:
        return False
    if top.marker in cases or top.marker == "द्वारा":
        return True
    if _is_object(top):
        has_object = any(_is_object(p) or cases.get(p.marker) == "object" for p in taken)
        return not has_object and not _is_main_subject(stack, bool(taken), main)
    is_wanted = bool(main and main.frame and main.frame.cases.get(top.marker) == "object")
    is_fronted = len(stack) == 1 or not top.is_nominal
    return not taken or not (is_wanted or is_fronted or len(taken) >= _MOST_PHRASES)


def _is_main_subject(stack: list[Phrase], is_far: bool, main: Term | None) -> bool:
    *others, top = stack
    if not main or not main.group or main.group.passive or main.key == "है" or not _is_bare(top):
        return False
    head = top.terms[-1]
    can_act = head.kind in ("name", "pronoun") or noun_class(head.english) in ("person", "group")
    return (is_far or can_act) and not any(_is_bare(p) or p.marker == "ने" for p in others)


def _is_bare(phrase: Phrase) -> bool:
    return phrase.is_nominal and not phrase.marker and phrase.role != "manner"


def _is_object(phrase: Phrase) -> bool:
    return not phrase.clause and (_is_bare(phrase) or phrase.marker in ("को", "का"))
