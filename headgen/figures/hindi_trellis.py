"""The cross-language trellis: a row for each Hindi word, and an H state for each translation."""

from collections.abc import Iterator

from headgen.figures import lettering, svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import GREY, METHOD_COLOURS, tint
from headgen.hindi.routes.hmm import TRANSLATIONS
from headgen.language.hindi.itrans import itrans
from headgen.realizers.hmm import HmmTrace

_COLOUR = METHOD_COLOURS["hmm"]
_G, _H, _TOP, _ROW = 246, 288, 42, 24
_ACROSS = (svg.WIDTH - _H) / TRANSLATIONS


def trellis_figure(trace: HmmTrace) -> Figure:
    caption = (
        "A Hindi word's translations compete as H states; the path takes one of them, "
        "or skips the word in a G state."
    )
    return Figure("Trellis", caption, lambda: _draw(trace))


def _draw(trace: HmmTrace) -> Svg:
    best = trace.ranked[0].path.states
    taken = {trace.states[state].position for state in best}
    headings = {0: "Hindi, ITRANS", _G - 5: "G", _H - 5: "H states"}
    parts = [svg.text(x, 10, heading, font_weight=600) for x, heading in headings.items()]
    parts.append(svg.line(0, 24, svg.WIDTH, 24, opacity=0.25))
    points = []
    for row, positions in enumerate(_rows(len(trace.story), taken)):
        y, position, x = _TOP + row * _ROW, positions[0], float(_G)
        if len(positions) > 1:
            parts.append(note(0, y, f"{len(positions)} more skipped"))
        else:
            hindi = trace.story[position].text
            parts.append(svg.text(0, y, svg.shortened(hindi, 16)))
            parts.append(note(122, y, lettering.fitted(itrans(hindi), 110)))
            states = [i for i, state in enumerate(trace.states) if state.position == position]
            for column, state in enumerate(states):
                at = _H + column * _ACROSS
                x = at if state in best else x
                parts += _state(at, y, trace.states[state].text, state in best)
        parts.append(_dot(_G, y, position not in taken, 3))
        # The path changes column between rows, clear of the labels.
        points.append(f"{x:.0f},{y - _ROW / 2} {x:.0f},{y + _ROW / 2}")
    stroke = {"stroke": tint(_COLOUR, 0.6), "stroke_width": 2.5, "stroke_linejoin": "round"}
    path = svg.element("polyline", points=" ".join(points), fill="none", **stroke)
    return svg.drawing([path, *parts], _TOP + len(points) * _ROW - 8)


def _rows(count: int, taken: set[int]) -> Iterator[list[int]]:
    """A long run of skipped words shares a row."""
    run: list[int] = []
    for position in range(count):
        if taken.isdisjoint((position - 1, position, position + 1)):
            run.append(position)
            continue
        yield from filter(None, (run, [position]))
        run = []
    yield from filter(None, [run])


def _state(x: float, y: float, english: str, is_taken: bool) -> Iterator[str]:
    style = {"font_weight": 700} if is_taken else {"opacity": 0.7}
    yield _dot(x, y, is_taken, 5)
    yield svg.text(x + 10, y, lettering.fitted(english, _ACROSS - 18, is_taken), "start", **style)


def _dot(x: float, y: float, is_taken: bool, radius: float) -> str:
    fill, stroke = (_COLOUR, _COLOUR) if is_taken else ("none", GREY)
    return svg.element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke)
