"""Draw a phrase-structure tree over slanted words, so that a long sentence fits one panel."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from math import ceil

from headgen.article.phrases import Phrase
from headgen.figures import svg, theme
from headgen.figures.figure import Svg

_LEFT, _RIGHT, _TOP = 52, 14, 12
_NARROWEST, _WIDEST = 13.5, 60.0  # room for one word
_TREE_HEIGHT, _SHORTEST_LEVEL, _TALLEST_LEVEL = 254, 16.0, 40.0
_BADGE = 8.5  # its radius
_WORDS_HEIGHT, _LEGEND_ROW = 102, 22


@dataclass(frozen=True)
class Mark:
    """Why a branch was cut, or how a word was rewritten."""

    badge: str  # "" for a cut that needs no explaining
    name: str
    colour: str


def draw_tree(
    tree: Phrase,
    cuts: Mapping[int, Mark],
    colour: str,
    highlight: Set[int] = frozenset(),
    rewrites: Mapping[Mark, Sequence[int]] | None = None,
) -> Svg:
    """Words go by their index. What is kept is drawn in `colour`."""
    rewrites = rewrites or {}
    layout = _Layout(tree, cuts, colour)
    rewritten = {i: mark for mark, words in rewrites.items() for i in words if i in tree.words}
    bands = [layout.band(i, cuts[i].colour if i in cuts else colour) for i in highlight]
    bands += [layout.band(index, mark.colour) for index, mark in rewritten.items()]
    named = {mark for mark in cuts.values() if mark.badge}
    marks = [*sorted(named, key=lambda m: (not m.badge[0].isdigit(), m.badge)), *rewrites]
    across = 2 if rewrites else 4
    top = layout.baseline + _WORDS_HEIGHT
    legend = []
    for place, mark in enumerate(marks):
        x, y = 20 + place % across * 660 / across, top + 12 + place // across * _LEGEND_ROW
        legend += [
            _badge(x, y, mark),
            svg.text(x + 14, y, svg.shortened(mark.name, 48), font_size=14),
        ]
    parts = [*bands, *layout.branches(tree, 0), *layout.badges(rewritten), *legend]
    rows = max(2, ceil(len(marks) / across))
    return svg.drawing(parts, top + rows * _LEGEND_ROW, layout.width)


class _Layout:
    def __init__(self, tree: Phrase, cuts: Mapping[int, Mark], colour: str) -> None:
        self.cuts = cuts
        self.colour = colour
        count = len(tree.words)
        self.pitch = min(max((svg.WIDTH - _LEFT - _RIGHT) / count, _NARROWEST), _WIDEST)
        self.width = max(svg.WIDTH, _LEFT + _RIGHT + count * self.pitch)
        self.columns = {
            index: _LEFT + (place + 0.5) * self.pitch
            for place, index in enumerate(sorted(tree.words))
        }
        depth = max(_depth(tree), 1)
        self.level = min(max(_TREE_HEIGHT / depth, _SHORTEST_LEVEL), _TALLEST_LEVEL)
        self.baseline = _TOP + depth * self.level + 14
        self.cut_heads: set[int] = set()  # the head word of each cut branch

    def x(self, phrase: Phrase) -> float:
        if not phrase.children:
            return self.columns[phrase.head.index]
        return (self.x(phrase.children[0]) + self.x(phrase.children[-1])) / 2

    def mark(self, phrase: Phrase) -> Mark | None:
        """Why the whole phrase is gone, if it is."""
        return self.cuts[phrase.head.index] if phrase.words <= self.cuts.keys() else None

    def band(self, index: int, colour: str) -> str:
        fill = theme.tint(colour, 0.14)
        left = self.columns[index] - self.pitch / 2
        return svg.element("rect", x=left, y=0, width=self.pitch, height=self.baseline, fill=fill)

    def branches(self, phrase: Phrase, depth: int) -> Iterator[str]:
        x, y, mark = self.x(phrase), _TOP + depth * self.level, self.mark(phrase)
        if not phrase.children:
            yield self.word(phrase, x, mark)
            return
        opacity = 0.55 if mark else 1
        yield svg.text(x, y, phrase.label, "middle", font_size=12, font_weight=600, opacity=opacity)
        fork = y + self.level / 2
        # Kept branches go last, so that no dashes are drawn over them.
        for child in sorted(phrase.children, key=lambda child: self.mark(child) is None):
            child_x, child_mark = self.x(child), self.mark(child)
            bottom = y + self.level - 6 if child.children else self.baseline
            path = f"M{x:.1f} {y + 6:.1f}V{fork:.1f}H{child_x:.1f}V{bottom:.1f}"
            yield svg.element(
                "path",
                d=path,
                fill="none",
                stroke=child_mark.colour if child_mark else self.colour,
                stroke_width=1.1 if child_mark else 1.8,
                stroke_dasharray="3 2" if child_mark else "none",
            )
            if child_mark and child_mark.badge and child_mark != mark:
                self.cut_heads.add(child.head.index)
            yield from self.branches(child, depth + 1)

    def badges(self, rewritten: Mapping[int, Mark]) -> Iterator[str]:
        """At the foot of each cut branch, clear of the labels. Close neighbours are staggered."""
        last, raised = 0.0, False
        marks = {index: self.cuts[index] for index in self.cut_heads} | dict(rewritten)
        for index in sorted(marks):
            x = self.columns[index]
            last, raised = x, x - last < 2 * _BADGE and not raised
            yield _badge(x, self.baseline - _BADGE - 13 * raised, marks[index])

    def word(self, leaf: Phrase, x: float, mark: Mark | None) -> str:
        slant = -40 if self.pitch > 30 else -60 if self.pitch > 16 else -72
        y = self.baseline + 7
        style = {"opacity": 0.62} if mark else {"font_weight": 700}
        label = svg.shortened(leaf.head.text, 14)
        turn = f"rotate({slant} {x:.1f} {y:.1f})"
        return svg.text(x, y, label, "end", font_size=14, transform=turn, **style)


def _depth(phrase: Phrase) -> int:
    return max((1 + _depth(child) for child in phrase.children), default=0)


def _badge(x: float, y: float, mark: Mark) -> str:
    disc = svg.element("circle", cx=x, cy=y, r=_BADGE, fill=mark.colour)
    return disc + svg.text(x, y, mark.badge, "middle", font_size=11, font_weight=700, fill="#111")
