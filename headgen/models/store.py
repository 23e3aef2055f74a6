"""Prepared models in the user's cache. Each is made once, and loaded once for all threads."""

import hashlib
import shutil
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from headgen.core.errors import HeadgenError
from headgen.models import hub
from headgen.models.cache import Progress, cache_folder, progress_bar
from headgen.models.catalogue import BASES, JUDGE, WRITER, Base, download_size
from headgen.models.folders import make_once
from headgen.models.judge import JudgeModel
from headgen.models.writer import WriterModel

Model = TypeVar("Model")

_LAYOUT = 1  # of the prepared files; another makes them anew
_loaded: dict[Path, Any] = {}
_loading: dict[Path, threading.Lock] = defaultdict(threading.Lock)


def writer_model(base: Base = WRITER) -> WriterModel:
    return _load(base, WriterModel)


def judge_model(base: Base = JUDGE) -> JudgeModel:
    return _load(base, JudgeModel)


def is_prepared(bases: Sequence[Base] = BASES) -> bool:
    return all(folder_of(base).is_dir() for base in bases)


def folder_of(base: Base) -> Path:
    return cache_folder() / "models" / f"{base.adapter.stem}-{_fingerprint(base)}"


def prepare(
    bases: Sequence[Base] = BASES, source: Path | None = None, progress: Progress | None = None
) -> None:
    """Fetch and convert what is missing, from the hub or from the folder `source`."""
    missing = [base for base in bases if not is_prepared([base])]
    if not missing:
        return
    total, done = download_size(missing), 0
    with nullcontext(progress) if progress else progress_bar() as report:

        def received(count: int) -> None:
            nonlocal done
            done += count
            report(min(done / total, 0.99), f"Fetching the models, once ({total / 1e9:.1f} GB)")

        for count, base in enumerate(missing, 1):
            received(0)
            files = hub.from_folder(base, source) if source else hub.from_hub(base, received)
            done = download_size(missing[:count])
            report(min(done / total, 0.99), f"Preparing the {base.name}, once")
            _convert(base, files)
        report(1.0, "The models are ready")


@cache
def _fingerprint(base: Base) -> str:
    made_from = f"{_LAYOUT} {base.revision} ".encode() + base.adapter.read_bytes()
    return hashlib.sha256(made_from).hexdigest()[:12]


def _convert(base: Base, files: Path) -> None:
    from headgen.models.export import export

    folder = folder_of(base)
    try:
        make_once(folder, partial(export, base, files))
    except OSError as error:
        raise HeadgenError(
            f"Cannot store the {base.name} in {folder.parent}: {error.strerror}. "
            "Set HEADGEN_CACHE_DIR to a folder that you can write to, with 2 GB free."
        ) from error


def _load(base: Base, load: Callable[[Path], Model]) -> Model:
    folder = folder_of(base)
    with _loading[folder]:
        if folder not in _loaded:
            prepare([base])
            try:
                _loaded[folder] = load(folder)
            except (ImportError, MemoryError):
                raise
            except Exception:  # a damaged file; each library has errors of its own for one
                shutil.rmtree(folder, ignore_errors=True)
                prepare([base])
                _loaded[folder] = load(folder)
    model: Model = _loaded[folder]
    return model
