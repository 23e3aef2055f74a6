"""Dorr et al.'s comparison of routes (Figures 4 and 5, Table III), on one of our Hindi sets."""

from math import nan

from headgen.evaluation.export import Table, Value
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.published import paper
from headgen.evaluation.scorecard import Scorecard, System
from headgen.evaluation.statistics import means
from headgen.settings import Settings

ORDERS = (1, 2, 3, 4)
FAMILIES = {"BLEU": "bleu{}", "ROUGE": "rouge{}_recall"}  # the metric's key, for each order


def compared_systems(card: Scorecard) -> dict[str, str]:
    """Our system for each of the paper's, by the paper's name; then the default."""
    ours = {name: systems[0] for name, systems in paper("dorr")["ours"].items()}
    ours["Default"] = System.of(Settings.of(model="shipped")).name
    return {label: name for label, name in ours.items() if name in card.names}


def comparison_table(card: Scorecard) -> Table:
    keys = [*(key.format(order) for key in FAMILIES.values() for order in ORDERS), "words"]
    scores = [means(card, key) for key in keys]
    lengths = dict(paper("dorr")["tables"][0]["rows"])
    rows: list[list[Value]] = [
        [label, name, *(column[name] for column in scores), lengths.get(label, nan)]
        for label, name in compared_systems(card).items()
    ]
    labels = [METRICS[key].label.removesuffix(" recall") for key in keys]
    return Table(
        f"Dorr et al.'s comparison, on {card.corpus}",
        ["System", "Pairing", *labels, "Words, published"],
        rows,
        "The paper found Hedge Trimmer best, STAT1 and STAT2 alike, and topic lists (UTD) worst "
        "except in ROUGE-1. It printed those scores only as charts, for 25 other stories with four "
        "references each. ROUGE is recall. Both measures read a headline's first 75 bytes.",
    )
