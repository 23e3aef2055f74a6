"""From a corpus to a sample to run, and from the finished run to a study."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import isnan

from headgen.core.errors import HeadgenError
from headgen.corpus import Row
from headgen.evaluation.experiment import Experiment
from headgen.evaluation.scorecard import Scorecard
from headgen.settings import Settings
from headgen.studies.designs import DESIGNS
from headgen.studies.sampling import sample
from headgen.studies.study import REFERENCE, Item, Story, Study, code_of

MAX_ARTICLES = 1000
MAX_SYSTEMS = 12


@dataclass(frozen=True)
class Plan:
    title: str
    design_key: str
    corpus: str
    rows: Sequence[Row]
    systems: Mapping[str, Settings]
    rate_references: bool = False
    others: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a headline for every row
    seed: int = 0

    def population(self) -> list[int]:
        """The places of the rows that can be drawn. An article that is repeated counts once."""
        needed = self.rate_references + DESIGNS[self.design_key].shows_references
        first: dict[str, int] = {}
        for place, row in enumerate(self.rows):
            if not row.error and len(set(row.references)) >= needed:
                first.setdefault(row.text, place)
        if not first:
            raise HeadgenError(
                f"This study needs articles with {needed} or more references, and the corpus has "
                "none. Choose another design, or do not rate the references."
            )
        return list(first.values())

    def experiment(self, size: int) -> Experiment:
        """The sample, with the systems that are to write for it."""
        fewest = 1 + DESIGNS[self.design_key].ranks
        count = len(self.systems) + len(self.others) + self.rate_references
        if not fewest <= count <= MAX_SYSTEMS:
            raise HeadgenError(f"Choose from {fewest} to {MAX_SYSTEMS} systems. You have {count}.")
        if not 1 <= size <= MAX_ARTICLES:
            raise HeadgenError(f"A study has from 1 to {MAX_ARTICLES:,} articles.")
        places = sample(self.population(), size, self.seed)
        rows = [self.rows[place] for place in places]
        experiment = Experiment(self.corpus, rows, dict(self.systems))
        if self.rate_references:
            experiment.add(REFERENCE, [row.references[0] for row in rows])
            experiment.rows = list(map(_without_first_reference, rows))
        for name, headlines in self.others.items():
            experiment.add(name, [headlines[place] for place in places])
        return experiment

    def study(self, experiment: Experiment, card: Scorecard) -> Study:
        metrics = [metric for metric in card.metrics if metric != "seconds"]
        scores = {metric: card.per_article(metric) for metric in metrics}
        written = experiment.written()

        def item(place: int, headline: str, systems: list[str]) -> Item:
            row = experiment.rows[place]
            at = card.index(systems[0]), place
            own = {m: round(float(s[at]), 4) for m, s in scores.items() if not isnan(s[at])}
            scored_against_itself = REFERENCE in systems and headline in map(_tidy, row.references)
            code = code_of("h", row.text, headline)
            return Item(code, headline, systems, {} if scored_against_itself else own)

        def story(place: int, row: Row) -> Story:
            authors: dict[str, list[str]] = {}
            for name, outputs in written.items():
                authors.setdefault(_tidy(outputs[place].headline), []).append(name)
            items = [item(place, text, names) for text, names in authors.items() if text]
            return Story(card.ids[place], row.text, list(row.references), items)

        study = Study(
            _tidy(self.title) or "Headline study",
            self.design_key,
            self.corpus,
            len(self.population()),
            self.seed,
            {name: card.systems[card.index(name)].settings for name in written},
            [story(place, row) for place, row in enumerate(experiment.rows)],
        )
        if not study.asked:
            raise HeadgenError(
                "There is nothing to judge: the systems failed, or all wrote the same headlines. "
                "Choose other systems or more articles."
            )
        return study


def _without_first_reference(row: Row) -> Row:
    """A reference that is rated is not also shown or scored against, unless it is the only one."""
    others = tuple(reference for reference in row.references if reference != row.references[0])
    return replace(row, references=others or row.references)


def _tidy(text: str) -> str:
    return " ".join(text.split())
