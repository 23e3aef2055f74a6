"""A scorecard as `headgen evaluate` prints it. Each system is compared with the first."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from math import isnan
from typing import Any

from tabulate import tabulate

from headgen.evaluation import statistics
from headgen.evaluation.export import rounded
from headgen.evaluation.findings import size
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard

JSON_VERSION = 1


def json_report(card: Scorecard) -> str:
    """The keys of a lone system are at the top level too."""
    estimates = {key: statistics.intervals(card, key) for key in card.metrics}
    comparisons = {key: statistics.compare(card, key, card.names[0]) for key in card.metrics}
    systems: list[dict[str, Any]] = []
    for system, failed in zip(card.systems, card.failed, strict=True):
        own = {k: e[system.name] for k, e in estimates.items() if not isnan(e[system.name].mean)}
        tests = {k: comparisons[k][system.name] for k in own}
        systems.append(
            {
                **asdict(system),
                "failed": int(failed.sum()),
                **{key: estimate.mean for key, estimate in own.items()},
                "intervals": {key: [estimate.low, estimate.high] for key, estimate in own.items()},
                "against_first": {
                    key: asdict(test)
                    for key, test in tests.items()
                    if systems and not isnan(test.p_value)
                },
            }
        )
    report = {
        "version": JSON_VERSION,
        "headgen": card.version,
        "articles": len(card.ids),
        "with_references": card.with_references,
        **(systems[0] if len(set(card.names) - {INTRAGOLD}) == 1 else {}),
        "signatures": {**card.signatures, "statistics": statistics.SIGNATURE},
        "systems": systems,
    }
    return json.dumps(report, indent=2, allow_nan=False)


def table_report(card: Scorecard, metrics: Sequence[str]) -> str:
    columns = {"System": card.names, "Failed": [str(count) for count in card.failed.sum(axis=1)]}
    for key in metrics:
        tests = statistics.compare(card, key, card.names[0])
        columns[METRICS[key].label] = [
            ""
            if isnan(e.mean)
            else f"{rounded(e.mean)} [{rounded(e.low)}, {rounded(e.high)}]"
            + (" *" if tests[name].significant else "")
            for name, e in statistics.intervals(card, key).items()
        ]
    key_line = f"{size(card)}. In brackets: 95% intervals."
    if len(card.names) > 1:
        key_line += " * differs from the first row (paired bootstrap, p < 0.05)."
    signatures = [*(card.signatures[key] for key in metrics), statistics.SIGNATURE]
    return "\n".join([tabulate(columns, "keys", disable_numparse=True), "", key_line, *signatures])
