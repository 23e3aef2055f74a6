"""Leads in the style of a headline, whose verbs come early or are left out."""

from dataclasses import replace
from itertools import takewhile

from headgen.hindi.translation.frames import listed_frame, listed_frames
from headgen.hindi.translation.terms import Term
from headgen.hindi.translation.verb_groups import VerbGroup

_STAY = ("है", "कहना", "बोलना")


def with_verbs_last(terms: list[Term]) -> list[Term]:
    """ "भारत ने जीता मैच" becomes "भारत ने मैच जीता", in each stretch between commas."""
    done: list[Term] = []
    start = 0
    for at in range(len(terms) + 1):
        is_end = at == len(terms)
        if is_end or (terms[at].kind == "comma" and not list_goes_on(terms, at)):
            is_last = not any(term.is_finite for term in terms[at:])
            done += [*_completed(terms[start:at], is_last), *terms[at : at + 1]]
            start = at + 1
    return done


def list_goes_on(terms: list[Term], comma: int) -> bool:
    ahead = list(takewhile(lambda term: term.kind not in ("case", "verb"), terms[comma + 1 :]))
    first = list(takewhile(lambda term: term.kind != "tie", ahead))
    last = terms[comma - 1]
    groups = (term.group for term in terms[max(comma - 2, 0) : comma] if term.group)
    if any(listed_frame(last.key, group.verb) for group in groups) or last.kind == "time":
        return False  # the noun of an early verb
    is_names = last.kind == "name" and all(term.kind in ("name", "comma") for term in ahead)
    is_short = any(term.kind == "comma" for term in first[:3])
    is_joined = any(term.kind == "join" for term in ahead[:7])
    is_alike = bool(ahead) and (ahead[0].kind == "number") == (last.kind == "number")
    return is_alike and (is_names or is_short or is_joined)


def implied_verb(after: Term, group: VerbGroup) -> Term:
    return Term("verb", "", (after.span[1], after.span[1]), "", group=group)


def _completed(remark: list[Term], is_last: bool) -> list[Term]:
    if not remark or remark[-1].is_finite or remark[-1].kind == "link":
        return remark
    start = max((at + 1 for at, term in enumerate(remark) if term.kind == "link"), default=0)
    verbs = [at for at in range(start, len(remark) - 1) if _can_be_main(remark[at])]
    if plain := [at for at in verbs if not _may_describe(remark, at)]:
        is_over = remark[-1].kind != "case" or is_last or remark[plain[-1]].is_finite
        return _moved(remark, plain[-1]) if is_over else remark
    if any(term.is_finite for term in remark[start:]):
        return remark
    last = remark[-1]
    has_frame = listed_frame(last.key, "होना") is not None
    early = [at for at in verbs if all(t.kind != "case" for t in remark[at:])]
    if early and (has_frame or is_last):
        return _moved(remark, early[-1])
    is_listed = f"{last.key} होना" in listed_frames()
    is_whole = any(t.kind == "case" or (t.kind == "tie" and (is_last or is_listed)) for t in remark)
    if is_whole and (is_listed or last.kind == "adjective"):
        verb, tense = ("होना", "past") if has_frame else ("है", "present")
        return [*remark, implied_verb(last, VerbGroup(verb, "finite", tense))]
    return remark


def _can_be_main(term: Term) -> bool:
    group = term.group
    return group is not None and group.use in ("participle", "finite") and group.verb not in _STAY


def _may_describe(remark: list[Term], at: int) -> bool:
    """Whether the verb is more often a participle before its noun."""
    group = remark[at].group
    assert group
    is_oblique = any(t.kind == "case" for t in remark[at:]) and all(
        t.key != "ने" for t in remark[:at]
    )
    is_usual = (
        group.passive or group.verb in ("होना", "आना") or group.tense == "present" or is_oblique
    )
    return group.use == "participle" and is_usual


def _moved(remark: list[Term], at: int) -> list[Term]:
    group = remark[at].group
    assert group
    if group.use == "finite" and remark[at + 1].kind == "join":
        return remark
    has_host = at > 0 and listed_frame(remark[at - 1].key, group.verb) is not None
    start = at - (has_host and not listed_frame(remark[-1].key, group.verb))
    verb = replace(remark[at], group=replace(group, use="finite"))
    return [*remark[:start], *remark[at + 1 :], *remark[start:at], verb]
