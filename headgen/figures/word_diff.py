"""Compare two headlines word by word. Capitals and the punctuation around a word do not count."""

import re
from difflib import SequenceMatcher
from html import escape

from headgen.figures.svg import element


def marked(text: str, other: str, tag: str) -> str:
    """`text` as markup, with `tag` around each run of words that `other` lacks at that place."""
    words = text.split()
    runs = [
        (change == "equal", escape(" ".join(words[start:end])))
        for change, start, end, _, _ in _aligned(text, other).get_opcodes()
    ]
    return " ".join(run if same else element(tag, run) for same, run in runs if run)


def distance(text: str, other: str) -> float:
    """The share of the two headlines' words that are not common to both, from 0 to 1."""
    return 1 - _aligned(text, other).ratio()


def _aligned(text: str, other: str) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _bare_words(text), _bare_words(other), autojunk=False)


def _bare_words(text: str) -> list[str]:
    return [re.sub(r"^[(\"'“‘]+|[)\"'”’,.;:!?]+$", "", word).casefold() for word in text.split()]
