"""WordNet 3.0 and VerbNet 3, from the table that `headgen.training.wordnet` builds.

A `pos` is a universal tag. A synset's id is its part of speech and offset, such as "n02084071".
Lemmas of several words have spaces. Words are looked up as they are, without lemmatising.
"""

import json
import zipfile
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.language.frames import Frame, Slot

TABLE = Path(__file__).parent / "data" / "wordnet.zip"
VERSION = b"1"
POS_LETTERS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


@lru_cache(maxsize=20_000)
def synonyms(lemma: str, pos: str) -> frozenset[str]:
    """The other lemmas of all of a lemma's senses, in lower case."""
    found = {other.lower() for synset in synsets(lemma, pos) for other in lemmas(synset)}
    return frozenset(found - {lemma.lower()})


def synsets(lemma: str, pos: str | None = None) -> tuple[str, ...]:
    """A lemma's senses, the most frequent first. With no `pos`: nouns, verbs, then the rest."""
    senses = _look_up("senses", lemma.lower()) or ()
    return tuple(sense for sense in senses if pos is None or sense[0] == POS_LETTERS.get(pos))


def lemmas(synset: str) -> tuple[str, ...]:
    """A synset's lemmas, in WordNet's order and with its capitals."""
    return tuple(_synset(synset)[1:])


@lru_cache(maxsize=20_000)
def noun_class(lemma: str) -> str:
    """The class of the commonest sense, such as "noun.group"."""
    senses = synsets(lemma, "NOUN")
    return lexicographer_class(senses[0]) if senses else ""


def lexicographer_class(synset: str) -> str:
    """Such as "noun.person" or "verb.communication"."""
    return _synset(synset)[0]


def wordnet_frames(verb: str) -> tuple[Frame, ...]:
    """WordNet's generic frames for a verb, those of its most frequent sense first."""
    return _frames("wordnet_verbs", verb)


def verbnet_frames(verb: str) -> tuple[Frame, ...]:
    """The frames of each VerbNet class that has the verb, with those that the class inherits."""
    return _frames("verbnet_verbs", verb)


@cache
def exceptions(pos: str) -> dict[str, list[str]]:
    """WordNet's irregular forms of one part of speech, and their lemmas: "geese" -> ["goose"]."""
    return dict(_look_up("exceptions", POS_LETTERS.get(pos, "")) or {})


def _synset(synset: str) -> list[str]:
    entry: list[str] | None = _look_up("synsets", synset)
    if entry is None:
        raise HeadgenError(f"WordNet has no synset {synset!r}. Take ids from `synsets`.")
    return entry


def _frames(section: str, verb: str) -> tuple[Frame, ...]:
    return tuple(
        Frame(source, tuple(_slot(*slot) for slot in slots), tuple(senses))
        for source, senses in _look_up(section, verb.lower()) or ()
        for slots in _look_up("frames", source)
    )


def _slot(kind: Any, role: str, words: list[str], restrictions: list[str]) -> Slot:
    return Slot(kind, role, tuple(words), tuple(restrictions))


def _look_up(section: str, key: str) -> Any:
    """Sections are sorted "key TAB JSON" lines, so only the lines asked for are ever parsed."""
    lines, prefix = _lines(section), key + "\t"
    index = bisect_left(lines, prefix)
    if index < len(lines) and lines[index].startswith(prefix):
        return json.loads(lines[index].removeprefix(prefix))
    return None


@cache
def _lines(section: str) -> list[str]:
    with zipfile.ZipFile(TABLE) as table:
        if table.read("version") != VERSION:
            raise HeadgenError(f"{TABLE} is from another version of headgen. Install it again.")
        return table.read(section).decode().split("\n")
