"""One visitor's article and the work done on it, kept in their session and nowhere else."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, TypeVar

import streamlit as st

from headgen import pipeline
from headgen.article import Article
from headgen.checks import Finding, Review, has_judge, review_all
from headgen.core.errors import HeadgenError
from headgen.evaluation import fiction
from headgen.figures.svg import shortened
from headgen.grid import Cell, run_grid, selection_key
from headgen.headline import Headline
from headgen.hindi.routes import STANDING_IN, TranslatedSelection, needs_model, without_model
from headgen.models.store import is_prepared
from headgen.samples import Sample, load_samples
from headgen.selectors.selection import Selection
from headgen.settings import Settings
from headgen.ui.draft import Draft

MAX_PASTED = 10
OLD_HEADLINE = "Its old headline"
_MOST_REVIEWS = 256
_VISITING = "visiting"  # the source of the one article from a corpus or a tour file
_OPENING = 40  # characters by which a pasted article is known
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
    """An article that is no sample: the visitor's own, or one from a corpus or a tour file."""

    text: str
    reference: str = ""
    corpus_id: str = ""
    prepared_as: str = ""

    @cached_property
    def opening(self) -> str:
        return shortened(" ".join(Article(self.text).text[: 2 * _OPENING].split()), _OPENING)


@dataclass
class Workbench:
    language: str = "en"  # of its samples
    source: str = ""  # the name of a sample, or a key of `brought`
    brought: dict[str, Brought] = field(default_factory=dict)  # oldest first
    has_picked: bool = False  # whether the visitor has chosen from the list of articles
    _pastes: int = 0
    _put_back: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by text, as given
    _set_aside: dict[str, tuple[str, ...]] = field(default_factory=dict)
    _pinned: Work | None = None
    _drafts: dict[str, Draft] = field(default_factory=dict)  # by the text of their article
    _latest: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.source = self.source or next(iter(self.samples))

    @property
    def samples(self) -> Mapping[str, Sample]:
        return load_samples(self.language)

    @property
    def pasted(self) -> dict[str, Brought]:
        return {source: one for source, one in self.brought.items() if source != _VISITING}

    @property
    def given(self) -> Brought | Sample:
        return self.brought.get(self.source) or self.samples[self.source]

    @property
    def text(self) -> str:
        return self.given.text

    @property
    def is_fictional(self) -> bool:
        return isinstance(self.given, Sample) or fiction.is_fictional(self.text)

    @property
    def cleaned(self) -> Article:
        """The article with nothing put back or set aside by hand."""
        return self._kept("article", self.text, lambda: Article(self.text))

    @property
    def article(self) -> Article:
        if not (aside := self.set_aside):
            return self._with_put_back
        inputs = (self.text, self.put_back, aside)
        return self._kept("set aside", inputs, lambda: Article(*inputs))

    @property
    def _with_put_back(self) -> Article:
        if not (keep := self.put_back):
            return self.cleaned
        return self._kept("put back", (self.text, keep), lambda: Article(self.text, keep))

    @property
    def paragraphs(self) -> tuple[str, ...]:
        """Those that can be set aside by hand."""
        return self._with_put_back.paragraphs

    @property
    def put_back(self) -> tuple[str, ...]:
        return self._put_back.get(self.text, ())

    @property
    def set_aside(self) -> tuple[str, ...]:
        return self._set_aside.get(self.text, ())

    def correct(self, put_back: Sequence[str], set_aside: Sequence[str]) -> None:
        """What is not in the article is forgotten, and so is a choice that leaves no story."""
        asides = {aside.text for aside in self.cleaned.set_aside}
        self._put_back[self.text] = tuple(text for text in put_back if text in asides)
        paragraphs = self.paragraphs
        self._set_aside[self.text] = tuple(text for text in set_aside if text in paragraphs)
        try:
            _ = self.article
        except HeadgenError:
            self._set_aside[self.text] = ()

    @property
    def reference(self) -> str:
        """The headline to compare with, or ""."""
        return self.given.reference or self.cleaned.old_headline

    @property
    def reference_label(self) -> str:
        given = self.given
        if isinstance(given, Sample) or fiction.is_model_written(given.reference):
            return "Model-written reference"
        if not given.reference:
            return OLD_HEADLINE
        return "The corpus's reference" if given.corpus_id else "Your reference"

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
        return any(draft.text or draft.others for draft in self._drafts.values())

    @property
    def is_untouched(self) -> bool:
        """Whether the visitor has done nothing with the sample that the dashboard opened on."""
        worked = self.has_picked or self.has_edits or self.pinned or self.put_back or self.set_aside
        return self.source == next(iter(self.samples)) and not worked

    def label(self, source: str) -> str:
        """Of a brought article. No two are alike, and amending one leaves its number."""
        one = self.brought[source]
        if source == _VISITING:
            return (
                f"Prepared: {one.prepared_as}"
                if one.prepared_as
                else f"From the corpus: {one.corpus_id}"
            )
        return f"Your article {source.split()[-1]}: {one.opening}"

    def reviews(self, headlines: Sequence[Headline | str]) -> list[Review]:
        """A `Headline` tells the checks which words only name a topic, and what the judge said."""
        kept: dict[Headline | str, Review] = self._kept("checks", (self.article, has_judge()), dict)
        if len(kept) > _MOST_REVIEWS:
            kept.clear()
        keys = [
            " ".join(one.split())
            if isinstance(one, str)
            else Headline(one.pieces, judgement=one.judgement)
            for one in headlines
        ]
        new = [key for key in dict.fromkeys(keys) if key not in kept]
        kept.update(zip(new, review_all(self.article, new), strict=True))
        return [kept[key] for key in keys]

    def findings(self, headline: Headline | str) -> tuple[Finding, ...]:
        return self.reviews([headline])[0].findings

    def pin(self, work: Work | None) -> None:
        self._pinned = work

    def paste(self, text: str, reference: str = "") -> None:
        """Add an article and show it. Raises, and changes nothing, if the text is no article."""
        self._check(text)
        new = Brought(text, " ".join(reference.split()))
        known = next((source for source, one in self.pasted.items() if one == new), "")
        self._pastes += not known
        self.source = known or f"pasted {self._pastes}"
        self.brought.pop(known, None)
        self.brought[self.source] = new
        for oldest in list(self.pasted)[:-MAX_PASTED]:
            dropped = self.brought.pop(oldest)
            if all(one.text != dropped.text for one in self.brought.values()):
                draft = self._drafts.get(Article(dropped.text).text, Draft(0))
                draft.discard()
                draft.write_others("")

    def amend(self, text: str, reference: str) -> None:
        """Change the pasted article in view. Its edit and its corrections stay with it."""
        draft, put_back, set_aside = self.draft, self.put_back, self.set_aside
        self._check(text)
        self.brought[self.source] = Brought(text, " ".join(reference.split()))
        self.correct(put_back, set_aside)
        self.draft.others = self.draft.others or draft.others
        if draft.text and draft is not self.draft:
            self.draft.take(draft.text)
            draft.discard()

    def bring(self, brought: Brought) -> None:
        """Show an article that is kept elsewhere. It takes the place of no pasted one."""
        self._check(brought.text)
        self.source, self.brought[_VISITING] = _VISITING, brought

    def _check(self, text: str) -> None:
        article = self._kept("article", text, lambda: Article(text))
        if self.language == "hi" != article.language:
            raise HeadgenError("This page takes Hindi in Devanagari. Paste English in the Studio.")

    def work(self, settings: Settings, slot: str = "") -> Work:
        """Each stage runs again only if its own inputs have changed. Each slot keeps its own."""
        article = self.article
        if article.language == "hi" and needs_model(settings) and not is_prepared():
            work = self.work(without_model(settings), slot)  # a page must not wait for the download
            return replace(work, headline=replace(work.headline, warnings=(STANDING_IN,)))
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
        """The cells that are ready: at once those kept from before, then one more a time."""
        article = self.article
        kept: dict[Settings, Cell] = self._kept("cells", article, dict)
        for outdated in kept.keys() - set(grid):
            del kept[outdated]
        is_as_shipped = self.source in self.samples and article is self.cleaned
        shared = _sample_cells(self.language, self.source) if is_as_shipped else {}

        def ready() -> list[Cell]:
            kept.update({settings: shared[settings] for settings in grid if settings in shared})
            return list(kept.values())

        yield ready()
        missing = (one for one in grid if one not in kept and one not in shared)
        for cell in run_grid(article, missing):
            settings = cell.settings
            kept[settings] = cell
            if cell.headline and settings == Settings.of(settings.selector, settings.realizer):
                shared[settings] = cell
            yield ready()

    def _kept(self, stage: str, inputs: object, compute: Callable[[], Result]) -> Result:
        if stage not in self._latest or self._latest[stage][0] != inputs:
            self._latest[stage] = (inputs, compute())
        result: Result = self._latest[stage][1]
        return result


@cache
def _sample_cells(language: str, name: str) -> dict[Settings, Cell]:
    """A sample's cells at the default settings. They hold nothing of any visitor's."""
    return {}


def workbench(language: str = "en") -> Workbench:
    """The Hindi page has one of its own, so that a visit there leaves the Studio's article."""
    key = "workbench" if language == "en" else f"workbench {language}"
    if key not in st.session_state:
        st.session_state[key] = Workbench(language)
    bench: Workbench = st.session_state[key]
    return bench


def workbenches() -> list[Workbench]:
    return [workbench(language) for language in ("en", "hi")]
