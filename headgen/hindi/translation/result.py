"""What a translator returns."""

from collections.abc import Callable
from dataclasses import dataclass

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
class TranslatedSentence:
    span: Span  # in the Hindi text
    words: tuple[EnglishWord, ...]

    @property
    def text(self) -> str:
        return "".join(w.text if w.glued else " " + w.text for w in self.words).lstrip()


@dataclass(frozen=True)
class Translation:
    sentences: tuple[TranslatedSentence, ...]

    @property
    def text(self) -> str:
        """The sentences, with one space between them."""
        return " ".join(sentence.text for sentence in self.sentences)


# From a Hindi text and the most sentences to translate, or None for all.
Translator = Callable[[str, int | None], Translation]
