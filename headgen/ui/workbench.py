"""One visitor's article and the work done on it, kept in their session and nowhere else."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, TypeVar

import streamlit as st

from headgen import pipeline
from headgen.article import Article
from headgen.checks import Finding, check
from headgen.errors import HeadgenError
from headgen.grid import Cell, run_grid, selection_key
from headgen.headline import Headline
from headgen.hindi.routes import TranslatedSelection
from headgen.samples import Sample, load_samples
from headgen.selectors.selection import Selection
from headgen.settings import Settings
from headgen.ui.draft import Draft

OWN = "own"  # the source that is the visitor's text; any other names a sample
MODEL_WRITTEN = "Model-written reference"
Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    article: Article
    settings: Settings
    selection: Selection
    headline: Headline

    @property
    def read(self) -> Article:
        """What the selector read: the article, or its translation."""
        selection = self.selection
        if isinstance(selection, TranslatedSelection):
            return selection.version.article
        return self.article


@dataclass(frozen=True)
class Brought:
    """An article that is no sample: the visitor's own, or one from a corpus."""

    text: str = ""
    reference: str = ""
    corpus_id: str = ""
    reference_label: str = "Your reference"


@dataclass
class Workbench:
    language: str = "en"  # of its samples
    source: str = ""
    own: Brought = field(default_factory=Brought)
    shelved: tuple[Brought, ...] = ()  # pasted articles that gave way to one from a corpus
    _put_back: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by text, as given
    _pinned: Work | None = None
    _drafts: dict[str, Draft] = field(default_factory=dict)  # by the text of their article
    _latest: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.source = self.source or next(iter(self.samples))

    @property
    def samples(self) -> Mapping[str, Sample]:
        return load_samples(self.language)

    @property
    def own_text(self) -> str:
        return self.own.text

    @property
    def own_reference(self) -> str:
        return self.own.reference

    @property
    def text(self) -> str:
        return self.own_text if self.source == OWN else self.samples[self.source].text

    @property
    def cleaned(self) -> Article:
        """The article with nothing put back."""
        return self._kept("article", self.text, lambda: Article(self.text))

    @property
    def article(self) -> Article:
        if not (keep := self.put_back):
            return self.cleaned
        return self._kept("put back", (self.text, keep), lambda: Article(self.text, keep))

    @property
    def put_back(self) -> tuple[str, ...]:
        return self._put_back.get(self.text, ())

    @put_back.setter
    def put_back(self, texts: tuple[str, ...]) -> None:
        self._put_back[self.text] = texts

    @property
    def reference(self) -> str:
        """The headline to compare with, or ""."""
        if self.source == OWN:
            return self.own_reference or self.cleaned.old_headline
        return self.samples[self.source].reference

    @property
    def reference_label(self) -> str:
        if self.source == OWN:
            return self.own.reference_label if self.own_reference else "Its old headline"
        return MODEL_WRITTEN

    @property
    def pinned(self) -> Work | None:
        """A pin shows only with the article that it was made on."""
        pin = self._pinned
        return pin if pin and pin.article.text == self.article.text else None

    @property
    def draft(self) -> Draft:
        """Each article has its own, which no change of settings touches."""
        return self._drafts.setdefault(self.cleaned.text, Draft(len(self._drafts)))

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
        self._take(Brought(text, " ".join(reference.split())))

    def bring(self, brought: Brought) -> None:
        """Show another article, and shelve the visitor's own so that it is not lost."""
        pasted = [self.own] if self.own_text and not self.own.corpus_id else []
        self._take(brought)
        self.shelved = tuple(one for one in (*self.shelved, *pasted) if one != brought)

    def _take(self, brought: Brought) -> None:
        article = self._kept("article", brought.text, lambda: Article(brought.text))
        if self.language == "hi" != article.language:
            raise HeadgenError("This page takes Hindi in Devanagari. Paste English in the Studio.")
        self.source, self.own = OWN, brought

    def work(self, settings: Settings, slot: str = "") -> Work:
        """Each stage runs again only if its own inputs have changed. Each slot keeps its own."""
        article = self.article
        selection = self._kept(
            f"selection{slot}",
            (article, selection_key(article, settings)),
            lambda: pipeline.select(article, settings, trace=True),
        )
        headline = self._kept(
            f"headline{slot}",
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


def workbench(language: str = "en") -> Workbench:
    """The Hindi page has one of its own, so that a visit there leaves the Studio's article."""
    key = "workbench" if language == "en" else f"workbench {language}"
    if key not in st.session_state:
        st.session_state[key] = Workbench(language)
    bench: Workbench = st.session_state[key]
    return bench
