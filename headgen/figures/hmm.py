"""HMM Hedge: the trellis, the parts of each word's score, and score against length."""

from collections.abc import Iterator
from html import escape
from math import ceil, floor

from headgen.article import Article
from headgen.figures import lettering, svg
from headgen.figures.bars import label_room, note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import BLUE, GREY, INK, METHOD_COLOURS, tint
from headgen.figures.trellis import trellis
from headgen.headline import Headline
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.hmm.decoding import Candidate
from headgen.selectors.selection import Selection

_COLOUR = METHOD_COLOURS["hmm"]
_NARROWEST_COLUMN = 68
_PARTS = {
    "story": "Rare in stories",
    "bigram": "Bigram score",
    "emission": "Emission score",
    "bonus": "Selected word",
    "position": "Position penalty",
    "string": "String penalty",
    "gap": "Gap penalty",
    "parse": "Parse penalty",
}


def figures(article: Article, selection: Selection, headline: Headline) -> list[Figure]:
    trace = headline.trace
    if not isinstance(trace, HmmTrace):
        caption = "The opening words stand in for the model's headline."
        return [Figure("Trellis", caption, lambda: nothing_to_draw("No path fits the limit."))]
    return [
        Figure(
            "Trellis",
            "A path runs under the story, high where it keeps a word (an H state) "
            "and low where it skips one (a G state).",
            lambda: trellis(trace),
        ),
        Figure(
            "Word scores",
            "A word gains for being rare in stories, and pays for being unlikely "
            "after the headline word before it and for each penalty.",
            lambda: _word_scores(trace),
        ),
        Figure(
            "Length",
            "The fitted line is this story's own lean towards a length, "
            "which the length adjustment takes out before lengths are compared.",
            lambda: _lengths(trace),
        ),
    ]


def _word_scores(trace: HmmTrace) -> Svg:
    words = trace.word_scores
    columns = {
        label: values
        for name, label in _PARTS.items()
        if any(values := [word.parts[name] for word in words])
    }
    columns["Word's total"] = [sum(word.parts.values()) for word in words]
    most = max(abs(value) for values in columns.values() for value in values) or 1.0
    labels = [word.text or "(end)" for word in words]
    left, top, down = label_room(labels, 170) + 4, 56, 24
    across = max(_NARROWEST_COLUMN, (svg.WIDTH - left) / len(columns))
    parts = [
        svg.text(left - 12, top + row * down, lettering.fitted(label, left - 12), "end")
        for row, label in enumerate(labels)
    ]
    for column, (label, values) in enumerate(columns.items()):
        x, weight = left + column * across, 700 if column == len(columns) - 1 else 400
        for y, half in zip((11, 29), label.rsplit(" ", 1), strict=True):
            parts.append(svg.text(x + 4, y, half))
        parts.append(svg.line(x, 4, x, top + (len(words) - 0.5) * down, opacity=0.25))
        for row, value in enumerate(values):
            y, fill = top + row * down, tint(BLUE if value > 0 else _COLOUR, 0.45)
            if value:
                parts.append(svg.box(x, y - 10, (across - 6) * abs(value) / most, 20, fill))
                parts.append(svg.text(x + 4, y, _signed(value), font_weight=weight))
    return svg.drawing(parts, top + len(words) * down, left + across * len(columns))


def _lengths(trace: HmmTrace) -> Svg:
    best = {each.path.length: each for each in reversed(trace.candidates)}
    first, last = min(best), max(best)

    def fitted(length: int) -> float:
        return trace.intercept + trace.slope * length

    scores = [fitted(first), fitted(last), *(each.path.score for each in trace.candidates)]
    step = 5 * ceil((max(scores) - min(scores) + 1) / 30)
    low, high = step * floor(min(scores) / step), step * (floor(max(scores) / step) + 1)
    left, top, bottom = 64, 62, 270

    def x(length: int) -> float:
        return left + (svg.WIDTH - left) * (length - first + 0.5) / (last - first + 1)

    def y(score: float) -> float:
        return bottom - (bottom - top) * (score - low) / (high - low)

    def mark(each: Candidate, radius: float, colour: str) -> str:
        tip = f"{each.text} ({each.path.score:.1f})"
        return _dot(x(each.path.length), y(each.path.score), radius, colour, each.fits, tip)

    parts = [*_length_legend(trace), note(0, top - 20, "Path score")]
    parts.append(note((left + svg.WIDTH) / 2, bottom + 38, "Words in the headline", "middle"))
    for tick in range(low, high + 1, step):
        parts.append(svg.line(left, y(tick), svg.WIDTH, y(tick), opacity=0.12))
        parts.append(note(left - 8, y(tick), _signed(tick, ".0f"), "end"))
    for length in range(first, last + 1, ceil(last / 20)):
        parts.append(note(x(length), bottom + 16, str(length), "middle"))
    parts += [mark(each, 2.5, tint(GREY, 0.5)) for each in trace.candidates]
    ends = x(first), y(fitted(first)), x(last), y(fitted(last))
    parts.append(svg.line(*ends, stroke_width=2, stroke_dasharray="7 5"))
    parts += [mark(each, 6, BLUE) for each in best.values()]
    winner = trace.ranked[0]
    across = x(winner.path.length)
    parts += [
        svg.line(across, top - 12, across, y(winner.path.score), _COLOUR, stroke_width=1.5),
        svg.text(min(across, svg.WIDTH - 28), top - 22, "chosen", "middle", font_weight=700),
        mark(winner, 9, _COLOUR),
    ]
    return svg.drawing(parts, bottom + 50)


def _length_legend(trace: HmmTrace) -> Iterator[str]:
    yield _dot(8, 12, 6, BLUE) + svg.text(20, 12, "best of its length")
    yield _dot(160, 12, 2.5, GREY) + svg.text(170, 12, "runners-up")
    yield _dot(274, 12, 6, BLUE, filled=False) + svg.text(286, 12, "over the limit")
    yield svg.line(404, 12, 434, 12, INK, stroke_width=2, stroke_dasharray="7 5")
    yield svg.text(442, 12, f"fitted line, {_signed(trace.slope)} a word")


def _dot(x: float, y: float, r: float, colour: str, filled: bool = True, tip: str = "") -> str:
    paint = {"fill": colour if filled else "transparent", "stroke": colour, "stroke_width": r / 3}
    return svg.element(
        "circle", svg.element("title", escape(tip)) if tip else "", cx=x, cy=y, r=r, **paint
    )


def _signed(value: float, style: str = "+.1f") -> str:
    return format(value, style).replace("-", "−")
