"""Topiary's ways to share the limit, its topics, and the trimming of its sentence."""

from collections.abc import Sequence

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import METHOD_COLOURS, tint
from headgen.figures.topics import topics_figure
from headgen.figures.trimmer import trimming_figure
from headgen.headline import Headline
from headgen.realizers.topiary import Split, TopiaryTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.selectors.selection import Selection

_ROW = 78
_LETTER = 7.8  # the width of one, in the fixed-width face
_PADDING = 8


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    assert isinstance(trace, TopiaryTrace)
    best = trace.splits[0]
    assert isinstance(best.sentence.trace, TrimmerTrace)
    used = {"listed": best.listed, "in sentence": best.covered}
    topics = topics_figure(trace.ranked, used, METHOD_COLOURS["topiary"])
    caption = (
        "The sentence is trimmed to several lengths, topics that it lacks fill the room left, "
        "and the headline that says most is chosen."
    )
    return [
        Figure("Sharing the room", caption, lambda: _splits(trace.splits), topics.shading),
        topics,
        trimming_figure(article, best.sentence.trace),
    ]


def _splits(splits: Sequence[Split]) -> Svg:
    longest = max(len(split.headline.text) for split in splits)
    letter = min(_LETTER * 1.2, (svg.WIDTH - 4 * _PADDING) / longest)
    face = {"font_family": "monospace", "font_size": 13 * letter / _LETTER}
    parts = []
    for row, split in enumerate(splits):
        x, y = 0.0, 14 + row * _ROW
        sentence = split.sentence.text
        opening = split.headline.text.removesuffix(sentence).rstrip()
        remarks = f"{len(split.listed)} listed, {len(split.covered)} in the sentence"
        remarks += "; cut beyond the trimmer's rules" * bool(split.sentence.warnings)
        title = f"Score {split.score:.2f}" + ", chosen" * (row == 0)
        parts.append(svg.text(0, y, title, font_weight=400 if row else 600))
        parts.append(note(svg.WIDTH, y, f"Topics: {remarks}", "end"))
        for text, method in ((opening, "topics"), (sentence, "trimmer")):
            if text:
                width = len(text) * letter + 2 * _PADDING
                fill = tint(METHOD_COLOURS[method], 0.18 if row else 0.45)
                parts.append(svg.box(x, y + 14, width, 32, fill))
                parts.append(svg.text(x + width / 2, y + 30, text, "middle", **face))
                x += width
    return svg.drawing(parts, len(splits) * _ROW)
