"""Which of the phrases before an infinitive or participle are its own, and not the main verb's."""

from collections.abc import Sequence

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.grammar import MOTION, NAMING
from headgen.hindi.translation.runs import Run
from headgen.hindi.translation.structure import Phrase
from headgen.hindi.translation.terms import Term

_SCENES = ("after", "during", "despite", "in view of", "due to", "before")
_NEVER_SCENES = ("against", "between", "from", "with")
_MOST_PHRASES = 3


def take_arguments(
    stack: list[Phrase], verb: Term, main: Term | None, later: Sequence[Run]
) -> list[Phrase]:
    """Removes them from `stack`. `later` is what lies between the two verbs."""
    taken: list[Phrase] = []
    while (
        stack
        and _belongs(stack, taken, verb, main, later)
        and not _is_mains(stack, verb, main, later, bool(taken))
    ):
        taken.insert(0, stack.pop())
    _release_doer(taken, verb)
    return taken


def _is_mains(
    stack: list[Phrase], verb: Term, main: Term | None, later: Sequence[Run], is_far: bool
) -> bool:
    """Whether the main verb would have no object without the last phrase."""
    assert verb.frame and verb.group
    marker = stack[-1].marker
    if (
        not (main and main.frame and later)
        or marker in ("", "का")
        or verb.group.use != "infinitive"
    ):
        return False
    ends = [run.end.key if run.end else "" for run in later if run.terms or run.end]
    if marker in ends or any(phrase.marker == marker for phrase in stack[:-1]):
        return False
    is_own = marker in verb.frame.cases or (marker == "को" and _takes_object(verb))
    if main.frame.cases.get(marker) in ("object", "subject") or (
        marker == "से" and main.key == "कहना"
    ):
        return not is_own or (is_far and _can_act(stack[-1]) and marker not in verb.frame.cases)
    is_complement = any(end in ("का", "की", "के") for end in ends) or main.frame.before
    has_object = is_complement or any(run.is_bare for run in later)
    is_sole = len(later) == 1 and marker == "को" and _takes_object(main) and not has_object
    return is_sole and later[0].end is not None and (not is_own or later[0].end.english != "for")


def _takes_object(verb: Term) -> bool:
    assert verb.frame
    has_other = any(role == "object" and case != "को" for case, role in verb.frame.cases.items())
    return not (has_other or verb.frame.flags & {"alone", "keep"} or verb.english[:3] == "be ")


def _release_doer(taken: list[Phrase], verb: Term) -> None:
    """In "मंत्री के दिल्ली पहुंचने पर", the genitive is the one who arrives."""
    assert verb.frame and verb.group
    first = taken[0] if taken else None
    is_alone = "alone" in verb.frame.flags or verb.english in ("reach", "join", "leave", "become")
    if (
        first
        and first.owner
        and first.marker != "का"
        and verb.group.use == "infinitive"
        and is_alone
    ):
        owner, head = first.owner, first.owner.terms[-1:]
        can_act = head and not head[0].is_place and (head[0].kind == "name" or head[0].is_title)
        if can_act and owner.case and owner.case.key == "के":
            first.owner = None
            taken.insert(0, owner)


def _lacks_subject(main: Term | None, later: Sequence[Run]) -> bool:
    is_alone = main and main.frame and "alone" in main.frame.flags and main.english not in MOTION
    return not any(run.is_bare for run in (later if is_alone else later[:-1])) and all(
        not run.end or run.end.key != "ने" for run in later
    )


def _belongs(
    stack: list[Phrase], taken: list[Phrase], verb: Term, main: Term | None, later: Sequence[Run]
) -> bool:
    assert verb.frame and verb.group
    top, cases = stack[-1], verb.frame.cases
    english = top.case.english if top.case else ""
    if top.marker == "ने" or (top.clause and not top.case) or english == "according to":
        return False
    if verb.group.use == "participle":
        if top.marker == "का":
            return verb.has_host
        if _is_bare(top) and verb.english in MOTION:
            return not taken and top.terms[-1].is_destination
        if _is_bare(top):
            has_object = any(map(_is_object, taken))
            is_free = not taken or any(phrase.marker == "ने" for phrase in stack)
            return is_free and not has_object and verb.group.tense == "present"
        return not taken or top.marker in (*cases, "द्वारा", "ओर से") or english in _NEVER_SCENES
    if not taken and "keep" in verb.frame.flags:
        return True
    if taken and english in _SCENES:
        return False
    if top.marker in ("को", "से") and any(phrase.marker == top.marker for phrase in taken):
        return False
    if top.marker in cases or top.marker == "द्वारा":
        return True
    if _is_object(top):
        nouns = (phrase for phrase in taken if phrase.is_noun)
        has_object = any(_is_object(p) or cases.get(p.marker) == "object" for p in nouns)
        has_object = has_object and not (top.marker == "को" and verb.english in NAMING)
        is_subject = _lacks_subject(main, later) and _is_main_subject(stack, bool(taken), main)
        is_loose = top.marker == "का" and verb.group.use == "adverbial" and not verb.has_host
        return not (has_object or is_subject or is_loose)
    is_wanted = bool(main and main.frame and main.frame.cases.get(top.marker) == "object")
    is_fronted = len(stack) == 1 or not top.is_nominal
    return not taken or not (is_wanted or is_fronted or len(taken) >= _MOST_PHRASES)


def _is_main_subject(stack: list[Phrase], is_far: bool, main: Term | None) -> bool:
    *others, top = stack
    if not main or not main.group or main.group.passive or main.key == "है" or not _is_bare(top):
        return False
    return (is_far or _can_act(top)) and not any(_is_bare(p) or p.marker == "ने" for p in others)


def _can_act(phrase: Phrase) -> bool:
    heads = phrase.terms[-1:]
    return any(
        t.kind in ("name", "pronoun") or noun_class(t.english) in ("person", "group") for t in heads
    )


def _is_bare(phrase: Phrase) -> bool:
    return phrase.is_nominal and not phrase.marker and phrase.role != "manner"


def _is_object(phrase: Phrase) -> bool:
    return not phrase.clause and (_is_bare(phrase) or phrase.marker in ("को", "का"))
