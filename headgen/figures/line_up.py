"""Several realizers' headlines for one article, traced and checked, for the tour and the report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape

from headgen import pipeline
from headgen.article import Article
from headgen.checks import Finding, Review, review
from headgen.core.counting import counted
from headgen.core.limit import MAX_CHARS, MAX_WORDS, Limit
from headgen.figures.figure import Figure
from headgen.figures.findings import doubted
from headgen.figures.grid_table import badge
from headgen.figures.pairing import pairing_figures
from headgen.figures.svg import element
from headgen.grid import attempt, selection_key
from headgen.headline import Headline
from headgen.realizers import REALIZERS, is_at_hand
from headgen.selectors.selection import Selection
from headgen.settings import Settings


@dataclass(frozen=True)
class Entry:
    article: Article
    settings: Settings
    selection: Selection
    headline: Headline
    review: Review

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.review.findings

    @property
    def figures(self) -> tuple[Sequence[Figure], Sequence[Figure]]:
        """The selector's and the realizer's."""
        return pairing_figures(self.article, self.settings, self.selection, self.headline)

    @property
    def evidence(self) -> list[tuple[int, int]]:
        return [span for finding in self.findings for span in finding.evidence]


LineUp = dict[str, Entry | str]  # by realizer; text says why there is no headline


def realizers_beside(chosen: str) -> list[str]:
    """Every realizer that is at hand, but a slow one only if it is the one chosen."""
    wanted = [name for name, method in REALIZERS.items() if name == chosen or not method.slow]
    return list(filter(is_at_hand, wanted))


def bounds(limit: Limit) -> dict[str, int]:
    """Those that are in force, by unit."""
    words = {"word": limit.words} if limit.words < MAX_WORDS.high else {}
    return words if words and limit.chars == MAX_CHARS.high else {"character": limit.chars, **words}


def room(limit: Limit) -> str:
    return " and ".join(counted(bound, unit) for unit, bound in bounds(limit).items())


def write_entry(article: Article, settings: Settings, selection: Selection | None = None) -> Entry:
    selection = selection or pipeline.select(article, settings, trace=True)
    headline = pipeline.realize(article, selection, settings, trace=True)
    return Entry(article, settings, selection, headline, review(article, headline))


def line_up(article: Article, grid: Iterable[Settings]) -> LineUp:
    selections: dict[object, Selection] = {}
    entries: LineUp = {}
    for settings in grid:
        key = selection_key(article, settings)
        entry, error = attempt(partial(write_entry, article, settings, selections.get(key)))
        entries[settings.realizer] = entry or error
        if entry:
            selections[key] = entry.selection
    return entries


def line_up_table(entries: LineUp) -> str:
    """A row a realizer, with what the meaning checks doubt under its headline."""

    def cell(entry: Entry | str) -> str:
        if isinstance(entry, str):
            return element("small", escape(entry))
        doubts = (element("small", escape(finding.message)) for finding in entry.findings)
        return doubted(entry.headline.text, entry.findings) + "".join(doubts)

    rows = (element("th", badge(name)) + element("td", cell(e)) for name, e in entries.items())
    return element("table", "".join(element("tr", row) for row in rows), class_="hg-line-up")
