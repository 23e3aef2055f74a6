"""Lemmas and inflections, from lemminflect. It is slow to import, so that waits for a call."""

from collections.abc import Mapping
from functools import lru_cache


@lru_cache(maxsize=50_000)
def lemmas_by_part(word: str) -> Mapping[str, tuple[str, ...]]:
    """A word's lemmas for each part of speech that it can be. An unknown word has none."""
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


def lemmas(word: str) -> frozenset[str]:
    """A lower-case word, and each word that it can be a form of."""
    return frozenset({word}).union(*lemmas_by_part(word).values())


@lru_cache(maxsize=50_000)
def guessed_lemmas(word: str) -> frozenset[str]:
    """As `lemmas`, but an unknown word that ends in "s" is taken for a plural."""
    is_guessed = len(word) > 3 and not lemmas_by_part(word)
    return frozenset({word, word.removesuffix("s")}) if is_guessed else lemmas(word)


def verb_lemma(verb: str) -> str:
    """The likeliest. That of an unknown verb is guessed."""
    from lemminflect import getLemma

    return str(getLemma(verb, "VERB")[0])


def inflections(lemma: str, part: str | None = None) -> Mapping[str, tuple[str, ...]]:
    """The forms of a known word by Penn tag: for one part of speech, or for all."""
    from lemminflect import getAllInflections

    return dict(getAllInflections(lemma, part))


@lru_cache(maxsize=8192)
def inflect(lemma: str, tag: str) -> str | None:
    """The form that a Penn tag names. That of an unknown word is guessed."""
    from lemminflect import getInflection

    return next(iter(getInflection(lemma, tag)), None)
