"""The writer's figures: its search, the words of its headline, and the candidates."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import exp

from headgen.article import Article
from headgen.figures import hybrid, svg, theme
from headgen.figures.bars import UNSELECTED, note
from headgen.figures.beam_tree import draw_beams
from headgen.figures.figure import Figure, Svg
from headgen.headline import Headline, Piece
from headgen.realizers.hybrid import HybridTrace
from headgen.realizers.writer import WriterTrace
from headgen.realizers.writer.ranking import Ranked
from headgen.selectors.selection import Selection

_COLOUR = theme.METHOD_COLOURS["writer"]
_WORD_ROW, _CANDIDATE_ROW, _TOP = 27, 50, 26
_CHANCE_X, _RIVALS_X, _SOURCE_X = 118, 205, 420
_CONTEXT = 34  # characters of the article around a word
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
            svg.text(0, y, svg.shortened(piece.text, 14), font_weight=700),
            _source(article, piece, y),
        ]
        if steps:
            step = steps[row]
            chance = exp(step.log_probability)
            rivals = [f"{word} {p:.0%}" for word, p in step.rivals if p >= 0.005]
            parts += [
                svg.box(_CHANCE_X, y - 7, 44 * chance, 14, _COLOUR),
                note(_CHANCE_X + 44 * chance + 4, y, f"{chance:.0%}"),
                note(_RIVALS_X, y, svg.shortened(" · ".join(rivals[:2]), 34)),
            ]
    if not steps:
        parts.append(note(_CHANCE_X, _TOP + _WORD_ROW / 2, "Hybrid wrote this one, by cutting."))
    return svg.drawing(parts, _TOP + _WORD_ROW * len(pieces))


def _source(article: Article, piece: Piece, y: float) -> str:
    if piece.span is None:
        return svg.text(
            _SOURCE_X, y, piece.rewrite, font_size=13, font_style="italic", opacity=0.75
        )
    start, end = piece.span
    side = max(0, (_CONTEXT - (end - start)) // 2)
    before, after = article.text[max(0, start - side) : start], article.text[end : end + side]
    word = svg.span(svg.shortened(article.text[start:end], _CONTEXT), font_weight=700)
    quoted = svg.span("…" + before, opacity=0.7) + word + svg.span(after + "…", opacity=0.7)
    return svg.element("text", quoted, x=_SOURCE_X, y=y, dy="0.35em", font_size=13)


def _candidates(ranked: Sequence[Ranked]) -> Svg:
    parts = [note(0, 10, "Score"), note(395, 10, "Outcome")]
    parts += [note(55 + 112 * n, 10, label) for n, label in enumerate(_ANSWERS.values())]
    for row, one in enumerate(ranked):
        parts += _candidate(one, ranked[0], _TOP + row * _CANDIDATE_ROW)
    return svg.drawing(parts, _TOP + _CANDIDATE_ROW * len(ranked))


def _candidate(one: Ranked, best: Ranked, y: float) -> Iterator[str]:
    text, is_best = one.draft.text, one is best
    yield svg.line(0, y, svg.WIDTH, y, opacity=0.15)
    size = min(16.0, 1400 / len(text))
    yield svg.text(0, y + 14, text, font_size=size, font_weight=700 if is_best else 400)
    yield svg.text(0, y + 36, f"{one.score:z.2f}".replace("-", "−"), font_weight=700)
    for n, (answer, label) in enumerate(_ANSWERS.items()):
        x, chance = 55 + 112 * n, getattr(one.judgement, answer)
        yield svg.box(x, y + 30, 60 * chance, 12, _COLOUR if is_best else UNSELECTED, label)
        yield note(x + 60 * chance + 4, y + 36, f"{chance:.0%}")
    worst = min(one.parts, key=lambda name: one.parts[name] - best.parts[name])
    outcome = "chosen" if is_best else _LOSSES[worst]
    yield note(395, y + 36, outcome if one.draft.beam else f"Hybrid’s: {outcome}")
