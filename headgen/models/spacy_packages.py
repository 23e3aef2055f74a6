"""Find a spaCy pipeline's package, and fetch it once if it is not installed."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from headgen.core.errors import HeadgenError
from headgen.models.cache import Progress, cache_folder, progress_bar
from headgen.models.folders import make_once

Loaded = TypeVar("Loaded")

_VERSION = "3.8"
_PATIENCE = (30.0, 60.0, 120.0)  # for each try, the seconds in which something must arrive
_PAUSE = 2.0  # seconds between tries


def ensure_package(name: str, progress: Progress | None = None) -> Path:
    """The folder of exactly this pipeline, for `spacy.load`. Progress goes to stderr by default."""
    if folder := installed_folder(name):
        return folder
    folder = cache_folder() / f"{name}-{_VERSION}"
    if not folder.is_dir():
        with nullcontext(progress) if progress else progress_bar() as report:
            report(0.0, f"Fetching spaCy's {name}, once")
            _store(name, folder, partial(_fetch, name, report), Path.is_dir)
            report(1.0, f"{name} is ready")
    return folder


def read_package(folder: Path, read: Callable[[Path], Loaded]) -> Loaded:
    """`read(folder)`. A folder of the cache that cannot be read is fetched again, once."""
    name = folder.name.partition("-")[0]

    def is_readable(folder: Path) -> bool:  # another process may have mended it meanwhile
        with suppress(HeadgenError):
            _read(folder, read)
            return True
        return False

    def fetch_again(out: Path) -> None:
        with progress_bar() as progress:
            _fetch(name, progress, out)

    if folder.parent == cache_folder():
        with suppress(HeadgenError):
            return _read(folder, read)
        _store(name, folder, fetch_again, is_readable)
    return _read(folder, read)


def _read(folder: Path, read: Callable[[Path], Loaded]) -> Loaded:
    try:
        return read(folder)
    except (ImportError, MemoryError):  # no fault of the files
        raise
    except Exception as error:  # each kind of file in a pipeline fails in its own way
        cause = " ".join(str(error).split())[:200]
        raise HeadgenError(f"Cannot load {folder} ({cause}). Remove it, and try again.") from error


def installed_folder(name: str) -> Path | None:
    spec = find_spec(name)
    return _data_folder(Path(spec.origin).parent) if spec and spec.origin else None


def _data_folder(package: Path) -> Path | None:
    return next((config.parent for config in package.glob("*/config.cfg")), None)


def _store(
    name: str, folder: Path, fetch: Callable[[Path], None], is_made: Callable[[Path], bool]
) -> None:
    try:
        make_once(folder, fetch, is_made)
    except OSError as error:
        raise HeadgenError(
            f"Cannot store {name} in {cache_folder()}: {error.strerror}. "
            "Set HEADGEN_CACHE_DIR to a folder that you can write to."
        ) from error


def _fetch(name: str, progress: Progress, out: Path) -> None:
    """Each try downloads to a scratch folder of its own."""
    for tries, patience in enumerate(_PATIENCE, 1):
        with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
            try:
                fetched = _download(name, Path(scratch), patience, progress)
            except HeadgenError:
                if tries == len(_PATIENCE):
                    raise
                time.sleep(_PAUSE)
            else:
                fetched.rename(out)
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
