"""Load what the other pages need while the server's first visitor reads their first headline."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module
from threading import Lock

from headgen.article import Article
from headgen.article.spacy_pipeline import load_pipeline
from headgen.figures.line_up import realizers_beside
from headgen.grid import pairings, run_grid
from headgen.realizers import DEFAULT_REALIZER, is_at_hand
from headgen.samples import TELLING_SAMPLE, load_samples
from headgen.settings import Settings
from headgen.ui.workbench import Workbench

_LIBRARIES = ("gensim.models", "rouge_score.rouge_scorer")
_STARTING = Lock()
_imports: list[Future[None]] = []


def start() -> None:
    """Once, and only after a page has loaded spaCy. A fault here is met again by its own page."""
    with _STARTING:
        if _imports or not load_pipeline.cache_info().currsize:
            return
        background = ThreadPoolExecutor(1, "preloading")
        _imports.append(background.submit(_import_libraries))
        background.submit(_load_tables, "en")
        background.submit(_load_tables, "hi")
        background.submit(_prepare_tour)
        background.submit(_prepare_compare)
        background.shutdown(wait=False)


def wait_for_imports() -> None:
    """Two threads that import SciPy by different ways can each find the other's half done."""
    wait(_imports)


def _import_libraries() -> None:
    for name in _LIBRARIES:
        import_module(name)


def _load_tables(language: str) -> None:
    """A method loads its tables on first use."""
    article = Article(next(iter(load_samples(language).values())).text)
    grid = [Settings.of(realizer=name) for name in realizers_beside(DEFAULT_REALIZER)]
    list(run_grid(article, grid))


def _prepare_compare() -> None:
    grid = [Settings.of(*pair) for pair in pairings() if is_at_hand(pair[1])]
    list(Workbench(source=TELLING_SAMPLE).cells(grid))


def _prepare_tour() -> None:
    from headgen.ui.tour.faults import from_samples

    from_samples()
