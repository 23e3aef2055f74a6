"""What carries over from a word to others like it, with no parse: its shape and usual tag."""

from functools import cache, lru_cache

from headgen.language.english.dates import MONTHS, SHORT_MONTHS, WEEKDAYS
from headgen.language.language_model import DATA, read_table

TABLE = "word_tags.npz"
VERB_TAGS = frozenset("VB VBD VBN VBP VBZ MD".split())

_CALENDAR = {day.title(): "Day" for day in WEEKDAYS}
_CALENDAR |= {month.title(): "Month" for month in MONTHS | SHORT_MONTHS}
_ENDINGS = ("ing", "ed", "ly", "ss", "us", "is", "s")
_SHORT = 3  # letters of a word that is a class of its own


@lru_cache(20_000)
def shape_of(token: str) -> str:
    """Such as "Aa" for a name, "00" for a number and "-ed" for a word that ends so."""
    if token[0].isdigit():
        return "0" * min(len(token), 5)
    if token in _CALENDAR:
        return _CALENDAR[token]
    if token[0].isupper():
        if not token.isupper():
            return "Aa"
        return "AA" if len(token) > 1 else "A"
    if len(token) <= _SHORT:
        return token
    return "-" + next((ending for ending in _ENDINGS if token.endswith(ending)), "")


def tag_of(token: str) -> str:
    """The Penn tag that the word most often has in news, in any letter case.

    "Workers" is NNS and "Midwest" NNP. A word that the table lacks gives its shape.
    """
    return _tags().get(token.lower()) or shape_of(token)


def is_known(word: str) -> bool:
    """Whether English news uses the word."""
    return word.lower() in _tags()


@cache
def _tags() -> dict[str, str]:
    table = read_table(DATA / TABLE)
    words, tags = (table[name].tobytes().decode().split("\n") for name in ("words", "tags"))
    return dict(zip(words, tags, strict=True))
