"""Build a clause's phrases: tie genitives and participles to their nouns, and nest infinitives."""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.grammar import AGENT_PRONOUNS
from headgen.hindi.translation.roles import assign_roles
from headgen.hindi.translation.runs import runs_of
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import NOMINALS, Term

_SCENES = ("after", "during", "despite", "in view of", "due to", "before")


def chunk(body: list[Term], verb: Term | None, shares_subject: bool) -> list[Phrase]:
    stack: list[Phrase] = []
    runs = runs_of(body, verb, shares_subject)
    for run in runs:
        ends_in_verb = run.end is not None and run.end.kind == "verb"
        governor = run.end if ends_in_verb else verb if run is runs[-1] and not run.end else None
        if run.terms and governor and _describes_host(run.terms, governor):
            stack.append(Phrase(run.terms, role="manner"))
        elif run.terms:
            _push_noun(stack, Phrase(run.terms), run.end is not None and not ends_in_verb)
        if run.end and ends_in_verb:
            clause = Clause(_take_arguments(stack, run.end, verb), run.end)
            assign_roles(clause, shares_subject=True)
            stack.append(Phrase(clause=clause))
        elif run.end and stack and (stack[-1].case is None or run.end.kind == "tie"):
            stack[-1].case = run.end
    return stack


def _describes_host(terms: list[Term], verb: Term) -> bool:
    """As "slight" does in "made a slight increase"."""
    counts = verb.frame is not None and verb.frame.cases.get("का") == "by"
    others = (*NOMINALS, "time", "date", "" if counts else "number")
    return verb.has_host and not any(term.kind in others for term in terms)


def _is_tied(phrase: Phrase) -> bool:
    return phrase.case is not None and phrase.case.kind == "tie"


def _use(phrase: Phrase) -> str:
    verb = phrase.clause.verb if phrase.clause else None
    return verb.group.use if verb and verb.group and not phrase.case else ""


def _push_noun(stack: list[Phrase], phrase: Phrase, has_case: bool) -> None:
    while stack and phrase.is_nominal:
        top = stack[-1]
        if has_case and top.case and top.case.key == "का":  # it would have been के
            break
        if _use(top) == "participle" and top.clause:
            phrase.participles.append(top.clause)
        elif _is_tied(top) and not phrase.owner:
            phrase.owner = top
            if top.terms and top.terms[-1].kind in ("name", "number"):
                phrase.participles, top.participles = phrase.participles + top.participles, []
            _pair_off(phrase, top)
        else:
            break
        stack.pop()
    stack.append(phrase)


def _pair_off(phrase: Phrase, owner: Phrase) -> None:
    """ "भारत के A और चीन के B" is two phrases, though "A और चीन" is one run."""
    at = max((i for i, term in enumerate(owner.terms) if term.kind == "join"), default=0)
    if not at or not owner.owner or not owner.owner.terms or at == len(owner.terms) - 1:
        return
    before, last, first_owner = owner.terms[at - 1], owner.terms[-1], owner.owner.terms[-1]
    is_parallel = last.is_place and first_owner.is_place and not before.is_place
    if is_parallel or noun_class(before.english) == noun_class(phrase.terms[-1].english) != "":
        phrase.partner = Phrase(owner.terms[: at + 1], owner=owner.owner, partner=owner.partner)
        owner.terms, owner.owner, owner.partner = owner.terms[at + 1 :], None, None


def _take_arguments(stack: list[Phrase], verb: Term, main: Term | None) -> list[Phrase]:
    """The phrases before a verb that are its own, and not the main verb's."""
    assert verb.frame and verb.group
    is_participle = verb.group.use == "participle"
    wanted = main.frame.cases if main and main.frame else {}
    has_agent = any(map(_is_agent, stack))
    taken: list[Phrase] = []
    has_object = False
    while stack:
        top = stack[-1]
        is_bare = top.is_nominal and top.case is None and top.role != "manner"
        is_object = (is_bare or top.marker in ("को", "का")) and not top.clause
        is_own = top.marker in verb.frame.cases
        only_subject = is_bare and not has_agent and not any(_is_bare(p) for p in stack[:-1])
        english = top.case.english if top.case else ""
        if (
            _is_agent(top)
            or _use(top)
            or english == "according to"
            or (taken and english in _SCENES)
        ):
            break
        if (
            is_object
            and (
                has_object
                or (
                    is_bare
                    and (taken or verb.has_host)
                    and only_subject
                    and main
                    and not is_participle
                )
            )
            and not is_own
        ):
            break
        if top.marker == "का" and is_participle and not verb.has_host:
            break
        if is_bare and is_participle and verb.group.tense != "present":
            break
        if taken and not is_own and not (is_object and not is_participle):
            is_fronted = len(stack) == 1 or not top.is_nominal
            is_far = is_participle or is_fronted or len(taken) > 2
            if (is_far or wanted.get(top.marker) == "object") and top.marker != "द्वारा":
                break
        has_object = has_object or is_object or verb.frame.cases.get(top.marker) == "object"
        taken.append(stack.pop())
    return taken[::-1]


def _is_bare(phrase: Phrase) -> bool:
    return phrase.is_nominal and phrase.case is None


def _is_agent(phrase: Phrase) -> bool:
    return phrase.marker == "ने" or (bool(phrase.terms) and phrase.terms[0].key in AGENT_PRONOUNS)
