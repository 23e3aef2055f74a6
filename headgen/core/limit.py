"""How long a headline may be."""

from dataclasses import dataclass

from headgen.core.errors import HeadgenError
from headgen.core.params import Spec

DEFAULT_CHARS = 75
MAX_CHARS = Spec("max_chars", DEFAULT_CHARS, "Characters", "Longest headline.", low=10, high=500)
MAX_WORDS = Spec("max_words", 10, "Words", "Most words in the headline.", low=1, high=80)


@dataclass(frozen=True)
class Limit:
    """A bound on characters and a bound on words, which are what spaces separate."""

    chars: int = DEFAULT_CHARS
    words: int = int(MAX_WORDS.high)

    @classmethod
    def of(cls, max_chars: object = None, max_words: object = None) -> "Limit":
        """Apply the bounds that are given, or 75 characters if neither is."""
        if max_words is None:
            return cls() if max_chars is None else cls(int(MAX_CHARS.check(max_chars)))
        chars = MAX_CHARS.high if max_chars is None else MAX_CHARS.check(max_chars)
        return cls(int(chars), int(MAX_WORDS.check(max_words)))

    def fits(self, text: str) -> bool:
        return len(text) <= self.chars and text.count(" ") < self.words

    def too_tight(self) -> HeadgenError:
        """The error for an article of which not one word can be used."""
        return HeadgenError(f"No word of the article fits in {self.chars} characters. Allow more.")
