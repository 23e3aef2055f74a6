"""HMM Hedge's paths through the story, which is wrapped like text so that its words are level."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby

from headgen.figures import lettering, svg
from headgen.figures.bars import note
from headgen.figures.figure import Svg
from headgen.figures.svg import LINE, QUIET, Block
from headgen.figures.theme import BLUE, GREEN, METHOD_COLOURS, VIOLET, tint
from headgen.realizers.hmm import HmmTrace

_COLOUR = METHOD_COLOURS["hmm"]
# The colour and the dashes of the best path, and of each runner-up.
_PATHS = ((_COLOUR, "none"), (BLUE, "7 4"), (GREEN, "2 4"), (VIOLET, "10 3 2 3"))
_LEFT, _GAP, _NARROWEST = 54, 7, 14
_ROOM = svg.WIDTH - _LEFT - 4
_WORDS, _KEEP, _SKIP, _LINE_HEIGHT = 11, 30, 48, 62  # from the top of a line of the story
_MOST_LINES = 4
_SAMPLE, _MARGIN = 36, 76  # the room for a path's dashes in the key, and for how far it is behind


@dataclass(frozen=True)
class _Column:
    """A story word, or a folded run of words that no path takes."""

    position: int
    label: str

    @property
    def width(self) -> float:
        return max(_NARROWEST, lettering.width(self.label, bold=True))


def trellis(trace: HmmTrace, reached: int | None = None) -> Svg:
    """With `reached`, the best path alone, as far as that many of its words."""
    ranked = trace.ranked[: len(_PATHS)]
    paths = [[trace.states[state].position for state in each.path.states] for each in ranked]
    lines = _lines(trace, {position for path in paths for position in path})
    keys = [_key(trace, rank) for rank in range(len(ranked))]
    keys = svg.that_fit(keys, svg.HEIGHT - _LINE_HEIGHT * len(lines))
    if reached is None:
        drawn, end = paths[: len(keys)], len(trace.story)
    else:
        drawn, keys = [paths[0][:reached]], [Block("", key.height) for key in keys]
        end = max(drawn[0], default=-1)
    return svg.stacked([*(_line(line, drawn, end) for line in lines), *keys])


def _lines(trace: HmmTrace, taken: Set[int]) -> list[dict[_Column, float]]:
    """Each line's columns, with their middles. Long skips are folded until the story fits."""
    labels = [word.text for word in trace.story]
    for state in (trace.states[state] for state in trace.ranked[0].path.states):
        if state.text != labels[state.position]:
            labels[state.position] += f" → {state.text}"
    words = [_Column(at, lettering.fitted(text, _ROOM, True)) for at, text in enumerate(labels)]
    runs = [list(run) for _, run in groupby(words, lambda word: word.position in taken)]
    skips = sorted((run for run in runs if run[0].position not in taken), key=len)
    while True:
        columns = [column for run in runs for column in run]
        lines = lettering.flow((column.width for column in columns), _ROOM, _GAP)
        if len(lines) <= _MOST_LINES or not skips or len(skips[-1]) < 3:
            break
        skip = skips.pop()
        skip[1:] = [_Column(skip[1].position, f"[{len(skip) - 1} more words]")]
    return [
        {columns[index]: _LEFT + left + columns[index].width / 2 for index, left in line.items()}
        for line in lines
    ]


def _line(middles: dict[_Column, float], paths: Sequence[Sequence[int]], end: int) -> Block:
    """The paths are drawn as far as the story word at `end`."""
    right = max(x + column.width / 2 for column, x in middles.items())
    parts = []
    for y, name in ((_KEEP, "keep"), (_SKIP, "skip")):
        parts += [note(_LEFT - 12, y, name, "end"), svg.line(_LEFT, y, right, y, opacity=0.15)]
    for column, x in middles.items():
        if column.position in paths[0]:
            left, fill = x - column.width / 2 - 2, tint(_COLOUR, 0.16)
            parts.append(svg.box(left, _WORDS - 10, column.width + 4, 21, fill))
            parts.append(svg.text(x, _WORDS, column.label, "middle", font_weight=700))
        else:
            parts.append(svg.text(x, _WORDS, column.label, "middle", opacity=QUIET))
    passed = {column: x for column, x in middles.items() if column.position <= end}
    for rank in reversed(range(len(paths) if passed else 0)):
        parts += _path(passed, paths[rank], rank)
    return Block("".join(parts), _LINE_HEIGHT)


def _path(middles: dict[_Column, float], taken: Sequence[int], rank: int) -> Iterator[str]:
    points, dots = [], []
    for column, x in middles.items():
        is_taken = column.position in taken
        y, half = (_KEEP if is_taken else _SKIP) + 2.5 * rank, column.width / 2 - 2
        points.append(f"{x - half:.1f},{y} {x + half:.1f},{y}")
        if is_taken:
            radius = 3.5 if rank else 5.5
            dots.append(svg.element("circle", cx=x, cy=y, r=radius, fill=_PATHS[rank][0]))
    yield svg.element("polyline", points=" ".join(points), fill="none", **_stroke(rank))
    yield from dots


def _key(trace: HmmTrace, rank: int) -> Block:
    best, one = trace.ranked[0], trace.ranked[rank]
    room = svg.WIDTH - _SAMPLE - _MARGIN
    text = lettering.paragraph(one.text, _SAMPLE, room, bold=not rank)
    sample = svg.element("path", d=f"M0 {LINE / 2}h{_SAMPLE - 8}", **_stroke(rank))
    behind = f"{best.adjusted - one.adjusted:.1f} behind" if rank else "best"
    return Block(sample + text.markup + note(svg.WIDTH - 1, LINE / 2, behind, "end"), text.height)


def _stroke(rank: int) -> dict[str, object]:
    colour, dashes = _PATHS[rank]
    return {"stroke": colour, "stroke_dasharray": dashes, "stroke_width": 1.8 if rank else 3.5}
