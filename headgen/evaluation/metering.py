"""What each system would cost alone, measured while all share one analysis of the article."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from time import process_time
from typing import NamedTuple, TypeVar

from headgen.article import Article
from headgen.article.analysis import Sentence, parse
from headgen.article.words import Word
from headgen.grid import SelectionKey, attempt, selection_key
from headgen.settings import Settings

Result = TypeVar("Result")


class _Cost(NamedTuple):
    own: float  # seconds, parsing aside
    read: frozenset[int]  # indexes of sentences


_FREE = _Cost(0.0, frozenset())


class MeteredArticle(Article):
    """An article that notes what each sentence cost to parse, and which sentences were read."""

    def __init__(self, text: str) -> None:
        started = process_time()
        super().__init__(text)
        self.sentences = tuple(_MeteredSentence(sentence, self) for sentence in self.sentences)
        self._cleaning = process_time() - started
        self._parsing: dict[int, float] = {}
        self._read: set[int] = set()
        self._costs: dict[object, _Cost] = {}
        self._first_calls: dict[object, tuple[object, Callable[[Article], object], Article]] = {}
        self._kept: dict[object, _Cost] = {}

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

    def timed(self, key: object, stage: Callable[[Article], Result]) -> Result:
        """Run a selector or realizer, and file its cost under `key`.

        A realizer may keep work on an article for its next call, as HanaNLG keeps its models, and
        the selectors of a Hindi article share its translation. So each such group has its own view
        of the article, and later calls are charged for what was kept: the cost of the first call,
        less that of making it again.
        """
        if isinstance(key, Settings):
            name: object = key.realizer
        elif self.language == "hi" and isinstance(key, SelectionKey):
            name = "reading", key.reads
        else:
            return self._run(key, stage, self)
        if name not in self._first_calls:
            self._first_calls[name] = key, stage, copy(self)
        first_key, first_stage, view = self._first_calls[name]
        if key != first_key and name not in self._kept:
            attempt(partial(self._run, name, first_stage, view))
            cold, warm = self._costs[first_key], self._costs[name]
            self._kept[name] = _Cost(max(0.0, cold.own - warm.own), cold.read - warm.read)
        return self._run(key, stage, view, self._kept.get(name, _FREE))

    def seconds(self, settings: Settings) -> float:
        """Processor time for cleaning, both stages, and parsing the sentences that they read."""
        costs = [self._costs.get(key, _FREE) for key in (selection_key(self, settings), settings)]
        parsing = sum(self._parsing.get(index, 0.0) for index in costs[0].read | costs[1].read)
        return self._cleaning + parsing + sum(cost.own for cost in costs)

    def _run(
        self, key: object, stage: Callable[[Article], Result], view: Article, extra: _Cost = _FREE
    ) -> Result:
        self._read.clear()
        started = process_time() - sum(self._parsing.values())
        try:
            return stage(view)
        finally:
            own = process_time() - sum(self._parsing.values()) - started
            self._costs[key] = _Cost(own + extra.own, extra.read | self._read)


class _MeteredSentence(Sentence):
    def __init__(self, sentence: Sentence, article: MeteredArticle) -> None:
        super().__init__(sentence.index, sentence.start, sentence.text)
        self._article = article

    @property
    def words(self) -> tuple[Word, ...]:
        self._article.read((self,))
        return self._words
