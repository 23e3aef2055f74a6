"""Fit gradient-boosted trees with LightGBM, which only training needs."""

from typing import Any

import numpy as np

from headgen.core.errors import HeadgenError
from headgen.core.extras import install_hint
from headgen.language.language_model import Scores
from headgen.selectors.salience.trees import Trees

ROUNDS = 200
DEPTH = 6
SETTINGS = {
    "objective": "l2",
    "learning_rate": 0.06,
    "num_leaves": 31,
    "max_depth": DEPTH,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.5,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


def fit_trees(rows: Scores, targets: Scores, weights: Scores) -> Trees:
    try:
        import lightgbm
    except ImportError:
        raise HeadgenError(f"Training needs LightGBM. Run: {install_hint('train')}") from None
    booster = lightgbm.train(SETTINGS, lightgbm.Dataset(rows, targets, weight=weights), ROUNDS)
    nodes: list[tuple[int, float, int, int, float]] = []

    def add(node: dict[str, Any]) -> int:
        """Children first, so that a node knows where they are."""
        if "leaf_value" in node:
            nodes.append((0, 0.0, len(nodes), len(nodes), node["leaf_value"]))
        else:
            below = add(node["left_child"]), add(node["right_child"])
            nodes.append((node["split_feature"], node["threshold"], *below, node["internal_value"]))
        return len(nodes) - 1

    roots = [add(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    feature, threshold, left, right, value = map(np.array, zip(*nodes, strict=True))
    return Trees(np.array(roots), feature, threshold, np.column_stack([left, right]), value, DEPTH)
