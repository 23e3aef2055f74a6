"""The writer's figures: its search, the words of its headline, and the candidates."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import exp

from headgen.article import Article
from headgen.figures import hybrid, lettering, svg, theme
from headgen.figures.bars import UNSELECTED, note
from headgen.figures.beam_tree import draw_beams
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import Block
from headgen.headline import Headline, Piece
from headgen.realizers.hybrid import HybridTrace
from headgen.realizers.writer import WriterTrace
from headgen.realizers.writer.ranking import Ranked
from headgen.selectors.selection import Selection

_COLOUR = theme.METHOD_COLOURS["writer"]
_WORD_ROW, _TOP = 23, 24
_CHANCE_X, _RIVALS_X, _SOURCE_X = 122, 210, 404
_CONTEXT = 32  # characters of the article around a word
_ANSWERS_X, _ANSWER_WIDTH, _OUTCOME_X = 58, 116, 414
_ANSWERS = {"true": "True", "main": "Main point", "grammatical": "Grammar"}
_LOSSES = {
    "Truth": "less likely to be true",
    "Main point": "further from the main point",
    "Wording": "worded less well",
    "Length": "says less",
    "Rules": "doubted by a rule",
    "Wishes": "grants fewer of your wishes",
}


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    if isinstance(trace, HybridTrace):  # the writer found nothing that it was allowed to say
        return hybrid.figures(article, selection, headline)
    assert isinstance(trace, WriterTrace)
    return [
        Figure(
            "Search",
            "Each row is a headline that the model began, branching from the row above; the bar "
            "under a word is its probability, and italic words are not the article’s.",
            partial(draw_beams, trace, _COLOUR),
        ),
        Figure(
            "Words",
            "Each word of the headline, with its probability, its likeliest rivals, and its "
            "place in the article.",
            partial(_words, article, headline.pieces, trace.ranked[0]),
        ),
        Figure(
            "Candidates",
            "The judge’s three probabilities for each whole headline, and what cost each loser "
            "most.",
            partial(_candidates, trace.ranked),
        ),
    ]


def _words(article: Article, pieces: Sequence[Piece], best: Ranked) -> Svg:
    parts = [note(_CHANCE_X, 10, "Probability"), note(_RIVALS_X, 10, "Rivals")]
    parts.append(note(_SOURCE_X, 10, "In the article"))
    steps = best.draft.beam.path if best.draft.beam else []
    for row, piece in enumerate(pieces):
        y = _TOP + (row + 0.5) * _WORD_ROW
        parts += [
            svg.line(0, y - _WORD_ROW / 2, svg.WIDTH, y - _WORD_ROW / 2, opacity=0.15),
            svg.text(0, y, lettering.fitted(piece.text, _CHANCE_X - 6, True), font_weight=700),
            _source(article, piece, y),
        ]
        if steps:
            step = steps[row]
            chance = exp(step.log_probability)
            rivals = [f"{word} {p:.0%}" for word, p in step.rivals if p >= 0.005]
            parts += [
                svg.box(_CHANCE_X, y - 7, 40 * chance, 14, _COLOUR),
                note(_CHANCE_X + 40 * chance + 4, y, f"{chance:.0%}"),
                note(_RIVALS_X, y, _rivals(rivals)),
            ]
    if not steps:
        parts.append(note(_CHANCE_X, _TOP + _WORD_ROW / 2, "Hybrid wrote this one, by cutting."))
    return svg.drawing(parts, _TOP + _WORD_ROW * len(pieces))


def _rivals(rivals: Sequence[str]) -> str:
    room = _SOURCE_X - _RIVALS_X - 8
    both = " · ".join(rivals[:2])
    return both if lettering.width(both) <= room else lettering.fitted(rivals[0], room)


def _source(article: Article, piece: Piece, y: float) -> str:
    if piece.span is None:
        return svg.text(_SOURCE_X, y, piece.rewrite, font_style="italic", opacity=svg.QUIET)
    start, end = piece.span
    side = max(0, (_CONTEXT - (end - start)) // 2)
    before, after = article.text[max(0, start - side) : start], article.text[end : end + side]
    word = svg.span(svg.shortened(article.text[start:end], _CONTEXT), font_weight=700)
    quoted = (
        svg.span("…" + before, opacity=svg.QUIET) + word + svg.span(after + "…", opacity=svg.QUIET)
    )
    return svg.element("text", quoted, x=_SOURCE_X, y=y, dy="0.35em")


def _candidates(ranked: Sequence[Ranked]) -> Svg:
    headings = {_ANSWERS_X + _ANSWER_WIDTH * n: label for n, label in enumerate(_ANSWERS.values())}
    headings |= {0: "Score", _OUTCOME_X: "Outcome"}
    blocks = [Block("".join(note(x, 10, label) for x, label in headings.items()), _TOP)]
    for one in ranked:
        blocks += [
            Block(svg.line(0, 0, svg.WIDTH, 0, opacity=0.15), 3),
            lettering.paragraph(one.draft.text, bold=one is ranked[0]),
            Block("".join(_judged(one, ranked[0])), 26),
        ]
    return svg.stacked(blocks)


def _judged(one: Ranked, best: Ranked) -> Iterator[str]:
    yield svg.text(0, 11, f"{one.score:z.2f}".replace("-", "−"), font_weight=700)
    for n, (answer, label) in enumerate(_ANSWERS.items()):
        x, chance = _ANSWERS_X + _ANSWER_WIDTH * n, getattr(one.judgement, answer)
        yield svg.box(x, 5, 60 * chance, 12, _COLOUR if one is best else UNSELECTED, label)
        yield note(x + 60 * chance + 4, 11, f"{chance:.0%}")
    worst = min(one.parts, key=lambda name: one.parts[name] - best.parts[name])
    outcome = "chosen" if one is best else _LOSSES[worst]
    yield note(_OUTCOME_X, 11, outcome if one.draft.beam else f"Hybrid’s: {outcome}")
