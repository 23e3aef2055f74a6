"""A study holds its articles, headlines and automatic scores as they were when it was made."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from headgen.studies.designs import DESIGNS, POINTS, Design

REFERENCE = "Reference"  # the system that stands for the corpus's own headlines


@dataclass(frozen=True)
class Item:
    """A distinct headline. It is rated once, and that counts for every system that wrote it."""

    code: str
    headline: str
    systems: list[str]
    scores: dict[str, float]  # by metric


@dataclass(frozen=True)
class Story:
    id: str
    text: str
    references: list[str]
    items: list[Item]  # a system that failed is in none


@dataclass(frozen=True)
class Study:
    title: str
    design_key: str
    corpus: str
    population: int  # articles that could have been drawn
    seed: int
    systems: dict[str, dict[str, object]]  # name -> settings
    stories: list[Story]

    @property
    def design(self) -> Design:
        return DESIGNS[self.design_key]

    @cached_property
    def asked(self) -> list[Story]:
        """The stories in which there is something to rate or to put in order."""
        return [story for story in self.stories if len(story.items) > self.design.ranks]

    @cached_property
    def items(self) -> dict[str, tuple[Story, Item]]:
        return {item.code: (story, item) for story in self.asked for item in story.items}

    def highest(self, story: Story) -> int:
        """Answers run from 1 to this."""
        return len(story.items) if self.design.ranks else POINTS


class Rater(NamedTuple):
    id: str  # in exports
    name: str


class Rating(NamedTuple):
    rater: Rater
    item: str
    question: str
    value: int


def code_of(letter: str, *parts: str) -> str:
    """The same on any computer. It opens with a letter, so that spreadsheets leave it alone."""
    return letter + sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:12]
