"""What each system would cost alone, measured while all share one analysis of the article."""

from collections.abc import Callable, Sequence
from time import process_time
from typing import TypeVar

from headgen.article import Article
from headgen.article.analysis import Sentence, parse
from headgen.article.words import Word

Result = TypeVar("Result")


class MeteredArticle(Article):
    """An article that notes what each sentence cost to parse, and which sentences were read."""

    def __init__(self, text: str) -> None:
        started = process_time()
        super().__init__(text)
        self.sentences = tuple(_MeteredSentence(sentence, self) for sentence in self.sentences)
        self._cleaning = process_time() - started
        self._parsing: dict[int, float] = {}
        self._read: set[int] = set()
        self._stages: dict[object, tuple[float, set[int]]] = {}

    def parsed(self, count: int | None = None) -> tuple[Sentence, ...]:
        self.read(self.sentences[:count])
        return self.sentences[:count]

    def read(self, sentences: Sequence[Sentence]) -> None:
        """Parse what is new in one batch, and share the time among its sentences by length."""
        self._read.update(sentence.index for sentence in sentences)
        if new := [sentence for sentence in sentences if sentence.index not in self._parsing]:
            started = process_time()
            parse(new)
            rate = (process_time() - started) / sum(len(sentence.text) for sentence in new)
            self._parsing.update((sentence.index, rate * len(sentence.text)) for sentence in new)

    def timed(self, stage: object, work: Callable[[], Result]) -> Result:
        """Do the work, and file its own time and the sentences that it read under `stage`."""
        self._read = set()
        started = process_time() - sum(self._parsing.values())
        try:
            return work()
        finally:
            self._stages[stage] = process_time() - sum(self._parsing.values()) - started, self._read

    def seconds(self, *stages: object) -> float:
        """Processor time for cleaning, these stages, and parsing the sentences that they read."""
        done = [self._stages[stage] for stage in stages if stage in self._stages]
        read = {index for _, indexes in done for index in indexes}
        parsing = sum(self._parsing.get(index, 0.0) for index in read)
        return self._cleaning + parsing + sum(own for own, _ in done)


class _MeteredSentence(Sentence):
    def __init__(self, sentence: Sentence, article: MeteredArticle) -> None:
        super().__init__(sentence.index, sentence.start, sentence.text)
        self._article = article

    @property
    def words(self) -> tuple[Word, ...]:
        self._article.read([self])
        return self._words
