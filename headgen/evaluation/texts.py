"""The text behind a scorecard, and which of its articles are worth reading."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard


@dataclass(frozen=True)
class Texts:
    rows: Mapping[str, Row]  # by the scorecard's ids
    headlines: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by system, then id


@dataclass(frozen=True)
class Case:
    """An article, with the scores of the system in question and of one to set it against."""

    id: str
    scores: dict[str, float]


def notable_articles(
    card: Scorecard, metric: str, system: str, baseline: str, count: int = 5
) -> dict[str, list[Case]]:
    """A system's best and worst articles, beside the baseline, and its most disputed.

    Those are where it is furthest from the systems' median. Each stands beside the system that
    differs from it most.
    """
    scores, own = card.per_article(metric), card.index(system)
    known = np.flatnonzero(~np.isnan(scores[own]))
    machines = [i for i, name in enumerate(card.names) if name != INTRAGOLD or i == own]
    gaps = scores[machines][:, known] - scores[own, known]

    def case(place: int, other: int) -> Case:
        article = known[place]
        pair = {card.names[i]: float(scores[i, article]) for i in (own, other)}
        return Case(card.ids[article], pair)

    quality = scores[own, known] * (METRICS[metric].direction or 1)
    best, worst, disputed = (
        np.argsort(key, kind="stable")[:count]
        for key in (-quality, quality, -np.abs(np.nanmedian(gaps, axis=0)))
    )
    return {
        "Best": [case(place, card.index(baseline)) for place in best],
        "Worst": [case(place, card.index(baseline)) for place in worst],
        "Most disputed": [case(p, machines[np.nanargmax(np.abs(gaps[:, p]))]) for p in disputed],
    }
