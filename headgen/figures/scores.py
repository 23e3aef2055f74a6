"""Figures of a scorecard. An element with `data-pick` stands for the system at that index."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import takewhile
from math import isnan
from operator import eq

from headgen.evaluation import statistics
from headgen.evaluation.findings import leaders, ranking, shown
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard, System
from headgen.figures import svg
from headgen.figures.bars import note
from headgen.figures.figure import Figure, Svg
from headgen.figures.theme import BLUE, GREY, METHOD_COLOURS, ORANGE, tint
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

WIDE = 1200


def colour_of(system: System) -> str:
    return METHOD_COLOURS[system.realizer]


def label_of(method: str) -> str:
    """A method that is no longer installed goes by its name."""
    declared = SELECTORS.get(method) or REALIZERS.get(method)
    return declared.label if declared else method


def short_labels(card: Scorecard, length: int) -> dict[str, str]:
    """By name. A long label keeps the part that tells it from the others, as a sweep's value."""
    labels = card.labels

    def short(label: str) -> str:
        others = (other for other in labels.values() if other != label)
        shared = max((_shared_letters(label, other) for other in others), default=0)
        if len(label) <= length or shared < length // 2:
            return svg.shortened(label, length)
        start = min(len(label) - length + 1, max(1, shared - length // 2))
        next_word = label.find(" ", start - 1, shared) + 1
        return svg.shortened("…" + label[next_word or start :], length)

    return {name: short(label) for name, label in labels.items()}


def _shared_letters(one: str, other: str) -> int:
    """How many they have in common before the first that differs."""
    return len(list(takewhile(bool, map(eq, one, other))))


def pickable(card: Scorecard, name: str, *parts: str) -> str:
    return svg.element("g", "".join(parts), data_pick=card.index(name), cursor="pointer")


def heat_map(card: Scorecard, metric: str) -> Figure | None:
    """None unless the pairings fill over half a grid. A pairing's first system stands for it."""
    scores = statistics.means(card, metric)
    cells: dict[tuple[str, str], str] = {}
    for system in card.systems:
        if system.selector and not isnan(scores[system.name]):
            cells.setdefault((system.selector, system.realizer), system.name)
    if len(cells) < 2:
        return None
    selectors, realizers = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
    if 2 * len(cells) <= len(selectors) * len(realizers):
        return None
    ranked = list(ranking(card.only(cells.values()), metric).items())
    top, bottom = ranked[0][1], ranked[-1][1]
    best = leaders(card.only(cells.values()), metric)
    starred = best if METRICS[metric].direction and len(best) < len(cells) else []
    left, width, height = 125, min(735 / len(selectors), 180), min(360 / len(realizers), 56)

    def parts() -> Iterator[str]:
        for column, selector in enumerate(selectors):
            yield svg.text(left + (column + 0.5) * width, 14, label_of(selector), "middle")
        for row, realizer in enumerate(realizers):
            yield svg.text(left - 12, 32 + (row + 0.5) * height, label_of(realizer), "end")
        for (selector, realizer), name in cells.items():
            x, y = left + selectors.index(selector) * width, 32 + realizers.index(realizer) * height
            strength = (scores[name] - bottom) / (top - bottom or 1)
            star = " ★" if name in starred else ""
            figure = shown(scores[name], metric) + star
            style = {"font_size": 19, "font_weight": 700 if star else 400}
            yield pickable(
                card,
                name,
                svg.box(x, y, width - 3, height - 3, tint(BLUE, 0.05 + 0.65 * strength), name),
                svg.text(x + width / 2, y + height / 2 - 1, figure, "middle", **style),
            )

    more = "better" if METRICS[metric].direction else "higher"
    return Figure(
        "Heat map",
        f"{METRICS[metric].label} by selector (across) and realizer (down): bluer is {more}.",
        lambda: svg.drawing(parts(), 34 + height * len(realizers), 860),
    )


def variance_figure(card: Scorecard, metric: str) -> Figure | None:
    shares = statistics.variance_shares(card, metric)
    if shares is None:
        return None
    labels = {
        "selector": ("Selector: what to say", ORANGE),
        "realizer": ("Realizer: how to say it", BLUE),
        "interaction": ("The particular pairing", GREY),
    }

    def parts() -> Iterator[str]:
        for row, (source, share) in enumerate(asdict(shares).items()):
            (label, colour), y = labels[source], 30 + 90 * row
            yield svg.text(0, y, label, font_size=17)
            yield svg.text(400, y, f"{share:.0%}", "end", font_size=24, font_weight=700)
            yield svg.box(0, y + 18, 400, 26, tint(GREY, 0.15))
            yield svg.box(0, y + 18, 400 * share, 26, colour)

    caption = "Each choice's share of the variance among the pairings' scores."
    return Figure("Variance", caption, lambda: svg.drawing(parts(), 270, 402))


def intervals_figure(card: Scorecard, metric: str, baseline: str) -> Figure:
    def draw() -> Svg:
        estimates = statistics.intervals(card, metric)
        tests = statistics.compare(card, metric, baseline)
        names = [*ranking(card, metric)]
        if INTRAGOLD in estimates and not isnan(estimates[INTRAGOLD].mean):
            names.insert(0, INTRAGOLD)
        low = min((estimates[name].low for name in names), default=0)
        high = max((estimates[name].high for name in names), default=0)
        bottom, labels = 34 + 24 * len(names), short_labels(card, 44)

        def x(score: float) -> float:
            return 410 + 590 * (score - low) / (high - low or 1)

        parts = [note(385, 12, "Score", "end"), note(WIDE - 4, 12, "Minus baseline", "end")]
        if baseline in names:
            at = x(estimates[baseline].mean)
            parts.append(svg.line(at, 24, at, bottom, stroke_dasharray="4 3", opacity=0.6))
            parts.append(note(at, 12, f"baseline: {labels[baseline]}", "middle"))
        for row, name in enumerate(names):
            y, estimate, test = 42 + 24 * row, estimates[name], tests[name]
            colour = colour_of(card.systems[card.index(name)])
            dot = {"cx": x(estimate.mean), "cy": y, "r": 6, "stroke": colour, "stroke_width": 2}
            verdict = ("+" if test.difference > 0 else "") + shown(test.difference, metric)
            verdict = verdict if test.significant else f"may be chance: {verdict}"
            interval = f"{shown(estimate.low, metric)} to {shown(estimate.high, metric)}"
            tip = f"{card.labels[name]}: {interval}"
            marks = [
                svg.box(0, y - 12, WIDE, 24, tint(GREY, 0.08 * (row % 2)), tip),
                svg.text(325, y, labels[name], "end"),
                svg.text(385, y, shown(estimate.mean, metric), "end", font_weight=600),
                svg.line(x(estimate.low), y, x(estimate.high), y, colour, stroke_width=3),
                svg.element("circle", fill=colour if test.significant else "none", **dot),
                svg.text(WIDE - 4, y, "baseline" if name == baseline else verdict, "end"),
            ]
            parts.append(pickable(card, name, *marks))
        return svg.drawing(parts, bottom, WIDE)

    caption = (
        f"{METRICS[metric].label} with its 95% interval: a filled dot differs from the baseline "
        "by the paired test, which can tell systems apart even where their intervals overlap."
    )
    return Figure("Intervals", caption, draw)
