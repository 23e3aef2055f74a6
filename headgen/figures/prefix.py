"""The top sentence with a running count of characters, and the place where it is cut."""

import re

from headgen.article import Article, Sentence
from headgen.figures import svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import GREY, METHOD_COLOURS, tint
from headgen.headline import Headline
from headgen.selectors.selection import Selection

_LETTER = 10.2  # the width of one, in the fixed-width face
_LINE = 62
_LONGEST = 60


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
    parts = []
    x, y = 0.0, 28.0
    for word in re.finditer(r"\S+", sentence.text):
        label = svg.shortened(word.group(), _LONGEST)
        width = len(label) * _LETTER + 14
        if x + width > svg.WIDTH - 8:
            x, y = 0.0, y + _LINE
        kept = start < word.end() and word.start() < end
        fill = tint(METHOD_COLOURS["prefix"], 0.45) if kept else tint(GREY, 0.1)
        face = {"font_family": "monospace", "font_size": 17, "opacity": 1 if kept else 0.6}
        count = min(word.end(), end) if kept else word.end()
        parts += [
            svg.box(x, y - 16, width, 32, fill),
            svg.text(x + width / 2, y, label, anchor="middle", **face),
            note(x + width - 2, y + 27, str(count), "end"),
        ]
        x += width + 6
        if kept and end <= word.end() < len(sentence.text):
            parts.append(svg.line(x, y - 24, x, y + 34, stroke_width=2.5))
            x += 6
    return svg.drawing(parts, y + 42)
