"""A scorecard as a table."""

from collections.abc import Sequence
from math import nan

from headgen.evaluation import statistics
from headgen.evaluation.export import Table, Value
from headgen.evaluation.findings import decimals, ranking, size
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import Scorecard


def score_table(card: Scorecard, metrics: Sequence[str], baseline: str) -> Table:
    """A row a system, best first. The first metric has its interval and its paired test."""
    lead, *rest = metrics
    names = list(dict.fromkeys([*ranking(card, lead), *card.names]))
    estimates = statistics.intervals(card, lead)
    tests = statistics.compare(card, lead, baseline)
    of_lead: dict[str, list[Value]] = {
        METRICS[lead].label: [estimates[name].mean for name in names],
        "95% from": [estimates[name].low for name in names],
        "95% to": [estimates[name].high for name in names],
        "Minus baseline": [tests[name].difference for name in names],
    }
    columns: dict[str, list[Value]] = {"System": [*names], **of_lead}
    columns["p"] = [nan if name == baseline else tests[name].p_value for name in names]
    places = dict.fromkeys(of_lead, decimals(lead)) | {"p": 3}
    for metric in rest:
        scores = statistics.means(card, metric)
        columns[METRICS[metric].label] = [scores[name] for name in names]
        places[METRICS[metric].label] = decimals(metric)
    columns["Failed"] = [int(card.failed[card.index(name)].sum()) for name in names]

    signed = [f"{METRICS[m].label}: {card.signatures[m]}" for m in metrics if card.signatures[m]]
    versions = sorted({system.settings.get("version", card.version) for system in card.systems})
    note = "; ".join([f"headgen {' and '.join(versions)}", *signed, statistics.SIGNATURE])
    return Table(
        f"Scores on {card.corpus or 'the corpus'}, {size(card)}",
        list(columns),
        list(zip(*columns.values(), strict=True)),
        f"The baseline is {baseline}. p is two-sided, paired and not corrected for the number of "
        f"systems. {note}",
        places,
    )
