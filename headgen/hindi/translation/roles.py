"""Find a clause's subject and object from its postpositions and its verb's frame."""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.grammar import AGENT_PRONOUNS, OBJECT_PRONOUNS
from headgen.hindi.translation.structure import Clause, Phrase

_NAMING = ("appoint", "declare", "call", "make", "elect", "choose", "consider", "nominate", "hold")


def assign_roles(clause: Clause, shares_subject: bool) -> None:
    """With `shares_subject`, the clause may lean on an earlier one's subject."""
    verb = clause.verb
    frame = verb.frame if verb and verb.frame else Frame("")
    is_passive = bool(verb and verb.group and verb.group.passive)
    bare: list[Phrase] = []
    for phrase in reversed(clause.phrases):
        marker = _marker(phrase)
        role = "subject" if marker == "ने" else frame.cases.get(marker)
        if phrase.role == "manner":
            continue
        if phrase.case and phrase.case.english == "according to":
            phrase.role = "source"
        elif _is_date(phrase) and marker in ("को", "में", "पर", "से", "तक"):
            phrase.preposition = "on" if marker == "को" else None
        elif phrase.clause and _completes(phrase, clause, role):
            phrase.role = "complement"
            phrase.preposition = role if role not in ("subject", "object") else None
        elif role in ("subject", "object") and not phrase.clause:
            phrase.role = "modifier" if clause.first(role) else role
        elif role and not phrase.clause:
            phrase.role, phrase.preposition = "argument", role
        elif not marker and phrase.is_nominal:
            bare.insert(0, phrase)
    marked = [p for p in clause.phrases if p.role == "modifier" and not (p.clause or _is_date(p))]
    genitive = next((p for p in reversed(marked) if _marker(p) == "का"), None)
    dative = next((p for p in reversed(marked) if _marker(p) == "को"), None)
    if verb and verb.has_host and not (genitive or bare or dative or frame.cases or frame.before):
        genitive = None if clause.first("complement") else _released_genitive(clause)
    if genitive and verb and verb.has_host and not clause.first("object"):
        genitive.role = "object"
    elif genitive and verb and verb.group and verb.group.use == "infinitive":
        genitive.role = "subject"
    is_naming = bool(dative and bare and frame.english in _NAMING)
    takes_none = "alone" in frame.flags or frame.english.partition(" ")[0] in ("be", "become", "")
    if not clause.first("subject") and bare and not is_passive:
        has_object = clause.first("object") or clause.first("complement") or dative
        is_finite = not verb or not verb.group or verb.group.use == "finite"
        is_ergative = bool(verb and verb.group and verb.group.tense in ("past", "perfect"))
        is_ergative = is_ergative and frame.english != "reach"
        stands_apart = bare[0] is not clause.phrases[-1] and not is_ergative
        is_own = stands_apart or not (
            shares_subject or is_ergative or frame.cases.get("को") == "subject"
        )
        if is_finite and (len(bare) > 1 or takes_none or (has_object and not is_naming) or is_own):
            bare.pop(0).role = "subject"
    if dative and not clause.first("object") and (is_naming or not bare):
        dative.role = "subject" if takes_none and not clause.first("subject") else "object"
    elif dative:
        dative.role = "argument"
    if bare and not clause.first("object"):
        bare[-1].role = "object"
    elif bare and bare[-1] is clause.phrases[-1]:
        bare[-1].role = "complement"
    if is_passive and not clause.first("subject") and (patient := clause.first("object")):
        patient.role = "subject"


def _released_genitive(clause: Clause) -> Phrase | None:
    """In "X की [फोन पर] समीक्षा की", X belongs to the verb, and not to the phrase after it."""
    phrase = next((p for p in reversed(clause.phrases) if p.is_nominal), None)
    owner = phrase.owner if phrase and phrase.role == "modifier" else None
    if phrase and owner and owner.case and owner.case.key == "की":
        clause.phrases.insert(clause.phrases.index(phrase), owner)
        phrase.owner = None
        return owner
    return None


def _marker(phrase: Phrase) -> str:
    key = phrase.terms[-1].key if phrase.terms and not phrase.case else ""
    return "ने" if key in AGENT_PRONOUNS else "को" if key in OBJECT_PRONOUNS else phrase.marker


def _completes(phrase: Phrase, clause: Clause, role: str | None) -> bool:
    """Whether an infinitive is what its verb is about, as in "decides to go"."""
    assert phrase.clause and phrase.clause.verb and phrase.clause.verb.group
    if phrase.clause.verb.group.use != "infinitive" or clause.first("complement"):
        return False
    is_last = phrase is [p for p in clause.phrases if p.role != "manner"][-1]
    frame = clause.verb.frame if clause.verb else None
    asks = frame is not None and ("to" in frame.before or frame.english.startswith("be "))
    wants = asks or (frame is not None and frame.english in ("fail", "succeed", "agree"))
    return bool(role) or phrase.marker in ("का", "को", "") or (is_last and wants)


def _is_date(phrase: Phrase) -> bool:
    last = phrase.terms[-1] if phrase.terms else None
    if last is None or (last.kind == "name" and last.english.isupper()):
        return False

    is_period = last.kind != "name" and noun_class(last.english) == "time"
    return last.kind in ("date", "time") or last.is_year or (is_period and phrase.marker != "को")
