"""The scored Hindi-English lexicon, and the search for its phrases in a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal, cast

from headgen.language.hindi import glossary
from headgen.language.hindi.function_words import FUNCTION_WORDS, can_be_verb
from headgen.language.hindi.stems import lemmas, stem, verb_lemma
from headgen.language.hindi.tables import DATA, LEXICON, read_rows
from headgen.language.hindi.tokens import INITIALS, Token, keys
from headgen.language.hindi.transliteration import Spelling, transliterate
from headgen.language.hindi.word_building import is_common_word, readings

Pos = Literal["noun", "name", "verb", "adjective", "adverb", "number", "function"]
Origin = Literal["glossary", "aligned", "dictionary", "title", "transliterated", "copied"]
Step = Literal["form", "lemma", "stem", "transliterated", "copied"]

MAX_PHRASE = 7  # words
_GLOSSARY_SHARE = 0.8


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
        following = tokens[end] if end < len(tokens) else None
        after = following.key if following and following.kind != "punctuation" else ""
        is_hyphenated = end - start > len(words)  # भू-स्खलन is भूस्खलन
        if known := _find(words, after) or (_find(["".join(words)]) if is_hyphenated else None):
            found.append(Match(start, end, known[0], _entry(known[0]), known[1]))
        elif name := _personal_name(words):
            spelled = (Translation(name, 1.0, "name", "title"),)
            found.append(Match(start, end, " ".join(words), spelled, "form"))
    return [*reversed(found), Match(start, start + 1, *_single(tokens[start]))]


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


def _find(words: Sequence[str], following: str = "") -> tuple[str, Step] | None:
    """The entry of the words as written, or else with the last as its lemma."""
    rows, last = _rows(), words[-1]
    if (written := " ".join(words)) in rows:
        return written, "form"
    if last in FUNCTION_WORDS and not (len(words) > 1 and _is_light_verb(last, following)):
        return None
    for lemma in lemmas(last):
        entry = " ".join([*words[:-1], lemma])
        if entry in rows and _entry(entry)[0].pos != "name":  # राणे is no form of Rana
            return entry, "lemma"
    return None


def _is_light_verb(key: str, following: str) -> bool:
    return verb_lemma(key) is not None and can_be_verb(key, following)


def name_part(key: str, part: str) -> str | None:
    """The word's spelling as a "given" name or as a "surname", if it is listed as one."""
    return _rows().get(f"{key} *" if part == "given" else f"* {key}")


def _personal_name(words: Sequence[str]) -> str | None:
    """Given names and a surname are a person, though प्रकाश alone is "light"."""
    names = [*(name_part(word, "given") for word in words[:-1]), name_part(words[-1], "surname")]
    return " ".join(filter(None, names)) if all(names) and len(names) <= 3 else None


def _single(token: Token) -> tuple[str, tuple[Translation, ...], Step]:
    if token.kind == "punctuation":
        return token.key, (), "copied"
    if token.kind != "word":
        pos: Pos = "number" if token.kind == "number" else "name"
        return token.key, (Translation(token.text, 1.0, pos, "copied"),), "copied"
    if token.text[-1] in ".॰" and token.key in INITIALS:
        return token.key, (Translation(f"{INITIALS[token.key]}.", 1.0, "name", "copied"),), "copied"
    if known := _find([token.key]):
        return known[0], _entry(known[0]), known[1]
    spellings = transliterate(token.text)
    relative = _rows().get(f"{stem(token.key)}*")
    if token.key.endswith("ो") and (plural := _find([token.key + "ं"])):  # it has lost its dot
        return plural[0], _entry(plural[0]), plural[1]
    if not (spellings and spellings[0].known):  # these are the weaker guesses
        if relative:
            return relative, _entry(relative), "stem"
        if built := _built(token.key):
            return token.key, built, "stem"
        if is_common_word(token.key):  # perhaps an English word with a Hindi plural
            loans = transliterate(token.key.removesuffix("ों"))
            spellings = tuple(replace(loan, text=loan.text.lower()) for loan in loans)
    return token.key, _transliterated(spellings), "transliterated"


def _built(key: str) -> tuple[Translation, ...]:
    """The translation of a misspelt or compound word, from that of its main part."""
    for word in (key, *lemmas(key)):
        for part, pattern, pos in readings(word):
            sense = _entry(found[0])[0] if (found := _find([part])) else None
            if sense and sense.pos in ("noun", "adjective"):
                english = pattern.format(sense.english)
                return (Translation(english, 1.0, cast(Pos, pos or sense.pos), sense.origin),)
    return ()


def _transliterated(spellings: Sequence[Spelling]) -> tuple[Translation, ...]:
    return tuple(
        Translation(
            spelling.text,
            spelling.score,
            "noun" if spelling.text.islower() else "name",
            "transliterated",
        )
        for spelling in spellings
    )


@lru_cache(maxsize=16_384)
def _entry(key: str) -> tuple[Translation, ...]:
    fields = (cell.split("|") for cell in _rows()[key].split("\t") if cell)
    built = tuple(
        Translation(english, float(probability), cast(Pos, pos), cast(Origin, origin))
        for english, probability, pos, origin in fields
    )
    return _corrected(built, glossed) if (glossed := glossary.senses().get(key)) else built


def _corrected(
    built: tuple[Translation, ...], glossed: Mapping[glossary.Sense, float]
) -> tuple[Translation, ...]:
    """A glossary row that is newer than the table goes before what the table has."""
    first = next(iter(glossed))
    if any(
        (t.english, t.pos) == first for t in built[:2] if t is built[0] or built[0].pos == "verb"
    ):
        return built
    share = (_GLOSSARY_SHARE if built else 1.0) / sum(glossed.values())
    senses = [
        Translation(e, share * w, cast(Pos, pos), "glossary") for (e, pos), w in glossed.items()
    ]
    others = (t for t in built if all(t.english != sense.english for sense in senses))
    senses += [replace(t, probability=t.probability * (1 - _GLOSSARY_SHARE)) for t in others]
    return tuple(sorted(senses, key=lambda sense: -sense.probability)[:6])


@cache
def _rows() -> dict[str, str]:
    return dict.fromkeys(glossary.senses(), "") | read_rows(DATA / LEXICON)
