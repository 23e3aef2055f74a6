"""One visitor's article and the work done on it, kept in their session and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from headgen import pipeline
from headgen.article import Article
from headgen.headline import Headline
from headgen.samples import load_samples
from headgen.selectors.selection import Selection
from headgen.settings import Settings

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
    _latest: dict[str, tuple[object, Any]] = field(default_factory=dict)

    @property
    def article(self) -> Article:
        text = self.own_text if self.source == OWN else load_samples()[self.source].text
        return self._kept("article", text, lambda: Article(text))

    def use_own(self, text: str) -> None:
        """Raises, and changes nothing, if the text is no article."""
        self._kept("article", text, lambda: Article(text))
        self.source, self.own_text = OWN, text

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
