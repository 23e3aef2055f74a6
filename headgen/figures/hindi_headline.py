"""A headline as HTML, with the words that were only transliterated marked."""

from collections.abc import Iterable
from html import escape

from headgen.figures.svg import element
from headgen.headline import Headline
from headgen.hindi.routes.headline_words import TRANSLITERATED

_TIP = "Transliterated: spelled by its sound, for want of a translation"


def marked_headline(headline: Headline) -> str:
    return "".join(
        " " * (not piece.glued)
        + (_marked(piece.text) if piece.rewrite == TRANSLITERATED else escape(piece.text))
        for piece in headline.pieces
    ).lstrip()


def transliteration_note(headlines: Iterable[Headline]) -> str:
    """Names the transliterated words, or is empty."""
    found = (p.text for h in headlines for p in h.pieces if p.rewrite == TRANSLITERATED)
    words = ", ".join(map(_marked, dict.fromkeys(found)))
    return element("span", f"Transliterated, not translated: {words}") if words else ""


def _marked(word: str) -> str:
    return element("span", escape(word), class_="hg-spelled", title=_TIP)
