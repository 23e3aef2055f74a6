"""One visitor's article and the work done on it, kept in their session and nowhere else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, TypeVar

import streamlit as st

from headgen import pipeline
from headgen.article import Article
from headgen.checks import Finding, check
from headgen.grid import Cell, run_grid
from headgen.headline import Headline
from headgen.samples import load_samples
from headgen.selectors.selection import Selection
from headgen.settings import Settings
from headgen.ui.draft import Draft

OWN = "own"  # the source that is the visitor's text; any other names a sample
Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    article: Article
    settings: Settings
    selection: Selection
    headline: Headline


@dataclass
class Workbench:
    source: str = field(default_factory=lambda: next(iter(load_samples())))
    own_text: str = ""
    own_reference: str = ""
    _pinned: Work | None = None
    _drafts: dict[str, Draft] = field(default_factory=dict)  # by the text of their article
    _latest: dict[str, tuple[object, Any]] = field(default_factory=dict)

    @property
    def article(self) -> Article:
        text = self.own_text if self.source == OWN else load_samples()[self.source].text
        return self._kept("article", text, lambda: Article(text))

    @property
    def reference(self) -> str:
        """The headline to compare with, or ""."""
        return self.own_reference if self.source == OWN else load_samples()[self.source].reference

    @property
    def reference_label(self) -> str:
        return "Your reference" if self.source == OWN else "Model-written reference"

    @property
    def pinned(self) -> Work | None:
        """A pin shows only with the article that it was made on."""
        pin = self._pinned
        return pin if pin and pin.article.text == self.article.text else None

    @property
    def draft(self) -> Draft:
        """Each article has its own, which no change of settings touches."""
        return self._drafts.setdefault(self.article.text, Draft(len(self._drafts)))

    @property
    def has_edits(self) -> bool:
        return any(draft.text for draft in self._drafts.values())

    @property
    def own_edit(self) -> str:
        """The edit that goes with the visitor's article, whichever article is in view."""
        draft = self._drafts.get(Article(self.own_text).text) if self.own_text else None
        return (draft and draft.text) or ""

    def findings(self, headline: Headline | str) -> tuple[Finding, ...]:
        """A `Headline` tells the checks which of its words only name a topic."""
        article = self.article
        checked = self._kept("checks", article, lambda: lru_cache(256)(partial(check, article)))
        if isinstance(headline, Headline):
            return checked(Headline(headline.pieces))
        return checked(" ".join(headline.split())) if headline.strip() else ()

    def pin(self, work: Work | None) -> None:
        self._pinned = work

    def use_own(self, text: str, reference: str = "") -> None:
        """Raises, and changes nothing, if the text is no article."""
        self._kept("article", text, lambda: Article(text))
        self.source, self.own_text, self.own_reference = OWN, text, " ".join(reference.split())

    def work(self, settings: Settings) -> Work:
        """Each stage runs again only if its own inputs have changed."""
        article = self.article
        selection = self._kept(
            "selection",
            (article, settings.selector, settings.selector_params),
            lambda: pipeline.select(article, settings, trace=True),
        )
        headline = self._kept(
            "headline",
            (article, settings),
            lambda: pipeline.realize(article, selection, settings, trace=True),
        )
        return Work(article, settings, selection, headline)

    def cells(self, grid: Sequence[Settings]) -> Iterator[list[Cell]]:
        """The cells that are ready: at once those kept from the last grid, then one more a time."""
        article = self.article
        kept: dict[Settings, Cell] = self._kept("cells", article, dict)
        for outdated in kept.keys() - set(grid):
            del kept[outdated]
        yield list(kept.values())
        for cell in run_grid(article, [settings for settings in grid if settings not in kept]):
            kept[cell.settings] = cell
            yield list(kept.values())

    def _kept(self, stage: str, inputs: object, compute: Callable[[], Result]) -> Result:
        if stage not in self._latest or self._latest[stage][0] != inputs:
            self._latest[stage] = (inputs, compute())
        result: Result = self._latest[stage][1]
        return result


def workbench() -> Workbench:
    if "workbench" not in st.session_state:
        st.session_state["workbench"] = Workbench()
    bench: Workbench = st.session_state["workbench"]
    return bench
