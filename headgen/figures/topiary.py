"""Topiary's ways to share the limit, its topics, and the trimming of its sentence."""

from collections.abc import Sequence
from itertools import starmap

from headgen.article import Article
from headgen.figures import lettering, svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.figures.theme import METHOD_COLOURS, tint
from headgen.figures.topics import topics_figure
from headgen.figures.trimmer import trimming_figure
from headgen.headline import Headline
from headgen.realizers.topiary import Split, TopiaryTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.selectors.selection import Selection

_LINE, _PADDING = 30, 6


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
    return svg.stacked(svg.that_fit(_split(split, split is splits[0]) for split in splits))


def _split(split: Split, is_chosen: bool) -> Block:
    sentence = split.sentence.text
    opening = split.headline.text.removesuffix(sentence)
    remarks = f"Topics: {len(split.listed)} listed, {len(split.covered)} in the sentence"
    if split.sentence.warnings:
        remarks += "; cut beyond the trimmer’s rules"
    title = f"Score {split.score:.2f}" + (", chosen" if is_chosen else "")
    heading = svg.text(0, 12, title, font_weight=700 if is_chosen else 400)
    pieces = [
        (line, tint(METHOD_COLOURS[method], 0.45 if is_chosen else 0.18))
        for text, method in ((opening, "topics"), (sentence, "trimmer"))
        for line in lettering.wrapped(text, svg.WIDTH - 2 * _PADDING)
    ]
    widths = [lettering.width(text) + 2 * _PADDING for text, _ in pieces]

    def piece(index: int, x: float) -> str:
        text, fill = pieces[index]
        return svg.box(x, 0, widths[index], _LINE - 2, fill) + svg.text(x + _PADDING, 14, text)

    lines = lettering.flow(widths, svg.WIDTH, 0)
    return svg.joined(
        [
            Block(heading + note(svg.WIDTH - 1, 12, remarks, "end"), 25),
            *(Block("".join(starmap(piece, line.items())), _LINE) for line in lines),
            Block("", 14),
        ]
    )
