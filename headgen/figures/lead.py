"""The article's sentences in order, of which the first is taken."""

from headgen.article import Article
from headgen.core.counting import counted
from headgen.figures import lettering, svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import METHOD_COLOURS, tint
from headgen.selectors.selection import Selection

_ROWS = 10
_ROW = 29
_LEFT = 28
_ROOM = svg.WIDTH - _LEFT - 80


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = (
        "Each bar is a sentence: only the first is read, since news puts its main point there."
    )
    return [Figure("Sentences", caption, lambda: _sentences(article))]


def _opening(text: str, room: float) -> str:
    if lettering.width(text) <= room:
        return text
    room -= lettering.width("…")
    return lettering.wrapped(text, room)[0] + "…" if lettering.width(text.split()[0]) < room else ""


def _sentences(article: Article) -> Svg:
    shown = article.sentences[:_ROWS]
    lengths = [len(sentence.text.split()) for sentence in shown]
    parts = []
    for sentence, length in zip(shown, lengths, strict=True):
        taken = sentence.index == 0
        y, width = (sentence.index + 0.5) * _ROW, _ROOM * length / max(lengths)
        opening = _opening(sentence.text, width - 12)
        parts += [
            note(_LEFT - 10, y, str(sentence.index + 1), "end"),
            svg.box(_LEFT, y - 12, width, 24, tint(METHOD_COLOURS["lead"], 0.5 if taken else 0.12)),
            svg.text(_LEFT + 8, y, opening, opacity=1 if taken else svg.QUIET),
            note(_LEFT + width + 6, y, counted(length, "word")),
        ]
    if unseen := len(article.sentences) - len(shown):
        parts.append(note(_LEFT, (_ROWS + 0.5) * _ROW, f"and {unseen:,} more"))
    return svg.drawing(parts, (len(shown) + 1) * _ROW)
