"""Lemmas and stems of Hindi words. Every function takes and gives keys (see `script.fold`)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from headgen.language.hindi.tables import DATA, FORMS, read_rows

# Endings of nouns and adjectives, each with what it may have replaced.
_ENDINGS = (
    ("ियों", "ी"), ("ियों", "ि"), ("ियां", "ी"), ("ियां", "ि"), ("इयों", "ई"), ("इयां", "ई"),
    ("ुओं", "ू"), ("ओं", ""), ("एं", ""), ("ों", ""), ("ों", "ा"), ("ें", ""), ("े", "ा"),
    ("ियो", "ी"), ("ाओ", "ा"),  # plurals that have lost their dot
)  # fmt: skip
_SUFFIX = re.compile("(?<=..)(?:[िइ]य(?:ों|ां)|ा?(?:ओं|एं)|ों|ें|[ािीुूेो])$")
_CONFUSED = str.maketrans("ॉऑीूईऊ", "ाआिुइउ")  # vowels that writers spell either way


@dataclass(frozen=True)
class Morphology:
    verbs: Mapping[str, tuple[str, ...]]  # form -> infinitives, likeliest first
    others: Mapping[str, str]  # form -> lemma

    def nominal_lemmas(self, key: str) -> list[str]:
        ruled = [key.removesuffix(end) + was for end, was in _ENDINGS if key.endswith(end)]
        return [lemma for lemma in (self.others.get(key, ""), *ruled) if len(lemma) > 1]


@cache
def morphology() -> Morphology:
    rows = {form: row.split("\t") for form, row in read_rows(DATA / FORMS).items()}
    return Morphology(
        {form: tuple(verbs.split()) for form, (verbs, _) in rows.items() if verbs},
        {form: other for form, (_, other) in rows.items() if other},
    )


def verb_lemma(key: str) -> str | None:
    """The infinitive, if the word can be a verb. की can, though it is more often "of"."""
    return morphology().verbs.get(key, (None,))[0]


def lemmas(key: str) -> tuple[str, ...]:
    """Every lemma that the word may be a form of: listed ones, then guesses by rule."""
    known = morphology()
    return tuple(dict.fromkeys([*known.verbs.get(key, ()), *known.nominal_lemmas(key)]))


def lemma(key: str) -> str:
    """One listed lemma, a noun's or adjective's before a verb's, or else the word itself."""
    return morphology().others.get(key) or verb_lemma(key) or key


def stem(key: str) -> str:
    """The word without its ending of number, gender or case. It need not be a word."""
    return _SUFFIX.sub("", key).translate(_CONFUSED)
