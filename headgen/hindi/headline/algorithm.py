"""Shorten a Hindi story's lead and put it into English."""

from headgen.headline import Headline, Piece, spell
from headgen.hindi.headline.trace import TRANSLATED, HindiTrace
from headgen.hindi.translation import translate
from headgen.limit import Limit


def hindi_headline(text: str, limit: Limit, trace: bool = False) -> Headline:
    """Spans are offsets into `text`."""
    [sentence] = translate(text, 1).sentences
    pieces = [Piece(word.text, word.span, word.glued, TRANSLATED) for word in sentence.words]
    while not limit.fits(spell(pieces)):
        pieces.pop()
    record = HindiTrace(sentence.span, sentence.words[: len(pieces)], ())
    return Headline(tuple(pieces), trace=record if trace else None)
