"""BLEU or ROUGE at n-gram lengths 1 to 4 (Dorr et al., Figures 4 and 5)."""

from collections.abc import Iterator

from headgen.evaluation.hindi_comparison import FAMILIES, ORDERS, compared_systems
from headgen.evaluation.scorecard import Scorecard
from headgen.evaluation.statistics import means
from headgen.figures import svg
from headgen.figures.figure import Figure
from headgen.figures.scores import colour_of
from headgen.figures.theme import tint

_BASE, _HEIGHT = 226, 170


def orders_figure(card: Scorecard, family: str) -> Figure:
    systems = compared_systems(card)
    scores = [means(card, FAMILIES[family].format(order)) for order in ORDERS]
    scale = _HEIGHT / (max(scores[0][name] for name in systems.values()) or 1)
    group = svg.WIDTH / len(ORDERS)
    width = (group - 24) / len(systems)

    def parts() -> Iterator[str]:
        for place, (label, name) in enumerate(systems.items()):
            fill = tint(colour_of(card.systems[card.index(name)]), 0.5 if label == "STAT1" else 1)
            yield svg.box(place * 130 + 12, 4, 14, 14, fill) + svg.text(place * 130 + 32, 11, label)
            for column, by_system in enumerate(scores):
                x, height = column * group + 12 + place * width, by_system[name] * scale
                yield svg.box(x, _BASE - height, width - 3, height, fill, label)
                figure = f"{by_system[name]:.1f}"
                yield svg.text(
                    x + width / 2 - 1, _BASE - height - 9, figure, "middle", font_size=12
                )
        for column, order in enumerate(ORDERS):
            yield svg.text((column + 0.5) * group, _BASE + 16, f"{family}-{order}", "middle")

    caption = f"{family} for runs of one to four words, with the systems in the legend's order."
    return Figure(family, caption, lambda: svg.drawing(parts(), _BASE + 30))
