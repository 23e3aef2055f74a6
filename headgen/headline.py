"""What a realizer returns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from headgen.article import Word


@dataclass(frozen=True)
class Piece:
    """A word or mark of a headline, and where it came from."""

    text: str
    span: tuple[int, int] | None  # offsets into `Article.text`; None for an added word
    glued: bool = False  # written with no space before it
    rewrite: str = ""  # names the change, where `text` is not the article's word


@dataclass(frozen=True)
class Headline:
    pieces: tuple[Piece, ...]
    alternatives: tuple[str, ...] = ()  # runners-up, best first
    warnings: tuple[str, ...] = ()
    trace: object = None  # the realizer's own record of its work, if asked for

    @property
    def text(self) -> str:
        return spell(self.pieces)


def spell(pieces: Iterable[Piece]) -> str:
    return "".join(p.text if p.glued else " " + p.text for p in pieces).lstrip()


def pieces_of(words: Sequence[Word]) -> tuple[Piece, ...]:
    """Quote words of the article as a headline: spaced as they were, with a capital first."""
    pieces = []
    previous = None
    for word in words:
        glued = previous is not None and (previous.end == word.start or word.leans_left)
        pieces.append(Piece(word.text, (word.start, word.end), glued))
        previous = word
    return capitalised(pieces)


def capitalised(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """Give the first word a capital, unless it has its own pattern of them, like "iPhone"."""
    if not pieces or not pieces[0].text.partition("-")[0].islower():
        return tuple(pieces)
    text = pieces[0].text
    capital = text[0].upper()
    if len(capital) > 1:  # "ß" would grow, and the length is already counted
        return tuple(pieces)
    return (replace(pieces[0], text=capital + text[1:]), *pieces[1:])
