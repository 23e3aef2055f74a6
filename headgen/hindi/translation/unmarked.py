"""A subject or object without a postposition runs on into the next phrase. Cut it free."""

from itertools import pairwise

from headgen.hindi.translation.gaps import gap
from headgen.hindi.translation.grammar import (
    AGENT_PRONOUNS,
    CHANGES,
    DELIVERY,
    MOTION,
    NAMING,
)
from headgen.hindi.translation.runs import Run
from headgen.hindi.translation.terms import Term


def free_unmarked(runs: list[Run], verb: Term, shares_subject: bool) -> None:
    """Changes the runs in place."""
    if _ends_in_predicate(runs, verb):
        *subject, adjective = runs[-1].terms
        runs[-1:] = [Run(subject, None, runs[-1].is_joined), Run([adjective])]
    if not shares_subject and _hides_subject(runs, verb):
        assert verb.group
        is_needed = not verb.group.passive and (verb.english not in MOTION or not runs[-1].is_bare)
        is_occasion = verb.key == "है" and any(t.kind == "time" for run in runs for t in run.terms)
        is_occasion = is_occasion or (
            verb.key == "है" and any(t.english == "any" for t in runs[-1].terms)
        )
        is_occasion = is_occasion and not runs[-1].end and runs[-1].terms[-1].kind != "adjective"
        if not is_occasion:
            _split(runs, 0.2 if is_needed else 0.4 if not runs[-1].is_bare else 1.2)
    elif _hides_object(runs, verb):
        _split(
            runs,
            1.5,
            after=max(i for i, run in enumerate(runs) if run.end and run.end.key == "ने") + 1,
        )


def _ends_in_predicate(runs: list[Run], verb: Term) -> bool:
    """As in "स्थिति गंभीर है"."""
    terms = runs[-1].terms if runs and not runs[-1].end else []
    is_copula = verb.english in ("be", "remain", "become", "prove to be") and not verb.has_host
    return is_copula and len(terms) > 1 and [t.kind for t in terms[-2:]] == ["noun", "adjective"]


def _hides_subject(runs: list[Run], verb: Term) -> bool:
    """Whether the subject has no mark of its own, and so runs on into the next phrase."""
    assert verb.frame and verb.group
    for run in runs:
        if (run.end and run.end.key == "ने") or (run.terms and run.terms[0].key in AGENT_PRONOUNS):
            return False
    if any(run.is_bare for run in runs[:-1]) or "subject" in verb.frame.cases.values():
        return False
    is_obliged = verb.group.modal in ("should", "must") and any(
        run.end and run.end.key == "को" for run in runs
    )
    has_risen = any(  # as in "दर बढ़कर 5 हो गई"
        run.terms and run.end and run.end.frame and run.end.english in CHANGES
        for run in runs
        if run.end and run.end.group and run.end.group.use == "adverbial"
    )
    if not runs or is_obliged or has_risen or _has_verbal_subject(runs):
        return False
    is_event = verb.key == "होना" and verb.group.tense != "future"
    if is_event and runs[-1].is_bare and runs[-1].terms[-1].kind == "noun":
        return False
    if not runs[-1].is_bare:
        ends = [run.end.key for run in runs if run.end]
        is_patient = "को" in ends and verb.frame.cases.get("को") != "to"
        is_marked = is_patient or ends[-1:] in (["का"], ["की"], ["के"])
        is_marked = is_marked or any(verb.frame.cases.get(end) == "object" for end in ends)
        return not (verb.group.passive and (is_marked or " " in verb.english))
    has_object = any(run.end and verb.frame.cases.get(run.end.key) == "object" for run in runs)
    if has_object and verb.english not in MOTION:
        return False  # the bare phrase is the subject
    is_placed = verb.english in DELIVERY and runs[-1].terms[-1].is_destination
    is_named = verb.english in NAMING and runs[-1].terms[-1].is_title
    if verb.group.passive and (is_placed or is_named):
        return all(not run.end or run.end.key != "को" for run in runs)
    takes_one = verb.group.passive or "alone" in verb.frame.flags or verb.english.startswith("be ")
    return runs[-1].terms[-1].is_destination if verb.english in MOTION else not takes_one


def _has_verbal_subject(runs: list[Run]) -> bool:
    """An infinitive with no postposition, as in "मास्क पहनना ज़रूरी है"."""
    return any(
        run.end and run.end.group and run.end.group.use == "infinitive" and following.terms
        for run, following in pairwise(runs)
        if not following.is_joined
    )


def _hides_object(runs: list[Run], verb: Term) -> bool:
    assert verb.frame
    has_agent = any(run.end and run.end.key == "ने" for run in runs)
    is_marked = verb.has_host or "object" in verb.frame.cases.values() or verb.frame.before
    has_object = any(run.is_bare or (run.end and run.end.kind == "verb") for run in runs[-2:])
    return has_agent and not (is_marked or has_object) and verb.frame.cases.get("को") == "to"


def _split(runs: list[Run], least_gap: float, after: int = 0) -> None:
    """Split the run with the widest gap, with a preference for early ones."""
    cuts = [
        (gap(run.terms, at) + _preference(runs, index + after, at, not after), -index - after, at)
        for index, run in enumerate(runs[after:])
        for at in range(1, len(run.terms))
    ]
    widest, index, at = max(cuts, default=(least_gap, 0, 0))
    if widest > least_gap:
        run = runs[-index]
        run.terms[at].is_guessed_start = widest < 1.0
        runs[-index : 1 - index] = [
            Run(run.terms[:at], None, run.is_joined),
            Run(run.terms[at:], run.end),
        ]


def _preference(runs: list[Run], at: int, cut: int, is_subject: bool) -> float:
    """A subject comes early. का before a run with a postposition shows that the run is two."""
    terms = runs[at].terms
    before, end = runs[at - 1].end if at else None, runs[at].end
    is_place = (
        end is not None and end.key == "में" and cut == len(terms) - 1 and terms[cut].kind == "name"
    )
    must_split = (
        before is not None and before.key == "का" and end is not None and end.kind != "verb"
    )
    return 2.5 * must_split + 2.0 * is_place - 0.25 * at * is_subject
