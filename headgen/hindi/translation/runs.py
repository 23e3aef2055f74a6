"""Cut a clause into runs of words, each ended by a postposition, a verb or a new noun phrase."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from headgen.hindi.translation.choosing import affinity
from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.grammar import AGENT_PRONOUNS, OBJECT_PRONOUNS
from headgen.hindi.translation.run_order import PLACE_NOUNS
from headgen.hindi.translation.terms import NOMINALS, Term

MOTION = ("go", "reach", "come", "return", "leave")


@dataclass
class Run:
    terms: list[Term]
    end: Term | None = None  # a postposition or a verb

    @property
    def is_bare(self) -> bool:
        has_noun = any(term.kind in NOMINALS for term in self.terms)
        has_noun = has_noun and not self.terms[-1].key.endswith("दिन")
        return self.end is None and has_noun and self.terms[-1].key not in OBJECT_PRONOUNS


def runs_of(body: list[Term], verb: Term | None, shares_subject: bool) -> list[Run]:
    runs = [Run([])]
    for at, term in enumerate(body):
        held = runs[-1].terms
        if term.kind in ("case", "tie", "verb"):
            runs[-1].end = term
            runs.append(Run([]))
        elif term.kind == "comma" and not (held and _list_goes_on(body, at)):
            runs.append(Run([]))
        elif held and _follows_tie(runs) and term.kind in ("noun", "adjective"):
            held.append(term)
        elif held and _starts_phrase(held[-1], term, body[at + 1 : at + 2]):
            runs.append(Run([term]))
        elif held or term.kind != "join":
            held.append(term)
    runs = [run for run in runs if run.terms or run.end]
    if verb and not shares_subject and _hides_subject(runs, verb):
        assert verb.group
        is_needed = not verb.group.passive and (verb.english not in MOTION or not runs[-1].is_bare)
        _split(runs, -0.5 if is_needed else 1.5)
    elif verb and _hides_object(runs, verb):
        _split(
            runs,
            1.5,
            after=max(i for i, run in enumerate(runs) if run.end and run.end.key == "ने") + 1,
        )
    return runs


def _follows_tie(runs: list[Run]) -> bool:
    """Whether the last run is a lone adverb between a genitive and its noun."""
    tie = runs[-2].end if len(runs) > 1 else None
    return bool(tie and tie.kind == "tie") and [t.kind for t in runs[-1].terms] == ["adverb"]


def _list_goes_on(body: list[Term], comma: int) -> bool:
    ahead = list(takewhile(lambda term: term.kind not in ("case", "verb"), body[comma + 1 :]))
    is_names = all(term.kind in ("name", "comma") for term in ahead)
    return bool(ahead) and (is_names or any(term.kind == "join" for term in ahead))


def _starts_phrase(last: Term, term: Term, following: list[Term]) -> bool:
    if term.kind in ("join", "comma", "aside"):
        return False
    if last.kind == "adverb" and term.kind == "adjective" and last.english != "not":
        return False
    if {last.kind, term.kind} & {"time", "adverb", "pronoun"}:
        return last.kind != "join"
    if last.kind not in NOMINALS:
        return False
    if last.key == "दिन" or last.key.endswith(" दिन"):
        return True
    if term.kind == "number":
        counts = bool(following) and following[0].kind in ("noun", "adjective", "name")
        return not term.is_year and (counts or not term.english.isdigit())
    return term.kind in ("determiner", "bound", "date")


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
    if not runs or is_obliged or _has_verbal_subject(runs):
        return False
    is_event = verb.key == "होना" and verb.group.tense != "future"
    if is_event and runs[-1].is_bare and runs[-1].terms[-1].kind == "noun":
        return False
    if not runs[-1].is_bare:
        return not verb.group.passive or not verb.has_host
    takes_one = verb.group.passive or "alone" in verb.frame.flags or verb.english.startswith("be ")
    return verb.english in MOTION or not takes_one


def _has_verbal_subject(runs: list[Run]) -> bool:
    """An infinitive with no postposition, as in "मास्क पहनना ज़रूरी है"."""
    return any(
        run.end and run.end.group and run.end.group.use == "infinitive" and following.terms
        for run, following in pairwise(runs)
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
        (_gap(run.terms, at) - (0.0 if after else 0.25) * index, -index - after, at)
        for index, run in enumerate(runs[after:])
        for at in range(1, len(run.terms))
    ]
    gap, index, at = max(cuts, default=(least_gap, 0, 0))
    if gap > least_gap:
        run = runs[-index]
        runs[-index : 1 - index] = [Run(run.terms[:at]), Run(run.terms[at:], run.end)]


def _gap(terms: list[Term], at: int) -> float:
    """How likely it is that one noun phrase ends before terms[at] and another starts."""
    left, right = terms[at - 1], terms[at]
    is_place_noun = right.english in PLACE_NOUNS and left.kind == "name" and at == len(terms) - 1
    if (
        left.kind not in (*NOMINALS, "aside")
        or right.kind in ("join", "comma", "aside")
        or is_place_noun
    ):
        return -9
    has_title = any(term.is_title for term in terms[: at - 1])
    if right.kind == "adjective":
        score = 3.0 + (at == len(terms) - 1)
    elif left.kind == right.kind == "name":
        is_whole = " " in left.english or (at > 1 and terms[at - 2].kind == "name")
        score = 0.5 + 1.5 * right.is_place + is_whole + 1.5 * left.english.isupper()
    elif left.kind == "name":
        score = 3.0 if has_title else 1.2 if left.is_place else 1.8
    elif right.kind == "name":
        score = 0.2 if left.is_title and not right.is_place else 2.4
    else:
        score = 1.0 + (noun_class(left.english) in ("person", "group"))
    return score - 0.3 * float(affinity([left.english], [right.english])[0, 0])
