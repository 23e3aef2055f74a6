"""The scored Hindi-English lexicon, and the search for its phrases in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, cast

from headgen.hindi.stems import lemmas, stem
from headgen.hindi.tables import DATA, LEXICON, read_rows
from headgen.hindi.tokens import Token, keys

Pos = Literal["noun", "name", "verb", "adjective", "adverb", "number", "function"]
Origin = Literal["glossary", "aligned", "dictionary", "title", "transliterated", "copied"]
Step = Literal["form", "lemma", "stem", "transliterated", "copied"]

MAX_PHRASE = 7  # words


@dataclass(frozen=True, slots=True)
class Translation:
    english: str  # a verb is its lemma; a name has its capitals; may be several words
    probability: float  # P(english | Hindi)
    pos: Pos
    origin: Origin


@dataclass(frozen=True, slots=True)
class Match:
    """The tokens[start:end] and their translations, best first. Punctuation has none."""

    start: int
    end: int
    entry: str  # the lexicon's key
    translations: tuple[Translation, ...]
    step: Step  # how far the search had to back off


def translations(hindi: str) -> tuple[Translation, ...]:
    """The lexicon's translations of a word or phrase, in any inflection. Empty if it has none."""
    words = keys(hindi)
    found = _find(words) if words else None
    return _entry(found[0]) if found else ()


def matches(tokens: Sequence[Token], start: int) -> list[Match]:
    """Every phrase that begins at a token, longest first. The last is always the token alone."""
    found = []
    for end, words in _phrases(tokens, start):
        if known := _find(words):
            found.append(Match(start, end, known[0], _entry(known[0]), known[1]))
    return [*reversed(found), _single(tokens[start], start)]


def look_up(tokens: Sequence[Token], start: int) -> Match:
    """The longest phrase that begins at a token."""
    return matches(tokens, start)[0]


def segment(tokens: Sequence[Token]) -> list[Match]:
    """Cover all the tokens with the longest phrases, from left to right."""
    found: list[Match] = []
    while (start := found[-1].end if found else 0) < len(tokens):
        found.append(look_up(tokens, start))
    return found


def _phrases(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, list[str]]]:
    """Runs of two or more words from `start`, with their ends. Only hyphens are passed over."""
    words: list[str] = []
    for end, token in enumerate(tokens[start : start + MAX_PHRASE + 2], start + 1):
        if token.kind != "punctuation":
            words = [*words, token.key]
            if len(words) > 1:
                yield end, words
        elif token.text != "-" or not words:
            return


def _find(words: Sequence[str]) -> tuple[str, Step] | None:
    rows = _rows()
    if (written := " ".join(words)) in rows:
        return written, "form"
    for lemma in lemmas(words[-1]):
        if (entry := " ".join([*words[:-1], lemma])) in rows:
            return entry, "lemma"
    return None


def _single(token: Token, index: int) -> Match:
    def match(entry: str, found: tuple[Translation, ...], step: Step) -> Match:
        return Match(index, index + 1, entry, found, step)

    if token.kind == "punctuation":
        return match(token.key, (), "copied")
    if token.kind != "word":
        pos: Pos = "number" if token.kind == "number" else "name"
        return match(token.key, (Translation(token.text, 1.0, pos, "copied"),), "copied")
    if known := _find([token.key]):
        return match(known[0], _entry(known[0]), known[1])
    if (relative := f"{stem(token.key)}*") in _rows():
        entry = _rows()[relative]
        return match(entry, _entry(entry), "stem")
    return match(token.key, _transliterated(token.text), "transliterated")


def _transliterated(word: str) -> tuple[Translation, ...]:
    return (Translation(word, 1.0, "name", "transliterated"),)


@lru_cache(maxsize=16_384)
def _entry(key: str) -> tuple[Translation, ...]:
    fields = (cell.split("|") for cell in _rows()[key].split("\t"))
    return tuple(
        Translation(english, float(probability), cast(Pos, pos), cast(Origin, origin))
        for english, probability, pos, origin in fields
    )


@cache
def _rows() -> dict[str, str]:
    return read_rows(DATA / LEXICON)
