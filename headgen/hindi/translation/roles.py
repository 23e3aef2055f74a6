"""Find a clause's subject and object from its postpositions and its verb's frame."""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.genitives import place_genitive
from headgen.hindi.translation.grammar import DELIVERY, MOTION, NAMING
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.verb_groups import VerbGroup

_TRANSFERS = ("release", "give", "provide", "distribute", "transfer", "return", "dedicate")
_TAKE_TO = ("fail", "succeed", "agree")


def assign_roles(clause: Clause, shares_subject: bool) -> None:
    """With `shares_subject`, the clause may lean on an earlier one's subject."""
    verb = clause.verb
    frame = verb.frame if verb and verb.frame else Frame("")
    group = verb.group if verb and verb.group else VerbGroup("", "finite")
    _place_obliged(clause, frame, group)
    bare = _by_postposition(clause, frame, group)
    dative = _last_marked(clause, "को")
    place = clause.first("object")
    if frame.english == "reach" and place and len(bare) > 1:  # the bare place is the one reached
        place.role = "modifier"
    place_genitive(clause, frame, group, dative or (bare[-1] if bare else None))
    takes_none = "alone" in frame.flags or frame.english.partition(" ")[0] in ("be", "become", "")
    is_naming = bool(dative and bare and frame.english in NAMING)
    if bare and bare[-1].terms[-1].is_destination:
        if frame.english in DELIVERY and (
            len(bare) > 1 or any(p.marker == "को" for p in clause.phrases)
        ):
            bare.pop().role = "result"
        elif frame.english in MOTION and group.use != "finite" and not clause.first("object"):
            bare.pop().role = "object"
    if group.passive and frame.english in NAMING and len(bare) > 1:
        bare.pop().role = "complement"
    can_have = group.use == "finite" or "alone" in frame.flags
    if bare and not clause.first("subject") and not group.passive and can_have:
        has_object = clause.first("object") or clause.first("complement") or dative
        # In these tenses the subject of a transitive verb would have had ने.
        is_ergative = group.tense in ("past", "perfect") and frame.english != "reach"
        stands_apart = bare[0] is not clause.phrases[-1]
        may_lack = shares_subject or frame.cases.get("को") == "subject"
        is_subject = not is_ergative and (stands_apart or not may_lack)
        if len(bare) > 1 or takes_none or (has_object and not is_naming) or is_subject:
            bare.pop(0).role = "subject"
    if dative and not clause.first("object") and (is_naming or not bare):
        dative.role = "subject" if takes_none and not clause.first("subject") else "object"
    elif dative:
        dative.role = "argument"
    first = _last_marked(clause, "को") if dative and dative.role == "object" else None
    if (
        dative
        and first
        and first is clause.phrases[0]
        and not (bare or frame.cases or group.passive)
    ):
        first.role, dative.role = "object", "argument"  # as in "dedicate X to the nation"
    if bare and not clause.first("object"):
        bare[-1].role = "object"
    elif bare and bare[-1] is clause.phrases[-1]:
        bare[-1].role = "complement"
    _fill_gaps(clause, group)


def _place_obliged(clause: Clause, frame: Frame, group: VerbGroup) -> None:
    """Who should or must act takes को, as an object does."""
    if group.modal in ("should", "must", "be to") and not group.passive:
        nouns = [p for p in clause.phrases if p.clause or (p.is_nominal and not _is_date(p))]
        for at, phrase in enumerate(nouns):
            has_more = any(p.marker in ("", "को", "का", *frame.cases) for p in nouns[at + 1 :])
            if phrase.marker == "को" and not phrase.clause and (has_more or "alone" in frame.flags):
                phrase.role = "subject"
                return


def _by_postposition(clause: Clause, frame: Frame, group: VerbGroup) -> list[Phrase]:
    """Give the roles that a postposition settles, and return the phrases that have none."""
    bare: list[Phrase] = []
    for phrase in reversed([phrase for phrase in clause.phrases if phrase.role == "modifier"]):
        role = "subject" if phrase.marker == "ने" else frame.cases.get(phrase.marker)
        preposition = None if role in ("subject", "object") else role
        if phrase.case and phrase.case.english == "according to":
            phrase.role = "source"
        elif _is_date(phrase) and phrase.marker in ("को", "में", "पर", "से", "तक"):
            phrase.preposition = "on" if phrase.marker == "को" else None
        elif phrase.use == "infinitive":
            is_last = phrase is [p for p in clause.phrases if p.role != "manner"][-1]
            is_stated = (frame.english == "be" or group.passive) and not (phrase.marker or is_last)
            wants = "to" in frame.before or frame.english.startswith(("be ", *_TAKE_TO))
            completes = role or phrase.marker in ("का", "को", "") or (is_last and wants)
            if phrase.marker == "से" and preposition in ("of", "by"):
                continue  # a cause
            if is_stated and not clause.first("subject"):
                phrase.role = "subject"
            elif completes and not clause.first("complement"):
                phrase.role, phrase.preposition = "complement", preposition
        elif (
            role == "object"
            and phrase.marker == "से"
            and frame.english == "urge"
            and _is_spot(phrase)
        ):
            continue  # where the appeal was made
        elif phrase.clause or (role and clause.first(role)):
            continue
        elif role:
            phrase.role, phrase.preposition = "argument" if preposition else role, preposition
        elif not phrase.marker and phrase.is_nominal and not _is_day(phrase, clause):
            bare.insert(0, phrase)
    return bare


def _is_spot(phrase: Phrase) -> bool:
    return any(t.kind == "noun" and noun_class(t.english) == "artifact" for t in phrase.terms[-1:])


def _is_day(phrase: Phrase, clause: Clause) -> bool:
    """ "तीसरे दिन" is "on the third day", though it has no postposition."""
    is_stated = phrase is clause.phrases[-1] and clause.verb is not None and clause.verb.key == "है"
    return phrase.terms[-1].key.endswith("दिन") and not is_stated


def _last_marked(clause: Clause, marker: str) -> Phrase | None:
    free = (p for p in reversed(clause.phrases) if p.role == "modifier" and not p.clause)
    return next((p for p in free if p.marker == marker and not _is_date(p)), None)


def _fill_gaps(clause: Clause, group: VerbGroup) -> None:
    if not clause.verb or not clause.phrases:
        return
    last = clause.phrases[-1]
    given = [p for p in clause.phrases if p.role == "argument" and p.marker == "को"]
    if given and last.marker == "रूप में" and not (group.passive or clause.first("object")):
        last.role = "object"  # it ran on into "as aid"
    is_transfer = clause.verb.english in _TRANSFERS and group.use != "participle"
    has_one = any(map(clause.first, ("object", "complement", "subject" * group.passive)))
    if given and (is_transfer or not clause.verb.has_host) and not has_one:
        given[0].role = "object"
    frame, complement = clause.verb.frame, clause.first("complement")
    if frame and frame.before.get("to") == "ask" and complement and not clause.first("object"):
        for phrase in [p for p in clause.phrases if p.marker in ("से", "को") and p.terms][:1]:
            phrase.role = "object"
    if group.verb == "है" and not clause.verb.has_host and last.case and last.role == "modifier":
        last.role = "predicate"
    if group.passive and not clause.first("subject") and (patient := clause.first("object")):
        patient.role = "subject"


def _is_date(phrase: Phrase) -> bool:
    last = phrase.terms[-1] if phrase.terms else None
    if last is None or last.kind in ("date", "time") or (last.is_year and len(phrase.terms) == 1):
        return last is not None
    return last.is_period and phrase.marker != "को"
