"""Under the grid: where the selectors agree, and how far they move each realizer."""

from collections.abc import Mapping
from statistics import mean

from headgen.article import Article
from headgen.figures import lettering, svg
from headgen.figures.bars import note, nothing_to_draw
from headgen.figures.figure import Figure, Svg
from headgen.figures.grid_table import BASELINE, Cells, headlines_of
from headgen.figures.terms import as_written
from headgen.figures.theme import GREY, METHOD_COLOURS, tint
from headgen.figures.word_diff import distance
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.selectors.selection import Selection

_TERMS = 12
_LEFT, _RIGHT, _TOP = 130, 74, 58


def agreement_figure(read: Article, cells: Cells) -> Figure:
    """`read` is what the selectors read: the article, or its gloss."""
    found = {name: cell.selection for (name, _), cell in cells.items() if cell.selection}
    selections = {name: found[name] for name in SELECTORS if name in found}
    caption = "The terms that most selectors chose; a larger dot is a heavier weight."
    return Figure(
        "Shared terms", caption, lambda: _agreement(selections, as_written(read.parsed()))
    )


def movement_figure(cells: Cells) -> Figure:
    caption = "The share of words that change when another selector takes the place of Lead."
    return Figure("Movement", caption, lambda: _movement(cells))


def shared_terms(selections: Mapping[str, Selection]) -> dict[str, dict[str, float]]:
    """Each term's weight by selector. Terms that more selectors chose come first."""
    weights: dict[str, dict[str, float]] = {}
    for name, selection in selections.items():
        for term, weight in selection.terms.items():
            weights.setdefault(term, {})[name] = weight
    return dict(sorted(weights.items(), key=lambda item: (-len(item[1]), -sum(item[1].values()))))


def movement(realizer: str, cells: Cells) -> dict[str, float]:
    """By selector, how far the realizer's headline is from the one it writes for the baseline."""
    texts = headlines_of(realizer, cells)
    baseline = texts.pop(BASELINE, None)
    return {name: distance(text, baseline) for name, text in texts.items()} if baseline else {}


def _agreement(selections: Mapping[str, Selection], written: Mapping[str, str]) -> Svg:
    terms = list(shared_terms(selections).items())[:_TERMS]
    if not terms:
        return nothing_to_draw("No selector found a term.")
    columns, parts = _columns(list(selections), "Chosen by")
    for row, (term, weights) in enumerate(terms):
        y = _TOP + 24 * row
        parts += [
            svg.line(_LEFT, y, svg.WIDTH - _RIGHT, y, opacity=0.12),
            svg.text(_LEFT - 10, y, lettering.fitted(written.get(term, term), _LEFT - 10), "end"),
            note(svg.WIDTH - 2, y, f"{len(weights)} of {len(selections)}", "end"),
        ]
        for name, weight in weights.items():
            dot = {"r": 3 + 7 * weight**0.5, "fill": METHOD_COLOURS[name]}
            parts.append(svg.element("circle", cx=columns[name], cy=y, **dot))
    y = _TOP + 24 * len(terms) + 8
    parts.append(svg.text(_LEFT - 10, y, "Best sentence", "end", font_weight=600))
    for name, x in columns.items():
        parts.append(svg.text(x, y, str(selections[name].ranking[0] + 1), "middle"))
    return svg.drawing(parts, y + 14)


def _movement(cells: Cells) -> Svg:
    rows = {name: shares for name in REALIZERS if (shares := movement(name, cells))}
    if not rows:
        return nothing_to_draw("There are no headlines to compare.")
    columns, parts = _columns([name for name in SELECTORS if name != BASELINE], "Mean")
    width = (svg.WIDTH - _LEFT - _RIGHT) / len(columns) - 4
    for row, (realizer, shares) in enumerate(rows.items()):
        y = _TOP + 4 + 38 * row
        parts.append(svg.text(_LEFT - 10, y, REALIZERS[realizer].label, "end"))
        for name, share in shares.items():
            fill = tint(METHOD_COLOURS[realizer], 0.1 + 0.45 * share) if share else tint(GREY, 0.07)
            parts.append(svg.box(columns[name] - width / 2, y - 17, width, 34, fill))
            parts.append(svg.text(columns[name], y, f"{share:.0%}", "middle"))
        average = f"{mean(shares.values()):.0%}"
        parts.append(svg.text(svg.WIDTH - 2, y, average, "end", font_weight=700))
    return svg.drawing(parts, _TOP + 38 * len(rows))


def _columns(selectors: list[str], last: str) -> tuple[dict[str, float], list[str]]:
    """The middle of each selector's column, and the headings."""
    pitch = (svg.WIDTH - _LEFT - _RIGHT) / len(selectors)
    columns = {name: _LEFT + (place + 0.5) * pitch for place, name in enumerate(selectors)}
    headings = [note(svg.WIDTH - 2, 30, last, "end")]
    for name, x in columns.items():
        for y, half in zip((30, 12), SELECTORS[name].label.rsplit(" ", 1)[::-1], strict=False):
            headings.append(svg.text(x, y, half, "middle", font_weight=600))
    return columns, headings
