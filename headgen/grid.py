"""Many pairings on one article. They share its analysis, and each selector runs once."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from headgen.article import Article
from headgen.core.errors import HeadgenError
from headgen.core.params import Params
from headgen.headline import Headline
from headgen.hindi.routes import reads_gloss
from headgen.pipeline import realize, select
from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS
from headgen.selectors.selection import Selection
from headgen.settings import Settings

Result = TypeVar("Result")


@dataclass(frozen=True)
class Cell:
    """A headline, or the `error` that says why there is none."""

    settings: Settings
    selection: Selection | None = None  # None if it was the selector that failed
    headline: Headline | None = None
    error: str = ""


def pairings(slow: bool = False) -> list[tuple[str, str]]:
    """Every (selector, realizer), a realizer at a time. Slow ones come last, and only if asked."""
    realizers = sorted(REALIZERS, key=lambda name: REALIZERS[name].slow)
    every = [(selector, realizer) for realizer in realizers for selector in SELECTORS]
    return [(s, r) for s, r in every if slow or not (SELECTORS[s].slow or REALIZERS[r].slow)]


def run_grid(
    article: Article,
    grid: Iterable[Settings] | None = None,
    timed: Callable[[object, Callable[[Article], Any]], Any] | None = None,
) -> Iterator[Cell]:
    """Stream a cell for each of the settings, in order; by default, for each of `pairings()`.

    `timed(key, stage)` calls each stage on the article: a selector under its `selection_key`,
    a realizer under its settings.
    """
    timed = timed or (lambda _, stage: stage(article))
    selections: dict[object, tuple[Selection | None, str]] = {}
    for settings in (Settings.of(*pair) for pair in pairings()) if grid is None else grid:
        key = selection_key(article, settings)
        if key not in selections:
            selections[key] = attempt(partial(timed, key, partial(select, settings=settings)))
        selection, error = selections[key]
        headline = None
        if selection is not None:
            stage = partial(realize, selection=selection, settings=settings)
            headline, error = attempt(partial(timed, settings, stage))
        yield Cell(settings, selection, headline, error)


class SelectionKey(NamedTuple):
    """Settings with the same key share one selection."""

    selector: str
    params: Params
    reads: str  # of a Hindi article: "gloss", or the translator's name


def selection_key(article: Article, settings: Settings) -> SelectionKey:
    is_gloss = article.language == "hi" and reads_gloss(settings)
    reads = "gloss" if is_gloss else settings.translator
    return SelectionKey(settings.selector, settings.selector_params, reads)


def attempt(stage: Callable[[], Result]) -> tuple[Result | None, str]:
    """The stage's result, or None and the reason."""
    try:
        return stage(), ""
    except HeadgenError as refusal:
        return None, str(refusal)
    except Exception as fault:  # one cell must not cost the others
        return None, f"headgen failed on this article: {fault!r}. Please report it."
