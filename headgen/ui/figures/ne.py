"""The names of the opening sentences, by how often the article mentions them."""

from typing import cast

from headgen.article import Article
from headgen.selectors.ne import Entity, NeTrace
from headgen.selectors.selection import Selection
from headgen.ui.figures import svg
from headgen.ui.figures.bars import ROW, Bar, Bars, note, nothing_to_draw
from headgen.ui.figures.figure import Figure, Svg
from headgen.ui.figures.theme import METHOD_COLOURS

_ROWS = 15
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
    column = Bars(0, 28, 500, 230, names[0].mentions)
    bars = [Bar(name.text, name.mentions, str(name.mentions)) for name in names]
    parts = [
        note(column.x(0), 12, "Mentions of its commonest word"),
        note(510, 12, "Kind"),
        note(svg.WIDTH, 12, "Sentence", "end"),
        *column.draw(bars, METHOD_COLOURS["ne"]),
    ]
    for row, name in enumerate(names):
        parts.append(svg.text(510, column.y(row), _KINDS.get(name.type, name.type.lower())))
        parts.append(svg.text(svg.WIDTH, column.y(row), str(name.sentence + 1), "end"))
    if unseen := len(first) - len(names):
        parts.append(note(column.x(0), column.y(_ROWS), f"and {unseen} more"))
    return svg.drawing(parts, column.top + (len(names) + 1) * ROW)
