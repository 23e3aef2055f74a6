"""Find spaCy's English pipeline, fetch it once if there is none, and load it."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from headgen.article.spacy_loading import load
from headgen.errors import HeadgenError

if TYPE_CHECKING:
    from spacy.language import Language

Progress = Callable[[float, str], None]  # the share done, from 0 to 1, and what is being done
Loaded = TypeVar("Loaded")

DEFAULT_PIPELINE = "en_core_web_md"
_STAND_INS = ("en_core_web_lg", "en_core_web_sm", "en_core_web_trf")
_VERSION = "3.8"
_PATIENCE = (30.0, 60.0, 120.0)  # for each try, the seconds in which something must arrive
_PAUSE = 2.0  # seconds between tries


@cache
def load_pipeline() -> "Language":
    return read_package(ensure_pipeline(), load)


def read_package(folder: Path, read: Callable[[Path], Loaded]) -> Loaded:
    """`read(folder)`. A folder of the cache that cannot be read is fetched again, once."""
    name = folder.name.partition("-")[0]
    if folder.parent == cache_folder():
        with suppress(HeadgenError):
            return _read(folder, read)
        with _alone(name):
            with suppress(HeadgenError):  # another process may have mended it meanwhile
                return _read(folder, read)
            with progress_bar() as progress:
                _fetch(name, folder, progress)
    return _read(folder, read)


def _read(folder: Path, read: Callable[[Path], Loaded]) -> Loaded:
    try:
        return read(folder)
    except (ImportError, MemoryError):  # no fault of the files
        raise
    except Exception as error:  # each kind of file in a pipeline fails in its own way
        cause = " ".join(str(error).split())[:200]
        raise HeadgenError(f"Cannot load {folder} ({cause}). Remove it, and try again.") from error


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
    installed = filter(None, map(_installed, (DEFAULT_PIPELINE, *_STAND_INS)))
    return next(installed, None) or ensure_package(DEFAULT_PIPELINE, progress)


def ensure_package(name: str, progress: Progress | None = None) -> Path:
    """The folder of exactly this pipeline, for `spacy.load`. Progress goes to stderr by default."""
    if folder := _installed(name):
        return folder
    folder = cache_folder() / f"{name}-{_VERSION}"
    if not folder.is_dir():
        with nullcontext(progress) if progress else progress_bar() as report:
            report(0.0, f"Fetching spaCy's {name}, once")
            with _alone(name):
                if not folder.is_dir():
                    _fetch(name, folder, report)
            report(1.0, f"{name} is ready")
    return folder


def cache_folder() -> Path:
    from platformdirs import user_cache_dir

    return Path(os.environ.get("HEADGEN_CACHE_DIR") or user_cache_dir("headgen")).expanduser()


def _installed(name: str) -> Path | None:
    spec = find_spec(name)
    return _data_folder(Path(spec.origin).parent) if spec and spec.origin else None


def _data_folder(package: Path) -> Path | None:
    return next((config.parent for config in package.glob("*/config.cfg")), None)


@contextmanager
def _alone(name: str) -> Iterator[None]:
    """One process at a time writes a package to the cache."""
    from filelock import FileLock

    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / f"{name}.lock"):
            yield
    except OSError as error:
        raise HeadgenError(
            f"Cannot store {name} in {cache_folder()}: {error.strerror}. "
            "Set HEADGEN_CACHE_DIR to a folder that you can write to."
        ) from error


def _fetch(name: str, folder: Path, progress: Progress) -> None:
    """Each try downloads to a scratch folder; one rename makes the result visible."""
    prefix = f"{name}.partial-"
    for abandoned in folder.parent.glob(prefix + "*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    for tries, patience in enumerate(_PATIENCE, 1):
        with tempfile.TemporaryDirectory(prefix=prefix, dir=folder.parent) as scratch:
            try:
                fetched = _download(name, Path(scratch), patience, progress)
            except HeadgenError:
                if tries == len(_PATIENCE):
                    raise
                time.sleep(_PAUSE)
            else:
                if folder.exists():
                    folder.rename(Path(scratch, "damaged"))
                fetched.rename(folder)
                return


def _download(name: str, scratch: Path, patience: float, progress: Progress) -> Path:
    channel = os.environ.get("HEADGEN_CONDA_CHANNEL") or "conda-forge"
    script = Path(__file__).with_name("conda_download.py")
    command = [sys.executable, "-P", str(script), channel, f"spacy-model-{name} {_VERSION}.*"]
    command += [str(scratch), str(patience)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as child:
        cause, shown = "the download stopped", -1
        try:
            for line in child.stdout or ():
                if not line.replace(" ", "", 1).strip().isdigit():
                    cause = line.strip() or cause
                    continue
                done, total = map(int, line.split())
                if (percent := min(100 * done // total, 99)) > shown:
                    shown = percent
                    progress(percent / 100, f"Fetching spaCy's {name}, once ({total / 1e6:.0f} MB)")
        except BaseException:
            child.kill()
            raise
    folder = _data_folder(scratch / "site-packages" / name)
    if child.returncode or folder is None:
        raise HeadgenError(
            f"Could not fetch spaCy's {name} ({cause}). It is needed once: connect to the internet "
            "and try again, set HEADGEN_CONDA_CHANNEL to a mirror of conda-forge, or install the "
            f"{name} package yourself with pip."
        )
    return folder


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm

    with tqdm(total=1.0, bar_format="{desc} {percentage:3.0f}%|{bar}|") as bar:

        def report(share: float, message: str) -> None:
            bar.set_description_str(message, refresh=message != bar.desc)
            bar.update(share - bar.n)

        yield report
