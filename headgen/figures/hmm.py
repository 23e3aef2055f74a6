"""HMM Hedge: the trellis, the parts of each word's score, and score against length."""

from collections.abc import Iterator
from html import escape
from math import ceil, floor

from headgen.article import Article
from headgen.figures import svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import BLUE, GREEN, GREY, INK, METHOD_COLOURS, VIOLET, tint
from headgen.headline import Headline
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.hmm.decoding import Candidate
from headgen.selectors.selection import Selection

_COLOUR = METHOD_COLOURS["hmm"]
_RUNNERS_UP = ((BLUE, "7 4"), (GREEN, "2 4"), (VIOLET, "10 3 2 3"))  # colour and dashes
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
            "A path steps down at each story word that it takes (an H state) "
            "and runs level past those that it skips (a G state).",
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


def trellis(trace: HmmTrace, reached: int | None = None) -> Svg:
    """With `reached`, the best path alone, as far as that many of its words."""
    shown = trace.ranked[: 1 + len(_RUNNERS_UP)]
    taken = [[trace.states[state] for state in each.path.states] for each in shown]
    positions = {state.position for states in taken for state in states}
    chosen = {state.position for state in taken[0][:reached]}
    columns, rows = min(len(trace.story), max(max(positions) + 4, 28)), max(map(len, taken))
    left, top = 140, 106
    across, down = (svg.WIDTH - left - 50) / columns, min(30.0, max(19.0, 210 / rows))
    radius = min(5.5, across / 2)

    def at(position: int, row: int) -> tuple[float, float]:
        return left + (position + 1) * across, top + row * down

    parts = [note(left - 12, top, "start", "end")]
    last_label = 0.0
    for position, word in enumerate(trace.story[:columns]):
        x, _ = at(position, 0)
        parts.append(svg.line(x, top - 6, x, top + rows * down, opacity=0.1))
        if across >= 12 or (position in positions and x - last_label >= 12):
            last_label, best = x, position in chosen
            weight, opacity = (700, 1.0) if best else (400, 0.65)
            turned = f"rotate(-58 {x:.1f} {top - 12})"
            label = svg.shortened(word.text, 14)
            parts.append(
                svg.text(
                    x,
                    top - 12,
                    label,
                    transform=turned,
                    font_size=14,
                    font_weight=weight,
                    opacity=opacity,
                )
            )
    if columns < len(trace.story):
        parts.append(note(svg.WIDTH - 2, top, f"+{len(trace.story) - columns}", "end"))
    for row, state in enumerate(taken[0][:reached], 1):
        x, y = at(state.position, row)
        parts.append(svg.line(left - 6, y, x, y, opacity=0.1))
        parts.append(svg.text(left - 12, y, svg.shortened(state.text, 17), "end", font_weight=600))

    legend = top + rows * down + 26
    for rank in reversed(range(len(shown) if reached is None else 1)):
        colour, dashes = _RUNNERS_UP[rank - 1] if rank else (_COLOUR, "none")
        stroke = {"stroke_dasharray": dashes, "stroke_width": 2 if rank else 3.5}
        points = [at(-1, 0)]
        for row, state in enumerate(taken[rank][:reached], 1):
            points += [at(state.position - 1, row - 1), at(state.position, row)]
        points.append(at(columns - 1, len(taken[rank])) if reached is None else points[-1])
        route = " ".join(f"{x:.1f},{y + 2 * rank:.1f}" for x, y in points)
        parts.append(svg.element("polyline", points=route, fill="none", stroke=colour, **stroke))
        size = 0.6 * radius if rank else radius
        parts += [_dot(x, y + 2 * rank, size, colour) for x, y in points[2:-1:2]]
        if reached is not None:
            continue
        y, text = legend + 20 * rank, svg.shortened(shown[rank].text, 84)
        behind = shown[0].adjusted - shown[rank].adjusted
        parts += [
            svg.line(2, y, 34, y, colour, **stroke),
            svg.text(42, y, text, font_size=14, font_weight=400 if rank else 700),
            note(svg.WIDTH - 2, y, f"{behind:.1f} behind" if rank else "best", "end"),
        ]
    return svg.drawing(parts, legend + 20 * len(shown) - 8)


def _word_scores(trace: HmmTrace) -> Svg:
    words = trace.word_scores
    columns = {
        label: values
        for name, label in _PARTS.items()
        if any(values := [word.parts[name] for word in words])
    }
    columns["Word's total"] = [sum(word.parts.values()) for word in words]
    most = max(abs(value) for values in columns.values() for value in values) or 1.0
    left, top, down = 140, 56, 26
    across = (svg.WIDTH - left) / len(columns)
    parts = [
        svg.text(left - 12, top + row * down, svg.shortened(word.text, 17) or "(end)", "end")
        for row, word in enumerate(words)
    ]
    for column, (label, values) in enumerate(columns.items()):
        x, weight = left + column * across, 700 if column == len(columns) - 1 else 400
        for y, half in zip((12, 29), label.rsplit(" ", 1), strict=True):
            parts.append(svg.text(x + 4, y, half, font_size=14, font_weight=600))
        parts.append(svg.line(x, 4, x, top + (len(words) - 0.5) * down, opacity=0.25))
        for row, value in enumerate(values):
            y, fill = top + row * down, tint(BLUE if value > 0 else _COLOUR, 0.45)
            if value:
                parts.append(svg.box(x, y - 10, (across - 6) * abs(value) / most, 20, fill))
                parts.append(svg.text(x + 4, y, _signed(value), font_weight=weight))
    return svg.drawing(parts, top + len(words) * down)


def _lengths(trace: HmmTrace) -> Svg:
    best = {each.path.length: each for each in reversed(trace.candidates)}
    first, last = min(best), max(best)

    def fitted(length: int) -> float:
        return trace.intercept + trace.slope * length

    scores = [fitted(first), fitted(last), *(each.path.score for each in trace.candidates)]
    step = 5 * ceil((max(scores) - min(scores) + 1) / 30)
    low, high = step * floor(min(scores) / step), step * (floor(max(scores) / step) + 1)
    left, top, bottom = 64, 62, 340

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
    yield _dot(156, 12, 2.5, GREY) + svg.text(166, 12, "runners-up")
    yield _dot(270, 12, 6, BLUE, filled=False) + svg.text(282, 12, "over the limit")
    yield svg.line(396, 12, 426, 12, INK, stroke_width=2, stroke_dasharray="7 5")
    yield svg.text(434, 12, f"fitted line, {_signed(trace.slope)} a word")


def _dot(x: float, y: float, r: float, colour: str, filled: bool = True, tip: str = "") -> str:
    paint = {"fill": colour if filled else "transparent", "stroke": colour, "stroke_width": r / 3}
    return svg.element(
        "circle", svg.element("title", escape(tip)) if tip else "", cx=x, cy=y, r=r, **paint
    )


def _signed(value: float, style: str = "+.1f") -> str:
    return format(value, style).replace("-", "−")
