"""The lexicon's translations as words of a headline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from headgen.headline import Piece
from headgen.hindi.headline import ADDED, TRANSLATED, TRANSLITERATED
from headgen.hindi.translation.result import Choice, EnglishWord
from headgen.language.hindi.lexicon import Translation, matches
from headgen.language.hindi.numbers import read_number
from headgen.language.hindi.script import has_devanagari
from headgen.language.hindi.tokens import Token


@dataclass(frozen=True)
class Unit:
    """A Hindi word, phrase or number, with its translations, best first."""

    tokens: tuple[Token, ...]
    translations: tuple[Translation, ...]

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end

    def words(self, chosen: Translation) -> tuple[EnglishWord, ...]:
        choices = tuple(Choice(each.english, each.probability) for each in self.translations)
        spelled = chosen.origin == "transliterated"
        return tuple(EnglishWord(w, self.span, choices, spelled) for w in chosen.english.split())


def units(tokens: Sequence[Token], phrases: bool = True) -> Iterator[Unit]:
    """From left to right, without punctuation. A number is always one unit."""
    texts, start = [token.text for token in tokens], 0
    while start < len(tokens):
        if number := read_number(texts, start):
            end, found = number.end, [Translation(number.english, 1.0, "number", "copied")]
        else:
            match = matches(tokens, start)[0 if phrases else -1]
            end, found = match.end, [t for t in match.translations if not has_devanagari(t.english)]
        if any(token.kind != "punctuation" for token in tokens[start:end]):
            yield Unit(tuple(tokens[start:end]), tuple(found))
        start = end


def piece_of(word: EnglishWord) -> Piece:
    rewrite = TRANSLITERATED if word.transliterated else TRANSLATED if word.span else ADDED
    return Piece(word.text, word.span, word.glued, rewrite)


def as_written(words: Sequence[EnglishWord], pieces: Sequence[Piece]) -> tuple[EnglishWord, ...]:
    """The words with the headline's capitals."""
    return tuple(replace(w, text=piece.text) for w, piece in zip(words, pieces, strict=True))
