"""Gradient-boosted trees as flat arrays, so that using them needs NumPy alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from headgen.language.language_model import Ids, Scores


@dataclass(frozen=True)
class Trees:
    """Nodes of all the trees in one row. A leaf is its own child."""

    roots: Ids
    feature: Ids
    threshold: Scores
    children: Ids  # [node, 0] if the feature is at most the threshold, else [node, 1]
    value: Scores  # the mean prediction below a node
    depth: int

    def predict(self, rows: Scores) -> Scores:
        *_, leaves = self._descend(rows)
        total: Scores = self.value[leaves].sum(axis=1)
        return total

    @property
    def base(self) -> float:
        """The prediction before any feature is looked at."""
        return float(self.value[self.roots].sum())

    def contributions(self, rows: Scores) -> Scores:
        """What the splits on each feature add to each row. With `base` they sum to `predict`."""
        added = np.zeros(rows.shape)
        for above, below in pairwise(self._descend(rows)):
            where = np.arange(len(rows))[:, None], self.feature[above]
            np.add.at(added, where, self.value[below] - self.value[above])
        return added

    def _descend(self, rows: Scores) -> Iterator[Ids]:
        starts = np.arange(len(rows))[:, None] * rows.shape[1]
        nodes = np.tile(self.roots, (len(rows), 1))
        yield nodes
        for _ in range(self.depth):
            above = rows.take(starts + self.feature.take(nodes)) > self.threshold.take(nodes)
            nodes = self.children.take(2 * nodes + above)
            yield nodes
