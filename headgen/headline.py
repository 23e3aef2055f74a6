"""What a realizer returns."""

from collections import UserList
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from headgen.article import Word
from headgen.core.drawn import Drawn, Origin
from headgen.core.verdict import Verdict
from headgen.models.judge import Judgement

Item = TypeVar("Item")


@dataclass(frozen=True)
class Piece:
    """A word or mark of a headline, and where it came from."""

    text: str
    span: tuple[int, int] | None  # offsets into `Article.text`; None for an added word
    glued: bool = False  # written with no space before it
    rewrite: str = ""  # names the change, where `text` is not the article's word


class Deferred(UserList[Item]):
    """A list that is worked out when it is first read."""

    def __init__(self, source: Callable[[], Iterable[Item]] | Iterable[Item] = ()) -> None:
        self._source = source  # slicing a `UserList` passes a list

    @cached_property
    def data(self) -> list[Item]:  # type: ignore[override]
        return list(self._source() if callable(self._source) else self._source)

    def __reduce__(self) -> tuple[type[list[Item]], tuple[list[Item]]]:
        return list, (self.data,)


@dataclass(frozen=True)
class Headline(Drawn):
    pieces: tuple[Piece, ...]
    alternatives: Sequence[str] = ()  # runners-up, best first
    warnings: tuple[str, ...] = ()
    trace: object = None  # the realizer's own record of its work, if asked for
    judgement: Judgement | None = None  # from a realizer that asked the judge while it wrote
    _verdict: Sequence[Verdict] = field(default=(), compare=False, repr=False)
    _origin: Origin | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Headline {self.text!r}>"

    @property
    def text(self) -> str:
        return spell(self.pieces)

    @property
    def verdict(self) -> Verdict | None:
        """Worked out when it is first read. Every headline from the pipeline has one."""
        return next(iter(self._verdict), None)

    def with_verdict(self, work_out: Callable[[], Verdict]) -> "Headline":
        return replace(self, _verdict=Deferred(lambda: [work_out()]))


def spell(pieces: Iterable[Piece]) -> str:
    return "".join(p.text if p.glued else " " + p.text for p in pieces).lstrip()


def pieces_of(words: Sequence[Word]) -> tuple[Piece, ...]:
    """Quote words of the article as a headline: spaced as they were, with a capital first."""
    pieces = []
    previous = None
    for word in words:
        glued = previous is not None and (
            previous.end == word.start or word.leans_left or previous.leans_right
        )
        pieces.append(Piece(word.text, (word.start, word.end), glued))
        previous = word
    return capitalised(pieces)


def capitalised(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """Give the first word a capital, unless it has its own pattern of them, like "iPhone"."""
    for index, piece in enumerate(pieces):
        if any(map(str.isalnum, piece.text)):
            quote, word = ("'", piece.text[1:]) if piece.text[0] == "'" else ("", piece.text)
            text = quote + word[0].upper() + word[1:]
            # "ß" would grow, and the length may already be counted.
            if piece.text.partition("-")[0].islower() and len(text) == len(piece.text):
                return (*pieces[:index], replace(piece, text=text), *pieces[index + 1 :])
            break
    return tuple(pieces)
