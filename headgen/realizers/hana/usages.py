"""Syntax as a factor (section 5.4): what the article asserts with each verb, and in which roles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headgen.article import Word
from headgen.language.frames import Slot, SlotKind
from headgen.realizers.hana.frames import VerbFrame, frames_of
from headgen.realizers.hana.inflection import is_hedge
from headgen.realizers.hana.needs import is_condition, is_needed, is_noise

# Reporting verbs that cast no doubt, so that what they report can stand alone.
_NEUTRAL = frozenset("say tell report announce confirm show find reveal".split())
_FACTUAL_LINKS = frozenset("after because although though while as".split())
_KINDS: dict[str, SlotKind] = {
    "dobj": "NP",
    "attr": "NP",
    "dative": "NP",
    "acomp": "ADJ",
    "oprd": "ADJ",
    "ccomp": "CLAUSE",
    "xcomp": "INFINITIVE",
    "prep": "PREP",
    "advmod": "ADV",
}


class Usage(NamedTuple):
    verb: Word
    subject: Word
    is_main: bool  # as opposed to an adverbial clause


def asserted(verb: Word, subject: Word | None = None, is_main: bool = True) -> Iterator[Usage]:
    """The clauses at and under a root that hold on their own: none that is denied or supposed."""
    subject = subject_of(verb) or subject
    if subject and is_finite(verb):
        yield Usage(verb, subject, is_main)
    if any(is_hedge(c) or is_condition(c) or c.tag == "MD" for c in verb.children):
        return
    for child in verb.children:
        if child.dep == "ccomp" and verb.lemma in _NEUTRAL:
            if not (subject and _is_negative(subject)):
                yield from asserted(child, None, is_main)
        elif _is_spliced(child, verb):
            yield from asserted(child, None, is_main)
        elif child.dep == "conj" and not any(c.lower in ("or", "nor") for c in verb.children):
            is_shared = not any(c.dep in ("auxpass", "ccomp") for c in verb.children)
            yield from asserted(child, subject if is_shared else None, is_main)
        elif child.dep == "advcl" and _is_factual(child):
            yield from asserted(child, None, False)


def _is_factual(clause: Word) -> bool:
    links = {child.lower for child in clause.children if child.dep == "mark"}
    return len(links) == 1 and links <= _FACTUAL_LINKS


def _is_spliced(clause: Word, verb: Word) -> bool:
    """The parser calls a clause before a semicolon a complement, though nothing reports it."""
    if clause.dep != "ccomp" or clause.index > verb.index or verb.lemma in _NEUTRAL:
        return False
    return any(child.dep in ("dobj", "attr", "acomp", "xcomp") for child in verb.children) or any(
        child.text == ";" for child in verb.children
    )


def _is_negative(noun: Word) -> bool:
    return any(w.lower in ("no", "nobody", "none", "neither") for w in (noun, *noun.children))


def is_vague(noun: Word) -> bool:
    """Whether it needs an earlier sentence to mean anything, as "they" and "five" do."""
    if noun.pos == "PRON":
        return noun.dep != "expl"
    return noun.pos in ("DET", "NUM", "ADJ") and not noun.children


def subject_of(verb: Word) -> Word | None:
    subjects = (c for c in verb.children if c.dep in ("nsubj", "nsubjpass", "expl", "csubj"))
    return next(subjects, None)


def is_finite(verb: Word) -> bool:
    group = [verb, *(child for child in verb.children if child.dep in ("aux", "auxpass"))]
    return any(word.tag in ("VBD", "VBZ", "VBP", "MD") for word in group)


def arguments(verb: Word) -> list[Word]:
    """What may follow the verb. A reported clause or a condition before it moves to the end."""
    usable = [c for c in verb.children if not is_noise(c) and not is_hedge(c)]
    skipped = ("conj", "aux", "auxpass", "nsubj", "nsubjpass")
    after = [c for c in usable if c.index > verb.index and c.dep not in skipped]
    moved = [c for c in usable if c.index < verb.index and (c.dep == "ccomp" or is_condition(c))]
    return after + [word for word in moved if not _is_spliced(word, verb)]


def supported_frames(verb: Word) -> dict[tuple[Word, ...], VerbFrame]:
    """The frames that this use of the verb can fill, each under the heads that fill its slots.

    A frame must take every object that the verb has here. If none does, the article's own serves.
    """
    heads = [word for word in arguments(verb) if word.dep in _KINDS]
    objects = [w for w in heads if _kind(w) not in ("PREP", "ADV") and is_needed(w, verb)]
    is_passive = any(child.dep == "auxpass" for child in verb.children)
    found: dict[tuple[Word, ...], VerbFrame] = {}
    for frame in frames_of(verb.lemma):
        slots = frame.slots
        if is_passive:  # the subject fills the object's slot
            if not slots or slots[0].kind != "NP":
                continue
            slots = slots[1:]
        filling = _match(slots, heads)
        if len(filling) == len(slots) and all(word in filling for word in objects):
            found.setdefault(filling, frame)
    own = VerbFrame("article", tuple(Slot(_kind(word)) for word in objects))
    found.setdefault(tuple(objects), own)
    return found


def _kind(word: Word) -> SlotKind:
    if word.dep == "dative" and word.pos == "ADP":
        return "PREP"
    return "GERUND" if word.dep == "xcomp" and word.tag == "VBG" else _KINDS[word.dep]


def role(word: Word) -> str:
    return _kind(word) if word.dep in _KINDS else "adjunct"


def _match(slots: Sequence[Slot], heads: Sequence[Word]) -> tuple[Word, ...]:
    """A head for each slot, in order, for as long as there is one."""
    rest = iter(heads)
    found = (
        next((w for w in rest if _kind(w) == s.kind and (not s.words or w.lower in s.words)), None)
        for s in slots
    )
    return tuple(word for word in found if word)
