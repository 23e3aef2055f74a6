"""How the realizers score and what they cost. Every number and verdict is read from a scorecard."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isnan

from headgen.core.counting import counted
from headgen.evaluation import statistics
from headgen.evaluation.reliability import checker_note
from headgen.evaluation.scorecard import INTRAGOLD, Scorecard
from headgen.figures.scores import label_of
from headgen.figures.theme import GREY, METHOD_COLOURS
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.ui.tour.slide import Bar, Chapter, Equation, Slide, bars, lessons, words

_METRIC = "rouge1_recall"
_COPYING = "prefix"
_LABELS = {INTRAGOLD: "Human writers", "neural": "Neural (a language model)"}


@dataclass(frozen=True)
class Standings:
    """A system for each realizer, with `selector` if that was scored. Prefix is the baseline."""

    card: Scorecard
    caution: str
    selector: str

    @cached_property
    def selectors(self) -> dict[str, str]:
        """By realizer. One that has no score is left out."""
        found = {}
        for realizer in REALIZERS:
            wanted = ["lead"] if realizer == _COPYING else [self.selector, *SELECTORS]
            if held := [name for name in wanted if f"{name} + {realizer}" in self.card.names]:
                found[realizer] = held[0]
        return found

    @cached_property
    def systems(self) -> dict[str, str]:
        return {realizer: f"{name} + {realizer}" for realizer, name in self.selectors.items()}

    def values(self, metric: str) -> dict[str, float]:
        """By realizer, highest first. One that was not measured is left out."""
        means = statistics.means(self.card, metric) if metric in self.card.metrics else {}
        found = {r: means[s] for r, s in self.systems.items() if s in means and not isnan(means[s])}
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def differ(self, one: str, other: str) -> bool:
        first, second = self.systems[one], self.systems[other]
        pair = self.card.only([first, second])
        return statistics.compare(pair, _METRIC, second)[first].significant

    @property
    def doubt_rates(self) -> dict[str, float]:
        """A list of topics asserts nothing, so its rate would mean nothing."""
        return {r: rate for r, rate in self.values("meaning_warnings").items() if r != "topics"}

    def doubt_bars(self, realizer: str) -> str:
        """Its rate among the others', or "" if it has none."""
        if realizer not in self.doubt_rates:
            return ""
        heading = words("action", f"Headlines that the checks doubt, on {self.card.corpus}")
        return heading + _bars(self.doubt_rates, "{:.1f}%".format)

    def doubted(self, realizer: str) -> str:
        if (rate := self.doubt_rates.get(realizer)) is None:
            return ""
        return f"On {self.card.corpus}, the checks doubt {rate:.1f}% of its headlines."

    @property
    def source(self) -> str:
        missing = ", ".join(label_of(name) for name in REALIZERS if name not in self.systems)
        usual = max(SELECTORS, key=list(self.selectors.values()).count)
        others = [f"{label_of(r)}: {label_of(s)}" for r, s in self.selectors.items() if s != usual]
        exceptions = f" ({'; '.join(others)})" if others else ""
        unscored = f" Not scored: {missing}." if missing else ""
        return (
            f"{self.card.corpus}, {counted(len(self.card.ids), 'article')}, default settings, "
            f"{label_of(usual)} selector{exceptions}. {self.caution}{unscored}"
        )


def scoring(standings: Standings, equations: Sequence[Equation]) -> Iterator[Slide]:
    if scores := standings.values(_METRIC):
        rows = dict(scores)
        agreement = statistics.means(standings.card, _METRIC).get(INTRAGOLD)
        if agreement is not None and not isnan(agreement):
            rows[INTRAGOLD] = agreement
        yield Slide(
            Chapter.SCORES,
            _leader(standings),
            "Of every 100 words in people’s headlines, how many were used? A list of topics, as in "
            "Topiary, scores well without being printable: it spends no room on grammar.",
            [_bars(rows, "{:.1f}".format)],
            note=standings.source,
            equations=equations,
        )
    if seconds := standings.values("seconds"):
        slowest, quickest = next(iter(seconds)), next(reversed(seconds))
        yield Slide(
            Chapter.SCORES,
            f"A headline takes from {_time(seconds[quickest])} to {_time(seconds[slowest])}",
            "Processor time for one article, reading included. A thousand ms make a second.",
            [_bars(dict(reversed(seconds.items())), _time)],
            note=standings.source,
        )


def conclusion(standings: Standings) -> Slide:
    points = [*_lessons(standings)]
    points.append(("Read before you print.", "Counting words cannot tell if a headline is true."))
    frame = lessons(points)
    note = standings.source
    if standings.doubt_rates:
        note += f" {checker_note(standings.card)}"
    return Slide(Chapter.CONCLUSION, "What to take home", "", [frame], note=note)


def _leader(standings: Standings) -> str:
    best, *others = standings.values(_METRIC)
    if others and not standings.differ(best, others[0]):
        return f"{label_of(best)} and {label_of(others[0])} lead, too close to call"
    return f"{label_of(best)} matches the most words"


def _lessons(standings: Standings) -> Iterator[tuple[str, str]]:
    scores = standings.values(_METRIC)
    rivals = [name for name in scores if name != _COPYING]
    if rivals and _COPYING in scores:
        best, copying = rivals[0], scores[_COPYING]
        wins = scores[best] > copying and standings.differ(best, _COPYING)
        point = f"{'A method can beat' if wins else 'No method clearly beats'} copying the opening."
        yield point, f"{label_of(best)} scores {scores[best]:.1f}, and copying {copying:.1f}."
    if scores and (shares := statistics.variance_shares(standings.card, _METRIC)):
        how, what = "how it is said", "what is chosen"
        parts = sorted([(shares.realizer, how), (shares.selector, what)], reverse=True)
        (most, first), (less, second) = parts
        yield (
            f"{first.capitalize()} moves the score more.",
            f"It explains {most:.0%} of the differences, and {second} {less:.0%}.",
        )
    rates = standings.doubt_rates
    if len(rates) > 1:
        worst, safest = next(iter(rates)), next(reversed(rates))
        yield (
            "Shortening can change the meaning.",
            f"The checks doubt from {rates[safest]:.1f}% of headlines ({label_of(safest)}) "
            f"to {rates[worst]:.1f}% ({label_of(worst)}).",
        )


def _bars(values: Mapping[str, float], shown: Callable[[float], str]) -> str:
    return bars(
        Bar(
            _LABELS.get(name) or label_of(name), value, shown(value), METHOD_COLOURS.get(name, GREY)
        )
        for name, value in values.items()
    )


def _time(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.001 else "under 1 ms"
