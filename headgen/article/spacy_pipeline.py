"""Choose spaCy's English pipeline, and load it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from headgen.article.parsing.spacy_loading import load
from headgen.models.cache import Progress
from headgen.models.spacy_packages import ensure_package, installed_folder, read_package

if TYPE_CHECKING:
    from spacy.language import Language

DEFAULT_PIPELINE = "en_core_web_md"
_STAND_INS = ("en_core_web_lg", "en_core_web_sm", "en_core_web_trf")


@cache
def load_pipeline() -> "Language":
    return read_package(ensure_pipeline(), load)


@contextmanager
def one_thread() -> Iterator[None]:
    """A sentence's matrices are too small to share out, and idle BLAS threads burn a core."""
    with _thread_pools().limit(limits=1, user_api="blas"):
        yield


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def ensure_pipeline(progress: Progress | None = None) -> Path:
    """The folder of an installed English pipeline, or else of the default one in the cache."""
    installed = filter(None, map(installed_folder, (DEFAULT_PIPELINE, *_STAND_INS)))
    return next(installed, None) or ensure_package(DEFAULT_PIPELINE, progress)
