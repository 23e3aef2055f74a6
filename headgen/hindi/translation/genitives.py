"""Find a place for a का phrase that no noun follows."""

from headgen.hindi.translation.frames import Frame
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.hindi.translation.verb_groups import VerbGroup


def place_genitive(clause: Clause, frame: Frame, group: VerbGroup, rival: Phrase | None) -> None:
    """A loose genitive is a light verb's object, or an infinitive's subject.

    `rival` is another phrase that could be the object.
    """
    loose = (p for p in reversed(clause.phrases) if p.role == "modifier" and p.marker == "का")
    genitive, is_alone = (
        next((p for p in loose if p.terms and not p.terms[-1].is_period), None),
        rival is None,
    )
    if genitive and rival and genitive.span < rival.span and group.use == "finite":
        is_verbs = clause.verb and clause.verb.has_host and "alone" not in frame.flags
        if not is_verbs or group.passive or (rival.case and "को" not in frame.cases):
            if not rival.owner:  # as in "समिति की आज दिल्ली में बैठक हुई"
                rival.owner = genitive
                clause.phrases.remove(genitive)
            return
    takes_none = "alone" in frame.flags and group.use == "infinitive" and "का" not in frame.cases
    if not (clause.verb and clause.verb.has_host) or clause.first("object") or takes_none:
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
