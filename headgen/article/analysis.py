"""The article, analysed on demand and once."""

import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from headgen.article.cleaning import Cleaned, SetAside, clean
from headgen.article.language import Language
from headgen.article.parsing.trees import one_sentence, tree_of
from headgen.article.sentences.splitting import sentence_spans
from headgen.article.spacy_pipeline import load_pipeline, one_thread
from headgen.article.words import Word
from headgen.language.hindi import tokens as hindi

_PARSING = threading.Lock()  # dashboard sessions are threads that share one pipeline
_MOST_WORDS = 200_000  # spaCy keeps every word that it meets, so past these it is loaded afresh


@dataclass(eq=False)
class Sentence:
    """Sentences are parsed apart, so a parse does not depend on what else was read."""

    index: int
    start: int  # offset into `Article.text`
    text: str
    _words: tuple[Word, ...] = field(default=(), repr=False)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def words(self) -> tuple[Word, ...]:
        if not self._words:
            parse([self])
        return self._words

    @property
    def root(self) -> Word:
        return next(word for word in self.words if word.head is None)


class Article:
    """Cleaned `text`, what was `set_aside` from it, its `language` and its `sentences`.

    The text may be plain, Markdown or HTML. `old_headline` is the one that it came with, or "".
    `put_back` names what is to stay in the story, by the `kind` or the `text` of a `SetAside`.
    `set_aside` names what is to leave it, by the text of one of its `paragraphs`.
    Only English sentences can be parsed. Text that is already `Cleaned` has a sentence a line.
    """

    def __init__(
        self, text: str | Cleaned, put_back: Iterable[str] = (), set_aside: Iterable[str] = ()
    ) -> None:
        cleaned = text if isinstance(text, Cleaned) else clean(text, put_back, set_aside)
        self.text: str = cleaned.text
        self.language: Language = cleaned.language
        self.old_headline: str = cleaned.old_headline
        self.translations: dict[str, Any] = {}  # of a Hindi article, by translator
        if cleaned is text:
            spans = [line.span() for line in re.finditer(".+", self.text)]
        elif self.language == "hi":
            spans = [(sentence.start, sentence.end) for sentence in hindi.sentences(self.text)]
        else:
            spans = list(sentence_spans(self.text))
        self.set_aside: tuple[SetAside, ...] = cleaned.set_aside
        self.sentences: tuple[Sentence, ...] = tuple(
            Sentence(index, start, self.text[start:end]) for index, (start, end) in enumerate(spans)
        )

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return tuple(filter(None, self.text.split("\n")))

    def parsed(self, count: int | None = None) -> tuple[Sentence, ...]:
        """The first `count` sentences, or all. One batch is faster than a sentence at a time."""
        sentences = self.sentences[:count]
        parse(sentences)
        return sentences


def parse(sentences: Sequence[Sentence]) -> None:
    """Analyse those of the sentences that have not been analysed yet."""
    waiting = [sentence for sentence in sentences if not sentence._words]
    if not waiting:
        return
    with _PARSING, one_thread():
        if len(load_pipeline().vocab) > _MOST_WORDS:
            load_pipeline.cache_clear()
        docs = load_pipeline().pipe((one_sentence(s.text) for s in waiting), batch_size=32)
        for sentence, doc in zip(waiting, docs, strict=True):
            if not sentence._words:
                sentence._words = tree_of(doc, sentence.start)
