"""One article's statistics, for headlines and for its own references."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from headgen.corpus import Row
from headgen.evaluation.metrics.metric import Array, Statistic


def measure(statistic: Statistic, row: Row, headlines: Sequence[str]) -> Array:
    """(headlines, width), NaN where it does not apply. Each distinct headline is measured once."""
    if statistic.measure is None or (statistic.needs_references and not row.references):
        return np.full((len(headlines), statistic.width), np.nan)
    distinct = {text: statistic.measure(text, row) for text in dict.fromkeys(headlines)}
    return np.reshape([distinct[text] for text in headlines], (-1, statistic.width))


def measure_intragold(statistic: Statistic, row: Row) -> Array:
    """Barros et al., equation 9: the mean over references of each one against the others.

    BLEU has no score for one article, so its counts are averaged instead.
    """
    if len(row.references) < 2:
        return np.full(statistic.width, np.nan)
    folds = [
        measure(
            statistic,
            replace(row, references=(*row.references[:i], *row.references[i + 1 :])),
            [one],
        )
        for i, one in enumerate(row.references)
    ]
    return np.asarray(np.concatenate(folds).mean(axis=0))
