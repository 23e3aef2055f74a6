"""Title case, as the AP writes it: a capital on every word but short joining ones."""

from collections.abc import Sequence
from dataclasses import replace

from headgen.headline import Piece
from headgen.language.english.lexicon import words

_SMALL = words("a an the and but or nor for so yet as at by in of on per to via vs")


def title_case(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    cased = []
    for index, piece in enumerate(pieces):
        inside = 0 < index < len(pieces) - 1 and pieces[index - 1].text not in (":", ";")
        if not piece.glued and not (inside and piece.text in _SMALL):
            piece = replace(
                piece,
                text="-".join(_raised(part, n) for n, part in enumerate(piece.text.split("-"))),
            )
        cased.append(piece)
    return tuple(cased)


def _raised(part: str, place: int) -> str:
    """A word with its own pattern of capitals, such as "iPhone", keeps it."""
    quote = "'" if part.startswith("'") else ""
    raised = quote + part.removeprefix(quote).capitalize()
    ordinary = part.islower() and len(raised) == len(part) and not (place and part in _SMALL)
    return raised if ordinary else part
