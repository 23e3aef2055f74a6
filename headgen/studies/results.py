"""What the ratings say about each system, about the raters and about the automatic metrics."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from headgen.evaluation.statistics import Estimate
from headgen.studies import estimates
from headgen.studies.study import Item, Rating, Story, Study


@dataclass(frozen=True)
class Standing:
    """One system on one question."""

    by_article: list[float]  # the mean over raters, for the same articles in every system
    counts: Counter[int]  # how often it got each rating or place
    failed: int  # of those articles

    @property
    def mean(self) -> Estimate:
        return estimates.mean(self.by_article)

    @property
    def modes(self) -> list[int]:
        most = max(self.counts.values(), default=0)
        return sorted(value for value, count in self.counts.items() if count == most)


@dataclass(frozen=True)
class Unit:
    """A headline, with what each rater gave it. Higher is better."""

    article: int
    item: Item
    values: list[float]


class Results:
    """The answers to one question."""

    def __init__(self, study: Study, ratings: Iterable[Rating], question: str) -> None:
        self.study = study
        self._given: dict[str, dict[str, int]] = defaultdict(dict)  # item -> rater -> value
        for rating in ratings:
            if rating.question == question:
                self._given[rating.item][rating.rater.id] = rating.value
        self.units = [
            Unit(place, item, [self._merit(story, value) for value in given.values()])
            for place, story in enumerate(study.asked)
            for item in story.items
            if (given := self._given.get(item.code))
        ]

    def standings(self) -> dict[str, Standing]:
        """A rater's work on an article counts once it covers all of the article's headlines.

        So every system is judged by the same people on the same articles.
        """
        rated = [(s, sheets) for s in self.study.asked if (sheets := self._sheets(s))]
        return {system: self._standing(system, rated) for system in self.study.systems}

    def agreement(self) -> Estimate:
        values, articles = [u.values for u in self.units], [u.article for u in self.units]
        return estimates.alpha(values, articles, ordinal=not self.study.design.ranks)

    def correlation(self, metric: str) -> tuple[Estimate, int]:
        """Over the distinct headlines that have a rating and a score, and how many those are."""
        units = [unit for unit in self.units if metric in unit.item.scores]
        scores = [unit.item.scores[metric] for unit in units]
        means = [round(fmean(unit.values), 9) for unit in units]  # so that equal means tie
        return estimates.spearman(scores, means, [unit.article for unit in units]), len(units)

    def _merit(self, story: Story, value: int) -> float:
        """A place goes from 1 for first to 0 for last, since articles differ in their number."""
        count = len(story.items)
        return (count - value) / (count - 1) if self.study.design.ranks else value

    def _sheets(self, story: Story) -> list[dict[str, int]]:
        """For each rater who has finished the story, the value of each system that wrote for it."""
        given = [(item, self._given.get(item.code, {})) for item in story.items]
        finished = set.intersection(*(set(by_rater) for _, by_rater in given))
        return [
            {system: by_rater[rater] for item, by_rater in given for system in item.systems}
            for rater in sorted(finished)
        ]

    def _standing(self, system: str, rated: list[tuple[Story, list[dict[str, int]]]]) -> Standing:
        """No headline counts as the worst, or failing on hard articles would raise a mean."""
        by_article, counts = [], Counter[int]()
        for _, sheets in rated:
            if self.study.design.ranks:
                places = [self._places(system, sheet) for sheet in sheets]
                counts.update(first for first, _ in places)
                by_article.append(fmean((first + last) / 2 for first, last in places))
            else:
                counts.update(sheet[system] for sheet in sheets if system in sheet)
                by_article.append(fmean(sheet.get(system, 1) for sheet in sheets))
        return Standing(by_article, counts, sum(system not in sheets[0] for _, sheets in rated))

    def _places(self, system: str, sheet: dict[str, int]) -> tuple[int, int]:
        """The first and last of the places that it shares with any that wrote the same."""
        last = len(self.study.systems)
        values, own = [sheet.get(s, last) for s in self.study.systems], sheet.get(system, last)
        return 1 + sum(value < own for value in values), sum(value <= own for value in values)
