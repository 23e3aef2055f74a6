"""The searches for one headline. They all use one encoding of the passage."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from headgen.article import Article
from headgen.article.census import stems
from headgen.article.passage import BEST_SENTENCES, Passage, passage_of
from headgen.core.limit import Limit
from headgen.core.remembering import remembered
from headgen.headline import Piece, spell
from headgen.models.catalogue import Base
from headgen.models.ops import Floats
from headgen.models.store import writer_model
from headgen.models.writer import Encoding
from headgen.realizers.editor_requests import EditorRequests
from headgen.realizers.writer.params import WriterParams
from headgen.realizers.writer.reader import reader_of
from headgen.realizers.writer.search import Beam, Group, search
from headgen.realizers.writer.sources import traced
from headgen.realizers.writer.vocabulary import Vocabulary
from headgen.selectors.selection import Selection

_CHARS_A_WORD = 6.4
_SHORTER = (0.8, 0.6)  # shares of the room, for a second search
_WISH_BONUS = 5.0
_REUSE_PENALTY = 2.5  # on each word of the headline, in the search for alternatives
_OTHER_SENTENCES = 4


@dataclass(frozen=True)
class Draft:
    pieces: tuple[Piece, ...]
    beam: Beam | None = None  # None for `hybrid`'s

    @property
    def text(self) -> str:
        return spell(self.pieces)


class Drafting:
    def __init__(
        self,
        article: Article,
        selection: Selection,
        limit: Limit,
        params: WriterParams,
        trace: bool,
    ) -> None:
        self.article, self.params = article, params
        self.reader = reader_of(article, params)
        self.requests = EditorRequests.of(params)
        wanted = [sentence.index for sentence in self.requests.sentences(article)][:2]
        ranking = list(dict.fromkeys([*wanted, *selection.ranking]))[:BEST_SENTENCES]
        self.passage = passage_of(article, ranking)
        self.room = min(limit.chars, round(limit.words * _CHARS_A_WORD), self.reader.longest)
        self.tried: list[Beam] = []
        self._encoding, self._vocabulary = _readings(article)(self.passage, self.reader.writer)
        self._selection, self._limit, self._trace = selection, limit, trace
        starts = [start for start, _ in self.passage.spans]
        self._wanted = [
            starts.index(start) for n in wanted if (start := article.sentences[n].start) in starts
        ]
        self._bonuses = self._bonuses_for(selection)

    def first(self) -> list[Draft]:
        """Headlines that fill the room: on the whole passage, and on each wished-for sentence."""
        whole = Group(self.room, self.params.beams, self._bonuses)
        return self._drafts([whole, *(Group(self.room, 2, self._bonuses, n) for n in self._wanted)])

    def safer(self) -> list[Draft]:
        """Shorter headlines, which say less that can be wrong, and ones on the lead alone."""
        shorter = [Group(round(self.room * share), 2, self._bonuses) for share in _SHORTER]
        return self._drafts([*shorter, Group(self.room, 2, self._bonuses, sentence=0)])

    def others(self, headline: str) -> list[Draft]:
        """Headlines in other words, and on each later sentence."""
        reused = self._vocabulary.having(dict.fromkeys(stems(headline), _REUSE_PENALTY))
        rooms = (self.room, *(round(self.room * share) for share in _SHORTER))
        reworded = [Group(room, 2, self._bonuses - reused) for room in rooms]
        return self._drafts([*reworded, *self._later_groups()])

    def further(self) -> "Drafting | None":
        """For the sentences that this passage leaves out, if there are any."""
        read = {start for start, _ in self.passage.spans}
        unread = {s.index: 1.0 for s in self.article.sentences if s.start not in read}
        selection = replace(self._selection, sentence_scores=unread)
        return (
            Drafting(self.article, selection, self._limit, self.params, False) if unread else None
        )

    def on_later_sentences(self) -> list[Draft]:
        return self._drafts(self._later_groups())

    def _later_groups(self) -> list[Group]:
        later = range(1, len(self.passage.spans))[-_OTHER_SENTENCES:]
        return [Group(self.room, 2, self._bonuses, n) for n in later]

    def _drafts(self, groups: list[Group]) -> list[Draft]:
        model, trace = writer_model(self.reader.writer), self._trace
        beams = search(model, self._encoding, self._vocabulary, groups, self._limit, trace)
        self.tried += beams
        return [Draft(traced(b.choices, self.passage), b) for b in beams if b.end is not None]

    def _bonuses_for(self, selection: Selection) -> Floats:
        terms = {} if selection.neutral else selection.terms
        weights = {stem: w for term, w in reversed(list(terms.items())) for stem in stems(term)}
        bonuses = self.params.term_weight * self._vocabulary.having(weights)
        bonuses += self._vocabulary.having(dict.fromkeys(self.requests.stems, _WISH_BONUS))
        bonuses[list(self._banned())] = -np.inf
        return bonuses

    def _banned(self) -> Iterable[int]:
        marks = {";": self.params.second_clause, ":": self.params.topic_label}
        if self.requests.ban or not all(marks.values()):
            for index, choice in enumerate(self._vocabulary.choices):
                if not marks.get(choice.written, True) or self.requests.bans(choice.written):
                    yield index


@remembered
def _readings(article: Article) -> Callable[[Passage, Base], tuple[Encoding, Vocabulary]]:
    """Another limit, or another selector that picks the same sentences, needs no new encoding."""
    return lru_cache(maxsize=2)(_read)


def _read(passage: Passage, writer: Base) -> tuple[Encoding, Vocabulary]:
    model = writer_model(writer)
    return model.encode(passage.sentences), Vocabulary(passage, model.tokens, writer)
