"""What a scorecard shows, in plain sentences. A difference is real only if the paired test says."""

from math import isnan

from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard
from headgen.evaluation.statistics import Comparison, compare, means, variance_shares

BASELINE = "lead + prefix"


def default_baseline(card: Scorecard) -> str:
    return BASELINE if BASELINE in card.names else card.names[0]


def ranking(card: Scorecard, metric: str) -> dict[str, float]:
    """The scores, best first, of the systems that have one. IntraGold is no system."""
    sign = METRICS[metric].direction or 1
    scores = [(n, s) for n, s in means(card, metric).items() if n != INTRAGOLD and not isnan(s)]
    return dict(sorted(scores, key=lambda item: -sign * item[1]))


def decimals(metric: str) -> int:
    return 3 if metric == "seconds" else 2


def shown(score: float, metric: str) -> str:
    return "–" if isnan(score) else f"{score:.{decimals(metric)}f}"


def findings(card: Scorecard, metric: str, baseline: str) -> list[str]:
    """The first sentence is the main one."""
    scores, label = ranking(card, metric), METRICS[metric].label
    if not scores:
        return [f"No system has a score in {label}."]
    best, *others = scores
    top = shown(scores[best], metric)
    articles = f"{len(card.ids):,} article{'s' * (len(card.ids) != 1)}"
    if not others:
        return [f"{label} is {top} for {best}, on {articles}.", *_failures(card)]
    if not METRICS[metric].direction:
        last = others[-1]
        span = f"from {shown(scores[last], metric)} for {last} to {top} for {best}"
        return [f"{label} runs {span}.", "Neither end is better in itself.", *_failures(card)]
    sentences = [f"{best} scores best of {len(scores)} systems: {label} of {top} on {articles}."]
    if best == baseline:
        sentences.append("That is the baseline: no system scores better.")
    elif baseline in scores:
        test = compare(card.only([best, baseline]), metric, baseline)[best]
        sentences.append(_against_baseline(test, metric, baseline))
    sentences.append(_rivals(card.only(scores), metric))
    return [*sentences, *_variance(card, metric), *_failures(card)]


def _against_baseline(test: Comparison, metric: str, baseline: str) -> str:
    verdict = "more than chance would explain" if test.significant else "which may be chance"
    side = "above" if test.difference >= 0 else "below"
    p_value = "p < 0.001" if test.p_value < 0.001 else f"p = {test.p_value:.3f}"
    return (
        f"It is {shown(abs(test.difference), metric)} {side} the baseline, {baseline}, "
        f"{verdict} (paired bootstrap, {p_value}, with no allowance for picking the best)."
    )


def _rivals(ranked: Scorecard, metric: str) -> str:
    best, *others = ranked.names
    tests = compare(ranked, metric, best)
    level = [name for name in others if not tests[name].significant]
    if not level:
        return f"Its lead over every other system is beyond chance; next is {others[0]}."
    more = f" or {len(level) - 1} more" if len(level) > 1 else ""
    return f"The paired test cannot tell it from {level[0]}{more}."


def _variance(card: Scorecard, metric: str) -> list[str]:
    shares = variance_shares(card, metric)
    if shares is None:
        return []
    return [
        f"The realizer accounts for {shares.realizer:.0%} of the variance among pairings, "
        f"and the selector for {shares.selector:.0%}."
    ]


def _failures(card: Scorecard) -> list[str]:
    failed = int(card.failed.sum())
    outputs = len(card.ids) * sum(name != INTRAGOLD for name in card.names)
    counted = f"Empty or failed outputs, which score 0: {failed:,} of {outputs:,}."
    return [counted] if failed else []
