"""Read WordNet's frame templates and VerbNet's classes as sequences of slots."""

import re
from collections.abc import Iterator
from dataclasses import astuple
from typing import Any
from xml.etree.ElementTree import Element

from headgen.language.frames import Slot, SlotKind

StoredFrame = list[tuple[Any, ...]]

_TEMPLATE_WORDS = {
    "somebody": [Slot("NP", "somebody")],
    "something": [Slot("NP", "something")],
    "somebody's": [Slot("NP", "body part")],
    "%s": [Slot("VERB")],
    "%sing": [Slot("VERB")],
    "pp": [Slot("PREP"), Slot("NP")],
    "adjective": [Slot("ADJ")],
    "adjective/noun": [Slot("ADJ")],
    "clause": [Slot("CLAUSE")],
    "infinitive": [Slot("INFINITIVE")],
    "v-ing": [Slot("GERUND")],
    "verb-ing": [Slot("GERUND")],
    **{word: [Slot("LEX", words=(word,))] for word in ("it", "is", "that", "whether")},
}
# VerbNet writes a clause as an NP with a restriction such as "+that_comp" or "+sc_to_inf".
_CLAUSES: dict[SlotKind, str] = {
    "INFINITIVE": r"\+\w*(inf|to_be)\b",
    "GERUND": r"\+\w*_ing\b",
    "CLAUSE": r"\+\w*(comp|extract|sentential|quotation|clause|that)\b",
}


def wordnet_frame(template: str) -> StoredFrame:
    """Read a template such as "Somebody %s something to somebody"."""
    words = template.lower().replace("(body part)", "").split()
    slots: list[Slot] = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        kind: SlotKind = "LEX" if following == "infinitive" else "PREP"
        slots += _TEMPLATE_WORDS.get(word, [Slot(kind, words=(word,))])
    return [astuple(slot) for slot in slots]


def verbnet_classes(
    element: Element, inherited: tuple[StoredFrame, ...] = ()
) -> Iterator[tuple[str, dict[str, str], tuple[StoredFrame, ...]]]:
    """A class and its subclasses: each one's name, verbs with WordNet sense keys, and frames."""
    frames = list(inherited)
    for syntax in element.findall("FRAMES/FRAME/SYNTAX"):
        if (frame := [astuple(_slot(part)) for part in syntax]) not in frames:
            frames.append(frame)
    members = {m.attrib["name"].lstrip("?"): m.get("wn", "") for m in element.findall("MEMBERS/*")}
    yield element.attrib["ID"], members, tuple(frames)
    for subclass in element.findall("SUBCLASSES/VNSUBCLASS"):
        yield from verbnet_classes(subclass, tuple(frames))


def _slot(part: Element) -> Slot:
    value = part.get("value", "")
    restrictions = tuple(r.get("Value", "") + r.attrib["type"] for r in part.findall(".//*[@type]"))
    kind: Any = part.tag
    if value == "it[+be]":
        return Slot("LEX", words=("it is",))
    if kind in ("PREP", "LEX"):
        words = re.findall(r"as if|as though|off of\b|to be\b|[a-z_']+", value.lower())
        return Slot(kind, "", tuple(word.replace("_", " ") for word in words), restrictions)
    if kind == "NP":
        written = " ".join(restrictions)
        kind = next((k for k, pattern in _CLAUSES.items() if re.search(pattern, written)), "NP")
    return Slot(kind, value.strip("? "), (), restrictions)
