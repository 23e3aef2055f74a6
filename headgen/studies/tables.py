"""A study's results as tables."""

from collections.abc import Mapping
from dataclasses import astuple
from math import isnan, nan

from headgen.evaluation.export import Table, Value
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.statistics import Estimate
from headgen.studies import estimates
from headgen.studies.designs import Question
from headgen.studies.results import Results, Standing

_INTERVALS = (
    f"Intervals (95%) resample the articles, and need at least {estimates.FEWEST_ARTICLES}."
)
_BOUNDS = ["95% from", "95% to"]


def best_first(standings: Mapping[str, Standing], ranks: bool) -> list[str]:
    return sorted(standings, key=lambda s: sum(standings[s].by_article), reverse=not ranks)


def means_table(standings: Mapping[Question, Mapping[str, Standing]]) -> Table:
    """Barros et al.'s Table 2, and the numbers behind Dorr et al.'s Figure 6."""
    first = next(iter(standings.values()))
    rows: list[list[Value]] = [
        [
            system,
            *(_with_interval(s[system].mean) for s in standings.values()),
            first[system].failed,
        ]
        for system in best_first(first, ranks=False)
    ]
    return Table(
        "Mean ratings",
        ["System", *(question.label for question in standings), "Failed"],
        rows,
        "From 1 (worst) to 5 (best), averaged over raters and then over articles. A failure to "
        f"write a headline counts as 1. {_INTERVALS}",
    )


def preference_table(standings: Mapping[str, Standing]) -> Table:
    """Barros et al.'s Table 5, which has the mode alone."""

    def row(system: str) -> list[Value]:
        own = standings[system]
        first = 100 * own.counts[1] / own.counts.total() if own.counts else nan
        modes = ", ".join(map(str, own.modes)) or "–"
        return [system, modes, _with_interval(own.mean), first, own.failed]

    return Table(
        "Preference",
        ["System", "Most frequent place", "Mean place", "First (%)", "Failed"],
        [row(system) for system in best_first(standings, ranks=True)],
        "1 is the most preferred. Systems with the same headline tie: each has the higher place, "
        f"or in the mean the middle one. A failure to write a headline comes last. {_INTERVALS}",
        {"First (%)": 0},
    )


def differences_table(question: Question, standings: Mapping[str, Standing], ranks: bool) -> Table:
    best, *others = best_first(standings, ranks)

    def row(system: str) -> list[Value]:
        pairs = zip(standings[system].by_article, standings[best].by_article, strict=True)
        return [system, *astuple(estimates.mean([own - top for own, top in pairs]))]

    return Table(
        f"Differences: {question.label}",
        ["System", f"Minus {best}", *_BOUNDS],
        [row(system) for system in others],
        "Paired by article, and not corrected for the number of systems. Where an interval holds "
        f"0, the difference may be chance. {_INTERVALS}",
    )


def agreement_table(results: Mapping[Question, Results]) -> Table:
    rows: list[list[Value]] = [
        [question.label, *astuple(own.agreement()), sum(len(u.values) > 1 for u in own.units)]
        for question, own in results.items()
    ]
    return Table(
        "Agreement between raters",
        ["Question", "Krippendorff’s alpha", *_BOUNDS, "Headlines with two raters or more"],
        rows,
        "1 is full agreement and 0 is chance. By convention, 0.8 is reliable and 0.667 allows "
        "tentative conclusions. It needs two headlines that two people have rated, and ratings "
        f"that are not all the same. {_INTERVALS}",
    )


def correlation_table(question: Question, results: Results) -> Table:
    found = [(metric.label, *results.correlation(key)) for key, metric in METRICS.items()]
    defined = [one for one in found if not isnan(one[1].mean)]
    defined.sort(key=lambda one: -one[1].mean)
    return Table(
        f"Metrics against people: {question.label}",
        ["Metric", "Spearman’s rho", *_BOUNDS, "Headlines"],
        [[label, *astuple(rho), count] for label, rho, count in defined],
        "Above 0, headlines with more of the metric were judged better. It needs three rated "
        f"headlines, and a metric and ratings that vary. {_INTERVALS}",
    )


def _with_interval(estimate: Estimate) -> str:
    if isnan(estimate.mean):
        return "–"
    interval = "" if isnan(estimate.low) else f" ({estimate.low:.2f}–{estimate.high:.2f})"
    return f"{estimate.mean:.2f}{interval}"
