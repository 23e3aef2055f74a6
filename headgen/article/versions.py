"""A Hindi article's opening in English words, each with its Hindi source."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from headgen.article.analysis import Article
from headgen.article.cleaning import Cleaned
from headgen.core.errors import HeadgenError

if TYPE_CHECKING:  # English articles do not pay for importing the lexicon
    from headgen.language.hindi.units import EnglishSentence, EnglishWord, Span

SENTENCES = 10
_GLOSS = "gloss"


class Gloss(Article):
    """English words in Hindi order, which only the Hindi writer and the Hindi judge can read."""

    senses: tuple[tuple[Span, str], ...] = ()  # the lexicon's other English for a span of `text`


@dataclass(frozen=True)
class EnglishVersion:
    article: Article
    sources: tuple[Span, ...]  # the Hindi sentence behind each of its own
    words: tuple[tuple[Span, EnglishWord], ...]  # each with its place in `article.text`

    @classmethod
    def of(cls, sentences: Sequence[EnglishSentence], kind: type[Article]) -> EnglishVersion:
        sentences = [s for s in sentences if any(map(str.isalnum, s.text))]
        if not sentences:
            raise HeadgenError(
                "No word of the article could be translated. Give more of the story."
            )
        text = "\n\n".join(sentence.text for sentence in sentences)
        words, end = [], 0
        for word in (word for sentence in sentences for word in sentence.words):
            start = text.index(word.text, end)
            words.append(((start, end := start + len(word.text)), word))
        article = kind(Cleaned(text, (), "en"))
        if isinstance(article, Gloss):
            article.senses = _senses(words)
        return cls(article, tuple(sentence.span for sentence in sentences), tuple(words))

    def source(self, span: Span) -> Span | None:
        """The Hindi that a stretch of the English came from."""
        spans = [word.span for word in self._within(span) if word.span]
        return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None

    def word(self, text: str, span: Span | None, glued: bool) -> EnglishWord:
        """A word that was written from a stretch of the English, with its Hindi source."""
        from headgen.language.hindi.units import EnglishWord

        first = next((word for word in self._within(span or (0, 0)) if word.span), None)
        if not (span and first):
            return EnglishWord(text, None, glued=glued)
        return EnglishWord(text, self.source(span), first.choices, first.transliterated, glued)

    def _within(self, span: Span) -> list[EnglishWord]:
        return [word for (start, end), word in self.words if start < span[1] and span[0] < end]


def gloss_version(article: Article) -> EnglishVersion:
    from headgen.language.hindi.gloss import gloss

    return kept_version(article, _GLOSS, gloss, Gloss)


def kept_version(
    article: Article,
    name: str,
    make: Callable[[str, int], Sequence[EnglishSentence]],
    kind: type[Article] = Article,
) -> EnglishVersion:
    """Made once for each article and name, from its text and the most sentences to read."""
    if name not in article.translations:
        article.translations[name] = EnglishVersion.of(make(article.text, SENTENCES), kind)
    version: EnglishVersion = article.translations[name]
    return version


def _senses(words: Sequence[tuple[Span, EnglishWord]]) -> tuple[tuple[Span, str], ...]:
    firsts = {word.span: (place, word) for place, word in reversed(words)}.values()
    return tuple((place, choice.english) for place, word in firsts for choice in word.choices)
