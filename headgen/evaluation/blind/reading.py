"""A reading's labels and the shares that they add up to. It holds no article and no headline."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from headgen.evaluation import statistics
from headgen.evaluation.metrics.metric import Array
from headgen.evaluation.statistics import Comparison, Estimate

SHIPPED = Path(__file__).parents[2] / "data" / "blind_reading.json"
ROUGE = "rouge1_recall"

# In the order of a label's three digits.
QUESTIONS = {
    "Grammatical": "Is it a whole, well-formed headline, which makes sense by itself?",
    "True": "Would someone who read only this believe only what the article supports?",
    "Main point": "Does it give the central news, so that one can tell which story this is?",
}
PRINTABLE = "Printable"  # yes to all three
SHARES = (PRINTABLE, *QUESTIONS)

# The names of three systems that are no realizer's defaults, and that the pages speak of.
HUMAN, LARGE_MODEL, SMALL_MODEL = "Human writers", "A large model", "flan-t5-base"


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Contestant(Stored):
    name: str
    realizer: str = ""  # if it is one of headgen's
    how: str = ""  # its settings, or where its headlines came from
    seconds: float | None = None  # mean processor time for an article
    rouge: list[float | None]  # by article; None where there is no reference to score against


class Labelled(Contestant):
    labels: list[Annotated[str, Field(pattern="^[01]{3}$")]]  # by article

    def passes(self, share: str) -> Array:
        """(articles,): 100 for yes and 0 for no."""
        answers = np.array([[digit == "1" for digit in label] for label in self.labels])
        if share == PRINTABLE:
            return np.asarray(100.0 * answers.all(axis=1))
        return np.asarray(100.0 * answers[:, list(QUESTIONS).index(share)])

    def share(self, share: str = PRINTABLE) -> Estimate:
        return statistics.percentage(int(np.count_nonzero(self.passes(share))), len(self.labels))

    def against(self, other: "Labelled") -> Comparison:
        """In the share of printable headlines."""
        return statistics.paired(self.passes(PRINTABLE) - other.passes(PRINTABLE))

    @property
    def mean_rouge(self) -> float:
        known = [score for score in self.rouge if score is not None]
        return sum(known) / len(known) if known else float("nan")


class Reading(Stored):
    format: Literal["headgen reading"] = "headgen reading"
    version: Literal[1] = 1
    corpus: str
    labelled_by: Literal["model", "people"]
    ids: list[str]
    systems: list[Labelled]

    @property
    def ranked(self) -> list[Labelled]:
        """The most often printable first."""
        return sorted(self.systems, key=lambda system: -system.passes(PRINTABLE).sum())

    def named(self, name: str) -> Labelled:
        return {system.name: system for system in self.systems}[name]

    def by(self, realizer: str) -> Labelled:
        return {system.realizer: system for system in self.systems}[realizer]

    @property
    def source(self) -> str:
        by = "Model-labelled" if self.labelled_by == "model" else "Labelled by people"
        return f"{by}, blind, on the same {len(self.ids):,} articles of {self.corpus}."


@cache
def shipped_reading() -> Reading:
    return Reading.model_validate_json(SHIPPED.read_bytes())
