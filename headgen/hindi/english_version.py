"""A Hindi article's opening in English, which any selector or realizer can read."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from headgen.article import Article
from headgen.article.cleaning import Cleaned
from headgen.core.errors import HeadgenError
from headgen.headline import Piece

if TYPE_CHECKING:  # English articles do not pay for importing the translator
    from headgen.hindi.translation.result import EnglishWord, Span

DEFAULT_TRANSLATOR = "statistical"
SENTENCES = 10


@dataclass(frozen=True)
class EnglishVersion:
    article: Article
    sources: tuple[Span, ...]  # the Hindi sentence behind each of its own
    words: tuple[tuple[Span, EnglishWord], ...]  # each with its place in `article.text`

    def source(self, span: Span) -> Span | None:
        """The Hindi that a stretch of the English came from."""
        return _covering(self._within(span))

    def word(self, piece: Piece) -> EnglishWord:
        """A piece of an English headline, with its Hindi source."""
        from headgen.hindi.translation.result import EnglishWord

        words = self._within(piece.span) if piece.span else []
        first = next((word for word in words if word.span), EnglishWord("", None))
        return replace(first, text=piece.text, span=_covering(words), glued=piece.glued)

    def _within(self, span: Span) -> list[EnglishWord]:
        return [word for (start, end), word in self.words if start < span[1] and span[0] < end]


def english_version(article: Article, translator: str = DEFAULT_TRANSLATOR) -> EnglishVersion:
    """Made once for each article and translator."""
    if translator not in article.translations:
        article.translations[translator] = _translated(article, translator)
    version: EnglishVersion = article.translations[translator]
    return version


def _translated(article: Article, translator: str) -> EnglishVersion:
    from headgen.hindi.translation import TRANSLATORS

    translation = TRANSLATORS[translator](article.text, SENTENCES)
    sentences = [s for s in translation.sentences if any(map(str.isalnum, s.text))]
    if not sentences:
        raise HeadgenError("No word of the article could be translated. Give more of the story.")
    text = "\n\n".join(sentence.text for sentence in sentences)
    words, end = [], 0
    for word in (word for sentence in sentences for word in sentence.words):
        start = text.index(word.text, end)
        words.append(((start, end := start + len(word.text)), word))
    english = Article(Cleaned(text, (), "en"))
    return EnglishVersion(english, tuple(sentence.span for sentence in sentences), tuple(words))


def _covering(words: list[EnglishWord]) -> Span | None:
    spans = [word.span for word in words if word.span]
    return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None
