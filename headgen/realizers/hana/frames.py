"""A verb's frames as both generators use them, and the filled slots that they produce."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from headgen import wordnet
from headgen.article import Word
from headgen.language.frames import Frame, Slot


@dataclass(frozen=True)
class VerbFrame:
    """A subject, the verb, then `slots`. A PREP slot stands for the whole prepositional phrase."""

    source: str  # a VerbNet class, a WordNet frame or "article"
    slots: tuple[Slot, ...]

    @property
    def pattern(self) -> str:
        return " ".join(["NP V", *(slot.kind.replace("PREP", "PP") for slot in self.slots)])


class Fill(NamedTuple):
    role: str  # "subject", "verb", "adjunct", "link" or the kind of a slot
    words: tuple[Word, ...]
    verb: str = ""  # the lemma and the frame of a verb's fill
    frame: VerbFrame | None = None


class Draft(NamedTuple):
    """A generated sentence. `content` is what it is worth before the models rank it."""

    content: float
    fills: tuple[Fill, ...]

    @property
    def words(self) -> list[Word]:
        return [word for fill in self.fills for word in fill.words]


@lru_cache(maxsize=2000)
def frames_of(verb: str) -> tuple[VerbFrame, ...]:
    """VerbNet's frames, then WordNet's, without those that repeat a shape."""
    shapes: dict[object, VerbFrame] = {}
    for frame in wordnet.verbnet_frames(verb) + wordnet.wordnet_frames(verb):
        if (slots := _after_verb(frame)) is not None:
            shape = tuple((slot.kind, slot.words) for slot in slots)
            shapes.setdefault(shape, VerbFrame(frame.source, slots))
    return tuple(shapes.values())


def _after_verb(frame: Frame) -> tuple[Slot, ...] | None:
    """None for a frame with no plain subject, or with a fixed word other than "that" or "to"."""
    if not frame.pattern.startswith("NP VERB"):
        return None
    pairs = zip(frame.slots[1:], frame.slots[2:], strict=False)
    slots = tuple(
        slot
        for before, slot in pairs
        if before.kind != "PREP" and not (slot.kind == "LEX" and slot.words in (("that",), ("to",)))
    )
    return None if any(slot.kind == "LEX" for slot in slots) else slots


def added(text: str, pos: str = "PUNCT") -> Word:
    """A word or mark that has no place in the article."""
    return Word(-1, -1, -2, text, text, pos, pos, "", "", -1, is_content=False, opens=False)
