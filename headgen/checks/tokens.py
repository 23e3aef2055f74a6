"""Plain tokens. Headlinese misleads a parser, so a headline is read without one."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from headgen.checks.finding import Span
from headgen.checks.vocabulary import SYNONYMS
from headgen.language.english.forms import guessed_lemmas

_TOKEN = re.compile(
    r"(?:[^\W\d]\.){2,}|\d+(?:[.,]\d+)*|n't|[^\W\d]+?(?=n't)|'s\b"
    r"|[^\W\d]+(?:'[^\W\d]{3,})?|[$£€¥₹%?:;,\"]",
    re.I,
)
_SAME_LENGTH = str.maketrans("’‘“”", "''\"\"")
_IN_FULL = {"n't": "not", "cannot": "not", "wo": "will", "ca": "can", "govt": "government"}
_IN_FULL |= dict.fromkeys(("ok", "oks", "okays"), "approve")
_BEFORE_MONTH = frozenset("in by from until since of for on last next early late".split())
_SUFFIX = re.compile(r"(?<=\w{4})(?:ations?|ions?|ments?|ings?|ians?|ese|ed|ly|al|ia|an|[aeiy])$")


@dataclass(frozen=True, eq=False)
class Token:
    index: int
    text: str
    span: Span
    lower: str
    lemmas: frozenset[str]  # every word that it may be a form of, and itself

    def among(self, lemmas: Set[str]) -> bool:
        return not self.lemmas.isdisjoint(lemmas)


def tokens_of(text: str, offset: int = 0) -> list[Token]:
    tokens: list[Token] = []
    for index, match in enumerate(_TOKEN.finditer(text.translate(_SAME_LENGTH))):
        lower = match[0].lower()
        lower = _IN_FULL.get(lower, lower if lower[0].isdigit() else lower.replace(".", ""))
        if match[0] == "May" and tokens and tokens[-1].lower in _BEFORE_MONTH:
            lower = "May"  # the month is no modal
        span = offset + match.start(), offset + match.end()
        tokens.append(Token(index, match[0], span, lower, guessed_lemmas(lower)))
    return tokens


@lru_cache(maxsize=50_000)
def stems_of(lower: str) -> frozenset[str]:
    """Shared by "collide" and "collided", "Syria" and "Syrian", "resign" and "resignation"."""
    return guessed_lemmas(lower) | {_SUFFIX.sub("", lemma) for lemma in guessed_lemmas(lower)}


@lru_cache(maxsize=20_000)
def synonyms_of(lower: str) -> frozenset[str]:
    """Headline words for the same thing, and WordNet's for the commonest senses."""
    from headgen import wordnet

    lemmas = guessed_lemmas(lower)
    senses = [s for w in lemmas for pos in ("NOUN", "VERB") for s in wordnet.synsets(w, pos)[:2]]
    found = frozenset(other.lower() for sense in senses for other in wordnet.lemmas(sense))
    return found.union(*(group for group in SYNONYMS if group & lemmas))
