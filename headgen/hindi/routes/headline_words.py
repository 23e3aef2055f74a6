"""English words with Hindi sources, as the pieces of a headline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from headgen.headline import Piece

if TYPE_CHECKING:
    from headgen.language.hindi.units import EnglishWord

TRANSLATED, TRANSLITERATED, ADDED = "translated", "transliterated", "added"  # `Piece.rewrite`
_TOPIC_MARKS = ("separator", "topic label")  # the meaning checks go by these rewrites


def piece_of(word: EnglishWord) -> Piece:
    rewrite = TRANSLITERATED if word.transliterated else TRANSLATED if word.span else ADDED
    return Piece(word.text, word.span, word.glued, rewrite)


def traced_back(piece: Piece, word: EnglishWord) -> Piece:
    """A piece of a headline that was written from English, with the span of its Hindi `word`."""
    return replace(piece, span=None) if piece.rewrite in _TOPIC_MARKS else piece_of(word)


def as_written(words: Sequence[EnglishWord], pieces: Sequence[Piece]) -> tuple[EnglishWord, ...]:
    """The words with the headline's capitals."""
    return tuple(replace(w, text=piece.text) for w, piece in zip(words, pieces, strict=True))
