"""Build a clause's phrases: tie genitives and participles to their nouns, and nest infinitives."""

from headgen.hindi.translation.arguments import take_arguments
from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.roles import assign_roles
from headgen.hindi.translation.runs import runs_of
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.terms import NOMINALS, Term, name_start
from headgen.hindi.translation.unmarked import free_unmarked


def chunk(body: list[Term], verb: Term | None, shares_subject: bool) -> list[Phrase]:
    stack: list[Phrase] = []
    runs = runs_of(body)
    if verb:
        free_unmarked(runs, verb, shares_subject)
    conjunct: Phrase | None = None  # an infinitive before "and", which shares what comes next
    for at, run in enumerate(runs):
        if run.is_joined and stack and stack[-1].use == "infinitive" and not stack[-1].case:
            conjunct = stack[-1]
        ends_in_verb = run.end is not None and run.end.kind == "verb"
        governor = run.end if ends_in_verb else verb if run is runs[-1] and not run.end else None
        if run.terms and governor and _describes_host(run.terms, governor):
            stack.append(Phrase(run.terms, role="manner"))
        elif run.terms:
            if [term.english for term in run.terms] == ["a"]:
                run.terms[0].english = "one"
            if run.terms[-1].kind == "noun" and (run.end or not (verb and verb.has_host)):
                _lift_time(stack)
            _push_noun(stack, Phrase(run.terms), run.end is not None and not ends_in_verb)
        if run.end and ends_in_verb:
            clause = Clause(take_arguments(stack, run.end, verb, runs[at + 1 :]), run.end)
            assign_roles(clause, shares_subject=True)
            if (
                conjunct
                and stack[-1:] == [conjunct]
                and run.end.group
                and run.end.group.use == "infinitive"
            ):
                clause.conjunct, conjunct = stack.pop().clause, None
            stack.append(Phrase(clause=clause))
        elif run.end and stack and (stack[-1].case is None or run.end.kind == "tie"):
            stack[-1].case = run.end
            if conjunct and run.end.kind == "case" and not conjunct.case:
                conjunct.case = run.end
    return stack


def _describes_host(terms: list[Term], verb: Term) -> bool:
    """As "slight" does in "made a slight increase"."""
    counts = verb.frame is not None and verb.frame.cases.get("का") == "by"
    others = (*NOMINALS, "time", "date", "" if counts else "number")
    return verb.has_host and not any(term.kind in others for term in terms)


def _raise_owner(phrase: Phrase, participle: Clause) -> None:
    """In "मंत्री के संसद में दिए बयान", the statement is the minister's, and not Parliament."""
    first = participle.phrases[0] if participle.phrases else None
    owner = first.owner if first else None
    is_person = owner and any(term.is_title for term in owner.terms)
    if first and is_person and first.terms[-1].kind == "name" and not phrase.owner:
        phrase.owner, first.owner = owner, None


def _lift_time(stack: list[Phrase]) -> None:
    """In "X की आज जयंती", let the genitive reach its noun."""
    if len(stack) > 1 and _is_tied(stack[-2]) and stack[-1].terms and not stack[-1].is_nominal:
        stack.insert(-1, stack.pop())


def _is_tied(phrase: Phrase) -> bool:
    return phrase.case is not None and phrase.case.kind == "tie"


def _push_noun(stack: list[Phrase], phrase: Phrase, has_case: bool) -> None:
    while stack and phrase.is_nominal:
        top = stack[-1]
        if has_case and top.case and top.case.key == "का":  # it would have been के
            break
        if top.use == "participle" and top.clause and not top.case:
            phrase.participles.append(top.clause)
            _raise_owner(phrase, top.clause)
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
    if not at or at == len(owner.terms) - 1:
        return
    before, last = owner.terms[at - 1], owner.terms[-1]
    first_owner = owner.owner.terms[-1] if owner.owner and owner.owner.terms else None
    is_parallel = (
        first_owner is not None and last.is_place and first_owner.is_place and not before.is_place
    )
    is_person = before.is_title or name_start(owner.terms[:at]) is not None
    is_parallel = is_parallel or (is_person and name_start(phrase.terms) is not None)
    is_alike = noun_class(before.english) == noun_class(phrase.terms[-1].english) != ""
    if is_parallel or (first_owner and is_alike):
        phrase.partner = Phrase(owner.terms[: at + 1], owner=owner.owner, partner=owner.partner)
        owner.terms, owner.owner, owner.partner = owner.terms[at + 1 :], None, None
