"""The words that the writer may use. It has no others, so it cannot make up a name or a number.

They are the passage's words, other forms of those, and plain words that its teachers added.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from headgen.article.census import stems
from headgen.article.passage import Passage
from headgen.checks.numbers import quantities
from headgen.language.english.forms import guessed_lemmas, inflections, lemmas_by_part
from headgen.language.hindi.function_words import UNTRANSLATED
from headgen.models import bart
from headgen.models.adapter import read_notes
from headgen.models.catalogue import Base
from headgen.models.ops import Floats
from headgen.models.running import Tokens

OWN_WORD, OTHER_FORM, SHORT_FORM = "the writer's own word", "other form", "short form"
OTHER_SENSE, PUNCTUATION = "other sense", "punctuation"
OPENING_MARKS = (" '", " $", " £", " €", " ₹", " ¥", "-", "/")  # no space follows these
_MARKS = (*OPENING_MARKS, ",", ":", ";", "'", "',", "'s", "%", "%,")

WORD = re.compile(
    r"(?:[^\W\d_]\.){2,}"  # U.S.
    r"|\d+(?:(?:[.,:/–-]|\^-?)\d+)+\w*"  # 3,000, 3-2 and 10^6 stay whole
    r"|\b(?:[A-Z][a-z]{0,3}|[a-z]{1,2})\.(?= [A-Z\d])"  # Sen., St. and v.
    r"|\b[A-Z]\w+!(?= \w)"  # Yahoo!
    r"|\w+(?:(?:&|\.(?=[a-z])|'(?!s\b))\w+)*\+*|&"  # AT&T, Amazon.com, O'Brien, won't
)
_AUXILIARIES = {"be", "have", "do"}  # the passage's "been" is no source for a headline's "was"
_SCALES = {"million": "M", "billion": "B"}
_INITIALS = {
    "United States": "US",
    "United Kingdom": "UK",
    "United Nations": "UN",
    "European Union": "EU",
}


class Choice(NamedTuple):
    """A word or a mark."""

    written: str  # with the space before it, if it has one
    spans: tuple[tuple[int, int], ...] = ()  # each place in `Passage.text` that it may come from
    rewrite: str = ""

    @property
    def is_word(self) -> bool:
        return self.written not in _MARKS


class Vocabulary:
    """The choices, the tokens that spell them, and arrays of what the search asks about each."""

    def __init__(self, passage: Passage, tokens: Tokens, writer: Base) -> None:
        found = _own_choices(writer) | _from_passage(passage, writer)
        self.choices = list(found.values())
        self.ids, self._stems, *facts = zip(*(_facts(tokens, text) for text in found), strict=True)
        self.lengths, self.spaced, self.words, self.capital = map(np.array, facts)
        self.tokens = sorted({bart.END}.union(*self.ids))
        self.column = {id: column for column, id in enumerate(self.tokens)}
        self.first_columns = np.array([self.column[ids[0]] for ids in self.ids])

    def having(self, values: Mapping[str, float]) -> Floats:
        """For each choice, the value of its stem, or 0."""
        return np.array([values.get(stem, 0.0) for stem in self._stems], np.float32)


@lru_cache(maxsize=50_000)
def _facts(tokens: Tokens, written: str) -> tuple[tuple[int, ...], str, int, bool, bool, bool]:
    ids, stem = tuple(tokens.ids(written)), next(iter(stems(written)), "")
    return ids, stem, len(written), written[0] == " ", written not in _MARKS, not written.islower()


def _from_passage(passage: Passage, writer: Base) -> dict[str, Choice]:
    text = passage.text
    found: dict[str, Choice] = {}

    def add(written: str, span: tuple[int, int], rewrite: str) -> None:
        known = found.setdefault(written, Choice(written, (), rewrite))
        if known.rewrite == rewrite:
            found[written] = Choice(written, (*known.spans, span), rewrite)

    for match in WORD.finditer(text):
        for form in _as_written(match[0]):
            span = match.start(), match.start() + len(form)
            add(" " + form, span, "")
            add(form, span, "")
    for match in WORD.finditer(text):
        for form in _inflections(match[0]):
            add(" " + form, match.span(), OTHER_FORM)
    for form, span in _short_forms(text):
        add(" " + form, span, SHORT_FORM)
        add(form, span, SHORT_FORM)
    for span, word in _other_senses(passage, writer):
        for form in (*_as_written(word), *_inflections(word)):
            add(" " + form, span, OTHER_SENSE)
    return {
        w: c
        for w, c in found.items()
        if not passage.senses or w.strip().lower() not in UNTRANSLATED
    }


def _other_senses(passage: Passage, writer: Base) -> Iterator[tuple[tuple[int, int], str]]:
    """For a gloss: the lexicon's other English for a word, and what teachers wrote for it."""
    for span, english in passage.senses:
        yield from ((span, word) for word in WORD.findall(english))
    taught = _notes(writer).get("related", {})
    for match in WORD.finditer(passage.text) if taught else ():
        yield from ((match.span(), word) for word in taught.get(match[0].lower(), ()))


@lru_cache(maxsize=20_000)
def _as_written(word: str) -> tuple[str, ...]:
    """As it stands, with a capital to begin a headline, and without one if it is a common word."""
    forms = [word, word.rstrip(".!") if word.count(".") < 2 else word]
    for form in forms[:]:
        if form.islower() or (form.isupper() and len(form) > 4):
            forms.append(form.capitalize())
        if not form.islower() and lemmas_by_part(form.lower()):
            forms.append(form.lower())
    return tuple(dict.fromkeys(forms))


@lru_cache(maxsize=20_000)
def _inflections(word: str) -> tuple[str, ...]:
    """Of a lower-case word only: "Roberts" is no form of "Robert"."""
    if not (word.islower() and word.isalpha()) or quantities(word):
        return ()
    tables = [inflections(lemma) for lemma in sorted(guessed_lemmas(word) - _AUXILIARIES)]
    forms = (form for table in tables for forms in table.values() for form in forms)
    unknown = () if any(tables) else (word.removesuffix("ed") + "s",) * word.endswith("ed")
    return tuple(form for form in dict.fromkeys([*forms, *unknown]) if form.isalpha())


def _short_forms(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for match in re.finditer(r"\b(?:[A-Z]\.){2,}", text):
        yield match[0].replace(".", ""), match.span()
    for match in re.finditer("|".join(_INITIALS), text):
        yield _INITIALS[match[0]], match.span()
    for match in re.finditer(rf"(?<![\d.,])(\d[\d.,]*) ({'|'.join(_SCALES)})\b", text):
        yield match[1] + _SCALES[match[2]], match.span()
    for number in quantities(text):
        if not number.is_figure and number.value < 100:
            yield f"{number.value:g}", number.span


@cache
def _own_choices(writer: Base) -> dict[str, Choice]:
    words = {word: Choice(word, rewrite=OWN_WORD) for word in _notes(writer)["words"]}
    return {mark: Choice(mark, rewrite=PUNCTUATION) for mark in _MARKS} | words


@cache
def _notes(writer: Base) -> dict[str, Any]:
    return read_notes(writer.adapter)
