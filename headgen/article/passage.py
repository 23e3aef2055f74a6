"""The part of an article that a network reads: its opening, and the best of its other sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from headgen.article.analysis import Article, Sentence
from headgen.article.versions import Gloss

# Whole sentences are read until they hold the first number of words, and none past the second.
_WORDS, _GLOSS_WORDS = (60, 140), (36, 70)
BEST_SENTENCES = 3
_MOST_CHARS = 1200  # a sentence that never ends is read this far
_PLAIN_QUOTES = str.maketrans("’‘“”", "''\"\"")


@dataclass(frozen=True)
class Passage:
    """It holds no sentence objects, so that remembering it does not keep an article alive."""

    text: str
    spans: tuple[tuple[int, int], ...]  # of its sentences, which single spaces join in `text`
    senses: tuple[tuple[tuple[int, int], str], ...] = ()  # of a gloss: other English for a span

    @classmethod
    def of(cls, sentences: Sequence[Sentence], article: Article) -> "Passage":
        texts = [sentence.text[:_MOST_CHARS] for sentence in sentences]
        spans = [(s.start, s.start + len(text)) for s, text in zip(sentences, texts, strict=True)]
        starts = accumulate((len(text) + 1 for text in texts), initial=0)
        senses = tuple(
            ((start + offset - first, end + offset - first), english)
            for (first, last), offset in zip(spans, starts, strict=False)
            for (start, end), english in (article.senses if isinstance(article, Gloss) else ())
            if first <= start and end <= last
        )
        return cls(plain(" ".join(texts)), tuple(spans), senses)

    @property
    def sentences(self) -> list[str]:
        starts = accumulate((end - start + 1 for start, end in self.spans), initial=0)
        return [self.text[start : following - 1] for start, following in pairwise(starts)]

    def in_article(self, start: int, end: int) -> tuple[int, int]:
        """The span in `Article.text` of a span of `text`."""
        offset = 0
        for first, last in self.spans:
            if start <= offset + last - first:
                break
            offset += last - first + 1
        return first + start - offset, min(first + end - offset, last)


def plain(text: str) -> str:
    """With straight quotes and no line breaks. Offsets stay as they are."""
    return re.sub(r"\s", " ", text.translate(_PLAIN_QUOTES))


def passage_of(article: Article, ranking: Sequence[int]) -> Passage:
    """A selector that ranks the lead alone needs no more than the opening."""
    best = [article.sentences[index] for index in ranking[:BEST_SENTENCES]]
    opening_words, most_words = _GLOSS_WORDS if isinstance(article, Gloss) else _WORDS
    read: list[Sentence] = []

    def has_room(sentence: Sentence) -> bool:
        return not read or _words([*read, sentence]) <= most_words

    for sentence in article.sentences:
        if _words(read) >= opening_words or not has_room(sentence):
            break
        read.append(sentence)
    read += [sentence for sentence in best[:1] if sentence not in read]
    for sentence in best[1:]:
        if sentence not in read and has_room(sentence):
            read.append(sentence)
    for sentence in article.sentences if len(ranking) > 1 else ():
        if sentence not in read:
            if not has_room(sentence):
                break
            read.append(sentence)
    return Passage.of(sorted(read, key=lambda sentence: sentence.index), article)


def _words(sentences: Sequence[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)
