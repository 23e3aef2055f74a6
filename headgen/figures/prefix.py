"""The top sentence with a running count of characters, and the place where it is cut."""

import re
from itertools import starmap

from headgen.article import Article, Sentence
from headgen.figures import lettering, svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.figures.theme import GREY, METHOD_COLOURS, tint
from headgen.headline import Headline
from headgen.selectors.selection import Selection

_ROOM, _LINE = svg.WIDTH - 8, 58
_PADDING, _GAP, _NARROWEST = 10, 5, 24


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    sentence = article.sentences[selection.ranking[0]]
    caption = (
        f"Sentence {sentence.index + 1} is copied up to the last whole word or amount that fits; "
        "the numbers count its characters."
    )
    return [Figure("Cut", caption, lambda: _cut(sentence, headline))]


def _cut(sentence: Sentence, headline: Headline) -> Svg:
    spans = [piece.span for piece in headline.pieces if piece.span]
    start, end = spans[0][0] - sentence.start, spans[-1][1] - sentence.start
    words = list(re.finditer(r"\S+", sentence.text))
    labels = [lettering.fitted(word.group(), _ROOM - _PADDING, bold=True) for word in words]
    widths = [max(_NARROWEST, lettering.width(label, bold=True) + _PADDING) for label in labels]

    def chip(index: int, x: float) -> str:
        word, right = words[index], x + widths[index]
        kept = start < word.end() and word.start() < end
        fill = tint(METHOD_COLOURS["prefix"], 0.45) if kept else tint(GREY, 0.1)
        style = {"font_weight": 700} if kept else {"opacity": svg.QUIET}
        parts = [
            svg.box(x, 4, widths[index], 28, fill),
            svg.text((x + right) / 2, 18, labels[index], "middle", **style),
            note(right - 2, 43, str(min(word.end(), end) if kept else word.end()), "end"),
        ]
        if kept and end <= word.end() < len(sentence.text):
            parts.append(svg.line(right + _GAP / 2, 0, right + _GAP / 2, 52, stroke_width=2.5))
        return "".join(parts)

    lines = lettering.flow(widths, _ROOM, _GAP)
    return svg.stacked(Block("".join(starmap(chip, line.items())), _LINE) for line in lines)
