"""The baseline: the top-ranked sentence, cut after the last whole word that fits."""

import re
from collections.abc import Iterable, Iterator

from headgen.article import Article, Sentence
from headgen.article.sentences.splitting import without_final_stop
from headgen.core.limit import Limit
from headgen.core.params import Params
from headgen.headline import Headline, Piece, spell
from headgen.language.english.numbers import BELOW_TWENTY, SCALES, TENS
from headgen.selectors.selection import Selection

_SCALE = "|".join([*SCALES, "[mb]l?n"])
_NUMBER = (
    rf"(?:[^\s\d]{{0,5}}\d[\d.,/$-]{{0,20}}|{'|'.join(BELOW_TWENTY)}"
    rf"|(?:{'|'.join(TENS)})(?:-[a-z]+)?)"
)
# "$2.4 billion", "5 to 7 percent" and "3 1/2" would be other amounts if they were cut.
_AMOUNT = rf"{_NUMBER}(?: (?:to|and|or|-) {_NUMBER})?(?: (?:{_SCALE}|per ?cent|pct|\d/\d))+\b"
_WORD = re.compile(rf"(?:{_AMOUNT}\S*?|\S+?)(?=[,;:]?(?: |$))", re.IGNORECASE)


def realize(
    article: Article, selection: Selection, limit: Limit, params: Params, trace: bool
) -> Headline:
    return Headline(opening_words(article.sentences[selection.ranking[0]], limit))


def opening_words(sentence: Sentence, limit: Limit) -> tuple[Piece, ...]:
    """Never empty: it starts at the first word that fits alone, or raises if there is none."""
    if not (kept := fitting(written_words(sentence.text, sentence.start), limit)):
        raise limit.too_tight()
    return kept


def fitting(pieces: Iterable[Piece], limit: Limit) -> tuple[Piece, ...]:
    """As many as fit, from the first word that fits alone."""
    kept: list[Piece] = []
    for piece in pieces:
        longer = _without_trailing_marks([*kept, piece])
        if not limit.fits(spell(longer)):
            if kept:
                break
        elif longer:
            kept.append(piece)
    return _without_trailing_marks(kept)


def written_words(text: str, offset: int = 0) -> Iterator[Piece]:
    """What spaces separate, with a final comma as a piece of its own and an amount as one."""
    for match in _WORD.finditer(without_final_stop(text)):
        start = match.start()
        glued = start > 0 and text[start - 1] != " "
        yield Piece(match.group(), (offset + start, offset + match.end()), glued)


def _without_trailing_marks(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    kept = list(pieces)
    while kept and not any(map(str.isalnum, kept[-1].text)):
        kept.pop()
    return tuple(kept)
