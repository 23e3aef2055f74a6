"""Draw a phrase-structure tree on its side, so that its sentence reads level, from the top down.

A long sentence has more branches than a panel has rows. So phrases start folded into a row of
words. Those that are not cut are opened while there is room, first on the way to a cut.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby

from headgen.article import Word
from headgen.article.phrases import Phrase
from headgen.figures import lettering, svg, theme
from headgen.figures.figure import Svg
from headgen.figures.svg import LINE, QUIET, Block

_BRANCH = 20  # from a label to its children
_DEEPEST = 400  # no phrase starts further right
_BADGE, _BADGES_A_LINE = 26, 2
_RIGHT = svg.WIDTH - _BADGES_A_LINE * (_BADGE + 3) - 6  # where words end
_LONGEST_WORD = 400
_FEWEST_ROWS = 8


@dataclass(frozen=True)
class Mark:
    """Why a branch was cut, or how a word was rewritten."""

    badge: str  # "" for a cut that needs no explaining
    name: str
    colour: str


@dataclass
class _Node:
    """An open phrase has `children`. A folded one, or a run of bare words, has `lines`."""

    label: str
    words: Sequence[Word]
    left: float
    top: int  # in rows
    children: list["_Node"] = field(default_factory=list)
    lines: list[list[Word]] = field(default_factory=list)

    @property
    def bottom(self) -> int:
        return self.children[-1].bottom if self.children else self.top + len(self.lines)

    @property
    def y(self) -> float:
        if self.children:
            return (self.children[0].y + self.children[-1].y) / 2
        return (self.top + 0.5) * LINE

    @property
    def label_end(self) -> float:
        return self.left + (lettering.width(self.label, bold=True) + 6) * bool(self.label)


class Tree:
    """One layout for every step, made for the last, when the words `gone` are cut."""

    def __init__(self, tree: Phrase, gone: Set[int], marks: Iterable[Mark]) -> None:
        self._words = {phrase.head.index: phrase.head for phrase in tree.walk()}
        self._labels = {
            index: lettering.fitted(word.text, _LONGEST_WORD, bold=True)
            for index, word in self._words.items()
        }
        self._widths = {i: lettering.width(label, bold=True) for i, label in self._labels.items()}
        self._marks = [mark for mark in dict.fromkeys(marks) if mark.badge]
        rows = max(_FEWEST_ROWS, (svg.HEIGHT - _legend(self._marks, set()).height) // LINE)
        self._root = self._opened_as_far_as_fits(tree, _opening_order(tree, gone), rows)

    def draw(
        self,
        cuts: Mapping[int, Mark],
        colour: str,
        highlight: Set[int] = frozenset(),
        rewrites: Mapping[int, Mark] | None = None,
    ) -> Svg:
        """Words go by their index. The branches that are kept are drawn in `colour`."""
        marks = {**cuts, **(rewrites or {})}
        parts = list(_branches(self._root, cuts, colour))
        for node in _ends(self._root):
            parts += self._lines(node, cuts, marks, highlight)
        shown = set(self._marks if rewrites is not None else cuts.values())
        tree = Block("".join(parts), self._root.bottom * LINE)
        return svg.stacked([tree, _legend(self._marks, shown)])

    def _opened_as_far_as_fits(self, tree: Phrase, order: Iterable[Phrase], rows: float) -> _Node:
        opened: set[Phrase] = set()
        parents = {child: phrase for phrase in tree.walk() for child in phrase.children}
        best = self._arranged(tree, opened, 0, 0)
        for phrase in order:
            if phrase is tree or parents[phrase] in opened:
                tried = self._arranged(tree, opened | {phrase}, 0, 0)
                is_short = tried.bottom <= max(rows, best.bottom) or phrase is tree
                if is_short and all(map(self._has_room, _ends(tried))):
                    opened.add(phrase)
                    best = tried
        return best

    def _has_room(self, node: _Node) -> bool:
        longest = max(self._widths[word.index] for word in node.words)
        return node.left <= _DEEPEST and node.label_end + longest <= _RIGHT

    def _arranged(self, phrase: Phrase, opened: Set[Phrase], left: float, top: int) -> _Node:
        words = [self._words[index] for index in sorted(phrase.words)]
        node = _Node(phrase.label * bool(phrase.children), words, left, top)
        if phrase not in opened:
            return self._folded(node)
        left = node.label_end + _BRANCH
        for is_phrase, run in groupby(phrase.children, lambda child: bool(child.children)):
            if is_phrase:
                for child in run:
                    node.children.append(self._arranged(child, opened, left, node.bottom))
            else:
                bare = _Node("", [leaf.head for leaf in run], left, node.bottom)
                node.children.append(self._folded(bare))
        return node

    def _folded(self, node: _Node) -> _Node:
        widths = (self._widths[word.index] for word in node.words)
        lines = lettering.flow(widths, _RIGHT - node.label_end, lettering.SPACE)
        node.lines = [[node.words[place] for place in line] for line in lines]
        return node

    def _lines(
        self, node: _Node, cuts: Mapping[int, Mark], marks: Mapping[int, Mark], highlight: Set[int]
    ) -> Iterator[str]:
        badged: set[Mark] = set()
        for row, words in enumerate(node.lines, node.top):
            x, y = node.label_end, (row + 0.5) * LINE
            length = sum(self._widths[word.index] + lettering.SPACE for word in words)
            if any(word.index in highlight for word in words):
                yield svg.box(x - 3, y - 10, length + 3, 20, theme.tint(theme.ORANGE, 0.22))
            yield svg.element("text", "".join(self._spans(words, cuts)), x=x, y=y, dy="0.35em")
            found = dict.fromkeys(marks[word.index] for word in words if word.index in marks)
            new = [mark for mark in found if mark.badge and mark not in badged][:_BADGES_A_LINE]
            badged.update(new)
            for place, mark in enumerate(new):
                yield _badge(x + length + 3 + place * (_BADGE + 3), y, mark)

    def _spans(self, words: Sequence[Word], cuts: Mapping[int, Mark]) -> Iterator[str]:
        end = words[0].start
        for is_cut, run in groupby(words, lambda word: word.index in cuts):
            text = ""
            for word in run:
                space = "" if word.start == end else " "
                text, end = text + space + self._labels[word.index], word.end
            struck = {"text_decoration": "line-through", "fill_opacity": QUIET}
            yield " " if text.startswith(" ") else ""
            yield svg.span(text.lstrip(), "tspan", **(struck if is_cut else {"font_weight": 700}))


def _opening_order(tree: Phrase, gone: Set[int]) -> list[Phrase]:
    """The way down to each cut phrase, longest first, and then the other kept phrases by size."""
    phrases = sorted((p for p in tree.walk() if p.children), key=lambda p: -len(p.words))
    cut = [p for p in phrases if p.words <= gone]
    kept = [p for p in phrases if not p.words <= gone and any(c.children for c in p.children)]
    ways = [above for phrase in cut for above in kept if phrase.words < above.words]
    return list(dict.fromkeys(ways + kept))


def _ends(node: _Node) -> Iterator[_Node]:
    if not node.children:
        yield node
    for child in node.children:
        yield from _ends(child)


def _branches(node: _Node, cuts: Mapping[int, Mark], colour: str) -> Iterator[str]:
    def cut_of(child: _Node) -> Mark | None:
        """The cut that took the last of its words, if all are gone."""
        indices = {word.index for word in child.words}
        marks = [mark for index, mark in cuts.items() if index in indices]
        return marks[-1] if len(marks) == len(indices) else None

    if node.label:
        yield svg.text(node.left, node.y, node.label, opacity=QUIET)
    # Kept branches go last, so that no dashes are drawn over them.
    for child in sorted(node.children, key=lambda child: cut_of(child) is None):
        start, cut = node.label_end - 3, cut_of(child)
        yield svg.element(
            "path",
            d=f"M{start:.1f} {node.y:.1f}h{_BRANCH / 2}V{child.y:.1f}H{child.left - 4:.1f}",
            fill="none",
            stroke=cut.colour if cut else colour,
            stroke_width=1.6 if cut else 2.4,
            stroke_dasharray="3 2" if cut else "none",
        )
        yield from _branches(child, cuts, colour)


def _legend(marks: Sequence[Mark], shown: Set[Mark]) -> Block:
    """Each mark has its place from the start."""
    indent = _BADGE + 5
    names = [lettering.fitted(mark.name, svg.WIDTH - indent) for mark in marks]
    lines = lettering.flow((indent + lettering.width(name) for name in names), svg.WIDTH, 16)
    parts = []
    for row, line in enumerate(lines):
        y = 8 + (row + 0.5) * LINE
        for index, x in line.items():
            if marks[index] in shown:
                parts += [_badge(x, y, marks[index]), svg.text(x + indent, y, names[index])]
    return Block("".join(parts), 8 + LINE * len(lines))


def _badge(left: float, y: float, mark: Mark) -> str:
    pill = svg.box(left, y - 9.5, _BADGE, 19, theme.tint(mark.colour, 0.5), mark.name)
    return pill + svg.text(left + _BADGE / 2, y, mark.badge, "middle", font_weight=700)
