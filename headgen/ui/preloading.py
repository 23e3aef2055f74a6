"""Load what the other pages need while the server's first visitor reads their first headline."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module
from threading import Lock

from headgen.article import Article
from headgen.article.spacy_pipeline import load_pipeline
from headgen.article.versions import gloss_version
from headgen.grid import pairings
from headgen.realizers import is_at_hand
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
        background.submit(_prepare_compare)
        background.submit(_load_lexicon)
        background.submit(_prepare_tour)
        background.shutdown(wait=False)


def wait_for_imports() -> None:
    """Two threads that import SciPy by different ways can each find the other's half done."""
    wait(_imports)


def _import_libraries() -> None:
    for name in _LIBRARIES:
        import_module(name)


def _prepare_compare() -> None:
    """Write the cells of Compare's opening sample, which also loads each method's tables."""
    grid = [Settings.of(*pair) for pair in pairings() if is_at_hand(pair[1])]
    list(Workbench(source=TELLING_SAMPLE).cells(grid))


def _load_lexicon() -> None:
    """Not the Hindi models: they would take 600 MB in a server that may never see Hindi."""
    gloss_version(Article(next(iter(load_samples("hi").values())).text))


def _prepare_tour() -> None:
    from headgen.ui.tour.faults import from_samples

    from_samples()
