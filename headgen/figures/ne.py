"""The names of the opening sentences, by how often the article mentions them."""

from typing import cast

from headgen.article import Article
from headgen.core.counting import counted
from headgen.figures import lettering, svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import METHOD_COLOURS
from headgen.selectors.ne import Entity, NeTrace
from headgen.selectors.selection import Selection

_ROWS = 7
_ROW = 42
_AFTER_BAR = 110  # room for "12 mentions"
_KINDS = {
    "NORP": "group",
    "FAC": "facility",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
    "WORK_OF_ART": "title",
}


def figures(article: Article, selection: Selection) -> list[Figure]:
    caption = "Names in the opening are selected, and weigh more the more the article repeats them."
    return [Figure("Names", caption, lambda: _names(cast(NeTrace, selection.trace)))]


def _names(trace: NeTrace) -> Svg:
    first: dict[str, Entity] = {}
    for entity in trace.entities:
        first.setdefault(entity.text, entity)
    if not first:
        return nothing_to_draw("The opening sentences have no names.")
    names = sorted(first.values(), key=lambda entity: -entity.mentions)[:_ROWS]
    left = min(400, max(220, *(lettering.width(name.text, bold=True) + 12 for name in names)))
    parts = []
    for row, name in enumerate(names):
        y = (row + 0.5) * _ROW
        width = (svg.WIDTH - left - _AFTER_BAR) * name.mentions / names[0].mentions
        kind = _KINDS.get(name.type, name.type.lower())
        parts += [
            svg.text(0, y - 9, lettering.fitted(name.text, left - 8, True), font_weight=700),
            note(0, y + 9, f"{kind}, in sentence {name.sentence + 1}"),
            svg.box(left, y - 13, width, 26, METHOD_COLOURS["ne"], name.text),
            svg.text(left + width + 8, y, counted(name.mentions, "mention")),
            svg.line(0, y + _ROW / 2, svg.WIDTH, y + _ROW / 2, opacity=0.1),
        ]
    if unseen := len(first) - len(names):
        parts.append(note(0, _ROWS * _ROW + 14, f"and {unseen} more"))
    return svg.drawing(parts, len(names) * _ROW + 26)
