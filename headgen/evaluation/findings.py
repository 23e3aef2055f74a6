"""What a scorecard shows, in plain sentences. A difference is real only if the paired test says."""

from math import isnan

from headgen.core.counting import counted
from headgen.evaluation.export import rounded
from headgen.evaluation.metrics import METRICS
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard
from headgen.evaluation.statistics import Comparison, compare, means, variance_shares

BASELINE = "lead + prefix"
WHY_LISTS_SCORE = (
    "A list of topics scores high because ROUGE only counts the words that a headline shares with "
    "the references, and a list wastes no room on the words that make a sentence."
)
_MOST_NAMED = 3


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
    return "–" if isnan(score) else rounded(score, decimals(metric))


def leaders(card: Scorecard, metric: str) -> list[str]:
    """The systems whose score is shown as the best one."""
    scores = {name: shown(score, metric) for name, score in ranking(card, metric).items()}
    best = next(iter(scores.values()), None)
    return [name for name, score in scores.items() if score == best]


def size(card: Scorecard) -> str:
    """Such as "30 articles", or "8 articles, 3 with references"."""
    whole, referenced = counted(len(card.ids), "article"), card.with_references
    every = referenced in (None, len(card.ids))
    return whole if every else f"{whole}, {referenced:,} with references"


def findings(card: Scorecard, metric: str, baseline: str) -> list[str]:
    """The first sentence is the main one."""
    scores, label = ranking(card, metric), METRICS[metric].label
    if not scores:
        return [f"No system has a score in {label}."]
    best, *others = scores
    called = card.labels
    top = shown(scores[best], metric)
    count, tied = int(card.scored(metric).sum()), leaders(card, metric)
    articles = counted(len(card.ids), "article")
    if count < len(card.ids):
        articles = f"{count:,} of {articles}"
    if not others:
        return [f"{label} is {top} for {called[best]}, on {articles}.", *_failures(card, metric)]
    if len(tied) == len(scores):
        main = f"All {len(scores)} systems tie: {label} of {top} on {articles}."
        return [main, *_failures(card, metric)]
    if not METRICS[metric].direction:
        last = others[-1]
        span = f"from {shown(scores[last], metric)} for {called[last]} to {top} for {called[best]}"
        return [
            f"{label} runs {span}.",
            "Neither end is better in itself.",
            *_failures(card, metric),
        ]
    alone, result = len(tied) == 1, f"{label} of {top} on {articles}"
    if alone:
        sentences = [f"{called[best]} scores best of {len(scores)} systems: {result}."]
    else:
        more = f" and {len(tied) - _MOST_NAMED} more" if len(tied) > _MOST_NAMED else ""
        sentences = [
            f"{len(tied)} of {len(scores)} systems tie for best: {result}.",
            f"Tied: {', '.join(called[name] for name in tied[:_MOST_NAMED])}{more}.",
        ]
    if baseline in tied:
        place = "That is the baseline" if alone else "The baseline is among them"
        sentences.append(f"{place}: no system scores better.")
    elif baseline in scores:
        test = compare(card.only([best, baseline]), metric, baseline)[best]
        subject = "It" if alone else "The first"
        sentences.append(_against_baseline(subject, test, metric, called[baseline]))
    if alone:
        sentences.append(_rivals(card.only(scores), metric))
    is_list = card.systems[card.index(best)].realizer in ("topics", "topiary")
    if is_list and metric.startswith("rouge"):
        sentences.insert(1, WHY_LISTS_SCORE)
    return [*sentences, *_variance(card, metric), *_failures(card, metric)]


def _against_baseline(subject: str, test: Comparison, metric: str, baseline: str) -> str:
    verdict = "more than chance would explain" if test.significant else "which may be chance"
    side = "above" if test.difference >= 0 else "below"
    p_value = "p < 0.001" if test.p_value < 0.001 else f"p = {rounded(test.p_value, 3)}"
    return (
        f"{subject} is {shown(abs(test.difference), metric)} {side} the baseline, {baseline}, "
        f"{verdict} (paired bootstrap, {p_value}, with no allowance for picking the best)."
    )


def _rivals(ranked: Scorecard, metric: str) -> str:
    best, *others = ranked.names
    tests = compare(ranked, metric, best)
    level = [ranked.labels[name] for name in others if not tests[name].significant]
    if not level:
        second = ranked.labels[others[0]]
        return f"Its lead over every other system is beyond chance; next is {second}."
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


def _failures(card: Scorecard, metric: str) -> list[str]:
    scored = card.scored(metric)
    failed = int(card.failed[:, scored].sum())
    outputs = int(scored.sum()) * sum(name != INTRAGOLD for name in card.names)
    sentence = f"Empty or failed outputs, which score 0: {failed:,} of {outputs:,}."
    return [sentence] if failed else []
