"""Trace each word of a written headline to its place in the article."""

from collections.abc import Sequence

from headgen.article.passage import Passage
from headgen.headline import Piece
from headgen.realizers.writer.vocabulary import Choice

_FAR = 60  # characters; all longer jumps between two words' places cost the same
_BACKWARD = 10  # what a jump back costs beyond its length


def traced(choices: Sequence[Choice], passage: Passage) -> tuple[Piece, ...]:
    places = iter(_closest_places([choice.spans for choice in choices if choice.spans]))
    return tuple(
        Piece(
            choice.written.strip(),
            passage.in_article(*next(places)) if choice.spans else None,
            not choice.written.startswith(" "),
            choice.rewrite,
        )
        for choice in choices
    )


def _closest_places(options: Sequence[Sequence[tuple[int, int]]]) -> list[tuple[int, int]]:
    """One span for each word, so that neighbours in the headline are close in the passage."""
    paths: list[tuple[int, list[tuple[int, int]]]] = [(0, [])]
    for spans in options:
        paths = [
            min((cost + _jump(path, span), [*path, span]) for cost, path in paths) for span in spans
        ]
    return min(paths)[1]


def _jump(path: Sequence[tuple[int, int]], span: tuple[int, int]) -> int:
    gap = span[0] - path[-1][1] if path else 0
    return min(gap if gap >= 0 else _BACKWARD - gap, _FAR)
