"""Find a clause's subject and object from its postpositions and its verb's frame."""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.verb_groups import VerbGroup

_NAMING = ("appoint", "declare", "call", "make", "elect", "choose", "consider", "nominate", "hold")
_TAKE_TO = ("fail", "succeed", "agree")


def assign_roles(clause: Clause, shares_subject: bool) -> None:
    """With `shares_subject`, the clause may lean on an earlier one's subject."""
    verb = clause.verb
    frame = verb.frame if verb and verb.frame else Frame("")
    group = verb.group if verb and verb.group else VerbGroup("", "finite")
    _place_obliged(clause, frame, group)
    bare = _by_postposition(clause, frame, group)
    dative = _last_marked(clause, "को")
    _place_genitive(clause, frame, group, is_alone=not (bare or dative))
    takes_none = "alone" in frame.flags or frame.english.partition(" ")[0] in ("be", "become", "")
    is_naming = bool(dative and bare and frame.english in _NAMING)
    if bare and frame.english in ("send", "deliver") and _is_destination(bare[-1]):
        bare.pop().role = "result"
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
            if is_stated and not clause.first("subject"):
                phrase.role = "subject"
            elif completes and not clause.first("complement"):
                phrase.role, phrase.preposition = "complement", preposition
        elif phrase.clause or (role and clause.first(role)):
            continue
        elif role:
            phrase.role, phrase.preposition = "argument" if preposition else role, preposition
        elif not phrase.marker and phrase.is_nominal and not phrase.terms[-1].key.endswith("दिन"):
            bare.insert(0, phrase)
    return bare


def _last_marked(clause: Clause, marker: str) -> Phrase | None:
    free = (p for p in reversed(clause.phrases) if p.role == "modifier" and not p.clause)
    return next((p for p in free if p.marker == marker and not _is_date(p)), None)


def _place_genitive(clause: Clause, frame: Frame, group: VerbGroup, is_alone: bool) -> None:
    """A loose genitive is a light verb's object, or an infinitive's subject."""
    genitive = _last_marked(clause, "का")
    if not (clause.verb and clause.verb.has_host) or clause.first("object"):
        if genitive and group.use == "infinitive":
            genitive.role = "subject"
        return
    if frame.cases.get("का") == "subject" and is_alone and not clause.first("subject"):
        if released := _released_genitive(clause):
            released.role = "subject"
        return
    needs_one = is_alone and not (frame.cases or frame.before or clause.first("complement"))
    if genitive := genitive or (_released_genitive(clause) if needs_one else None):
        genitive.role = "object"


def _released_genitive(clause: Clause) -> Phrase | None:
    """In "X की फोन पर समीक्षा की", X belongs to the verb, and not to the phrase after it."""
    owned = (p for p in reversed(clause.phrases) if p.owner and p.role in ("modifier", "argument"))
    phrase = next(owned, None)
    owner = phrase.owner if phrase else None
    if phrase and owner and owner.case and owner.case.key == "की":
        clause.phrases.insert(clause.phrases.index(phrase), owner)
        phrase.owner = None
        return owner
    return None


def _fill_gaps(clause: Clause, group: VerbGroup) -> None:
    if not clause.verb or not clause.phrases:
        return
    if not (clause.verb.has_host or clause.first("object") or clause.first("complement")):
        for phrase in clause.phrases:
            if phrase.role == "argument" and phrase.marker == "को" and not clause.first("object"):
                phrase.role = "object"
    last = clause.phrases[-1]
    gives = any(p.role == "argument" and p.marker == "को" for p in clause.phrases)
    if gives and last.marker == "रूप में" and not (group.passive or clause.first("object")):
        last.role = "object"  # it ran on into "as aid"
    if group.verb == "है" and not clause.verb.has_host and last.case and last.role == "modifier":
        last.role = "predicate"
    if group.passive and not clause.first("subject") and (patient := clause.first("object")):
        patient.role = "subject"


def _is_destination(phrase: Phrase) -> bool:
    head = phrase.terms[-1]
    return head.is_place or head.key in ("जेल", "अस्पताल", "घर", "स्कूल")


def _is_date(phrase: Phrase) -> bool:
    last = phrase.terms[-1] if phrase.terms else None
    if last is None or last.kind in ("date", "time") or last.is_year:
        return last is not None
    is_period = last.kind != "name" and noun_class(last.english) == "time"
    return is_period and phrase.marker != "को"
