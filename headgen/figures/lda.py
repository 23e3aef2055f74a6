"""Each topic's most probable words, side by side."""

from typing import cast

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import ROW, Bar, Bars, label_room, note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.terms import as_written
from headgen.figures.theme import METHOD_COLOURS
from headgen.selectors.lda import LdaTrace
from headgen.selectors.selection import Selection

_ACROSS = 3
_HEADING = 40
_GAP = 18


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = "Bars show how probable each word is in its topic; larger topics count for more."
    return [Figure("Topics", caption, lambda: _topics(article, cast(LdaTrace, selection.trace)))]


def _topics(article: Article, trace: LdaTrace) -> Svg:
    if not trace.topics:
        return nothing_to_draw("The article has no content words to group into topics.")
    across = min(_ACROSS, len(trace.topics))
    width = (svg.WIDTH + _GAP) / across - _GAP
    height = _HEADING + ROW * len(trace.topics[0].words) + _GAP
    most = max(max(topic.words.values()) for topic in trace.topics)
    written = as_written(article.parsed())
    labels = (written[word] for topic in trace.topics for word in topic.words)
    room = label_room(labels, width * 0.62)
    parts: list[str] = []
    for index, topic in enumerate(trace.topics):
        left, top = index % across * (width + _GAP), index // across * height
        bars = [Bar(written[word], p, f"{p:.1%}") for word, p in topic.words.items()]
        parts += [
            svg.text(left, top + 14, f"Topic {index + 1}", font_weight=600),
            note(left + width, top + 14, f"{topic.share:.0%} of the article", "end"),
            svg.line(left, top + 29, left + width, top + 29, opacity=0.25),
            *Bars(left, top + _HEADING, width, room, most).draw(bars, METHOD_COLOURS["lda"]),
        ]
    return svg.drawing(parts, top + height)
