"""The search: for each phrase, the best way to write it at each length.

A phrase's `Front` holds those of its wordings that no shorter wording beats. The grammar combines
fronts from the leaves up, so the front of a clause has the best headline for every limit.
"""

from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from headgen.article import Word
from headgen.core.limit import Limit
from headgen.headline import Piece


class Place(NamedTuple):
    """A word's neighbours, each known by where it starts in the article."""

    at: int = -1
    follows: int = -1
    precedes: int = -1
    gap_before: float = 0.0  # the cost of its coming after any other word
    gap_after: float = 0.0
    run: float = 0.0  # the part of `gap_before` that is only a bonus forgone
    ends_phrase: bool = False  # the article too pauses after it


class Token(NamedTuple):
    piece: Piece
    word: Word | None = None  # that it stands for
    value: float = 0.0
    place: Place = Place()


class Wording(NamedTuple):
    size: int  # in characters or in words, whichever limit binds first
    loss: float  # its costs less its words' values, so that wordings sort best first
    chars: int
    words: int
    tokens: tuple[Token, ...]

    @property
    def content_words(self) -> int:
        return sum(bool(t.word and (t.word.is_content or t.word.pos == "NUM")) for t in self.tokens)


Front = list[Wording]

NOTHING: Front = [Wording(0, 0.0, 0, 0, ())]
IMPOSSIBLE: Front = []
_CHARS_A_WORD = 6
_SHORTEST_THEN_BEST = itemgetter(0, 1)


class Search:
    def __init__(self, limit: Limit) -> None:
        self.chars, self.words = limit.chars + 1, limit.words  # every word counts a space
        self._by_words = limit.words * _CHARS_A_WORD < limit.chars

    def only(self, token: Token) -> Front:
        piece = token.piece
        chars = len(piece.text) + (not piece.glued)
        words = piece.text.count(" ") + (not piece.glued)
        if chars > self.chars or words > self.words:
            return IMPOSSIBLE
        return [Wording(words if self._by_words else chars, -token.value, chars, words, (token,))]

    def sequence(self, fronts: Iterable[Front]) -> Front:
        joined = NOTHING
        for front in fronts:
            if front is not NOTHING:
                joined = front if joined is NOTHING else self._join(joined, front)
        return joined

    def fit_together(self, first: Wording, second: Wording) -> bool:
        return first.chars + second.chars <= self.chars and first.words + second.words <= self.words

    def _join(self, lefts: Front, rights: Front) -> Front:
        best: dict[int, tuple[float, Wording, Wording]] = {}
        for left in lefts:
            last = left.tokens[-1].place if left.tokens else None
            chars_left, words_left = self.chars - left.chars, self.words - left.words
            for right in rights:
                if right.chars > chars_left or right.words > words_left:
                    continue
                loss = left.loss + right.loss
                if last and right.tokens:
                    first = right.tokens[0].place
                    loss += first.gap_before if first.follows != last.at else 0.0
                    loss += last.gap_after if last.precedes != first.at else 0.0
                size = left.size + right.size
                if size not in best or loss < best[size][0]:
                    best[size] = loss, left, right
        front: Front = []
        for size in sorted(best):
            loss, left, right = best[size]
            if not front or loss < front[-1].loss:
                chars, words = left.chars + right.chars, left.words + right.words
                front.append(Wording(size, loss, chars, words, left.tokens + right.tokens))
        return front


def either(*fronts: Front) -> Front:
    front: Front = []
    for wording in sorted(chain(*fronts), key=_SHORTEST_THEN_BEST):
        if not front or wording.loss < front[-1].loss:
            front.append(wording)
    return front


def costing(front: Front, cost: float) -> Front:
    return [Wording(w.size, w.loss + cost, *w[2:]) for w in front] if cost else front


def optional(front: Front, cost_of_dropping: float) -> Front:
    return either(front, costing(NOTHING, cost_of_dropping))


def rewritten(front: Front, rewrite: str) -> Front:
    """The same wordings, with each word marked as the result of a rewrite."""

    def marked(token: Token) -> Token:
        piece = token.piece
        return token._replace(piece=Piece(piece.text, piece.span, piece.glued, rewrite))

    return [wording._replace(tokens=tuple(map(marked, wording.tokens))) for wording in front]
