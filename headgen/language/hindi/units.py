"""Hindi text as the words, phrases and numbers that have English, and English words from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from headgen.language.hindi.lexicon import Translation, matches
from headgen.language.hindi.numbers import read_number
from headgen.language.hindi.script import has_devanagari
from headgen.language.hindi.tokens import Token

Span = tuple[int, int]


@dataclass(frozen=True)
class Choice:
    english: str
    score: float  # a probability; the choices for one Hindi word sum to 1 at most


@dataclass(frozen=True)
class EnglishWord:
    text: str
    span: Span | None  # its source in the Hindi text; None for an added word
    choices: tuple[Choice, ...] = ()  # the translations of that source, best first
    transliterated: bool = False  # spelled by sound, for want of a translation
    glued: bool = False  # written with no space before it


@dataclass(frozen=True)
class EnglishSentence:
    span: Span  # of the Hindi sentence
    words: tuple[EnglishWord, ...]

    @property
    def text(self) -> str:
        return "".join(w.text if w.glued else " " + w.text for w in self.words).lstrip()


@dataclass(frozen=True)
class Unit:
    """A Hindi word, phrase or number, with its translations, best first."""

    tokens: tuple[Token, ...]
    translations: tuple[Translation, ...]

    @property
    def span(self) -> Span:
        return self.tokens[0].start, self.tokens[-1].end

    @property
    def key(self) -> str:
        return " ".join(token.key for token in self.tokens)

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
