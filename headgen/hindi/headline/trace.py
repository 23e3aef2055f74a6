"""The record of how a Hindi story got its headline."""

from dataclasses import dataclass

from headgen.hindi.translation.result import EnglishWord, Span

TRANSLATED = "translated"  # the values of `Piece.rewrite`
TRANSLITERATED = "transliterated"
ADDED = "added"


@dataclass(frozen=True)
class TracedPhrase:
    span: Span
    role: str  # such as "subject", "verb", "object" or "modifier"
    english: str  # in full
    kept: bool


@dataclass(frozen=True)
class HindiTrace:
    sentence: Span  # the Hindi sentence that the headline comes from
    words: tuple[EnglishWord, ...]  # one for each piece of the headline
    phrases: tuple[TracedPhrase, ...]  # of that sentence, in Hindi order
