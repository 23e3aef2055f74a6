"""Whether a phrase may belong to the phrase after it, and not to the verb.

Hindi puts what depends on a noun or participle before it, just where the verb's own phrases
stand. A headline keeps such a phrase only beside its other possible head, where English is just
as open.
"""

from headgen.hindi.translation.english import noun_class
from headgen.hindi.translation.phrase_kinds import is_place
from headgen.hindi.translation.structure import Clause, Phrase

_EVENTS = ("act", "event", "communication", "state", "process", "cognition", "feeling")


def rival_head(phrase: Phrase, clause: Clause) -> Phrase | None:
    """The next phrase, if that could govern this one and can be left out."""
    at = clause.phrases.index(phrase)
    later = (other for other in clause.phrases[at + 1 :] if other.clause or other.is_nominal)
    following = next(later, None)
    is_adverb = bool(phrase.terms) and phrase.terms[-1].kind == "adverb"
    cases = clause.verb.frame.cases if clause.verb and clause.verb.frame else {}
    is_loose = phrase.role == "modifier" or (
        phrase.role == "argument" and phrase.marker not in cases
    )
    if (
        not following
        or not is_loose
        or not (phrase.case or is_adverb)
        or _sets_scene(clause.phrases[: at + 1])
    ):
        return None
    if _opens_with_participle(following):
        return following
    if following.role not in ("modifier", "argument") or not (following.case or following.clause):
        return None
    return following if any(map(_can_govern, following.chain())) else None


def _sets_scene(opening: list[Phrase]) -> bool:
    """Whether the last of the phrases is a place with nothing before it but places and times."""
    *before, last = opening
    is_first = all(is_place(p) or p.role == "subject" or not p.is_noun for p in before)
    return is_first and is_place(last) and last.marker == "में"


def _can_govern(phrase: Phrase) -> bool:
    head = phrase.terms[-1] if phrase.terms else None
    return not head or (head.kind == "noun" and noun_class(head.english) in _EVENTS)


def _opens_with_participle(phrase: Phrase) -> bool:
    return any(
        link.participles or link.marker in ("वाला", "वाली", "वाले") for link in phrase.chain()
    )
