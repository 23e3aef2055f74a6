"""A verb's syntactic frames, in one shape for WordNet's and VerbNet's."""

from dataclasses import dataclass
from typing import Literal

SlotKind = Literal["NP", "VERB", "PREP", "ADJ", "ADV", "LEX", "CLAUSE", "INFINITIVE", "GERUND"]


@dataclass(frozen=True)
class Slot:
    kind: SlotKind  # LEX is a fixed word, such as "it" or "together"
    role: str = ""  # VerbNet's "Agent" or "Theme"; WordNet's "somebody" or "something"
    words: tuple[str, ...] = ()  # those that may fill a PREP or LEX; none means any
    restrictions: tuple[str, ...] = ()  # VerbNet's, such as "+loc" or "+that_comp"


@dataclass(frozen=True)
class Frame:
    source: str  # a VerbNet class, such as "put-9.1", or a WordNet frame, such as "wordnet-8"
    slots: tuple[Slot, ...]
    synsets: tuple[str, ...]  # the verb's senses that take it, where the source names them

    @property
    def pattern(self) -> str:
        """Such as "NP VERB NP PREP NP"."""
        return " ".join(slot.kind for slot in self.slots)
