"""A base's own files, from the Hugging Face hub or from a folder, checked against their hashes."""

import hashlib
import io
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from headgen.core.errors import HeadgenError
from headgen.models.catalogue import WEIGHTS, Base

_TRIES = 3
_PAUSE = 2.0  # seconds between tries
_BUSY = 500  # from this status up, the hub may answer if it is asked again


class _Damaged(Exception):
    pass


def from_hub(base: Base, received: Callable[[int], None] = lambda _: None) -> Path:
    """The folder in the hub's cache. `received` is told each further number of bytes."""
    paths = [_fetch(base, *file, received) for file in base.files]
    return paths[0].parent


def from_folder(base: Base, folder: Path) -> Path:
    """The base's files, wherever they lie under `folder`."""
    for weights in sorted(folder.rglob(WEIGHTS)):
        if all(_is_whole(weights.parent / name, size, digest) for name, size, digest in base.files):
            return weights.parent
    wanted = " and ".join(name for name, _, _ in base.files)
    raise HeadgenError(
        f"No folder under {folder} has {wanted} of {base.repository} at revision "
        f"{base.revision}, undamaged."
    )


def _fetch(base: Base, name: str, size: int, digest: str, received: Callable[[int], None]) -> Path:
    """The hub's client has the time-outs, and resumes a transfer that breaks off."""
    from huggingface_hub import hf_hub_download

    fault: Exception | None = None
    for _ in range(_TRIES):
        try:
            path = hf_hub_download(
                base.repository,
                name,
                revision=base.revision,
                force_download=isinstance(fault, _Damaged),
                tqdm_class=_counter(received),
            )
            if not _is_whole(Path(path), size, digest):
                raise _Damaged("the file came damaged")
            return Path(path)
        except HeadgenError:  # raised by `received`, to stop
            raise
        except Exception as error:  # the client passes on those of several libraries
            fault = error
            if not _may_pass(error):
                break
            time.sleep(_PAUSE)
    cause = " ".join(str(fault).split())[:160].rstrip(".")
    raise HeadgenError(
        f"Could not fetch {base.repository} ({cause}). Connect to the internet and run "
        "`headgen fetch`, or bring its files by hand and run `headgen fetch --from FOLDER`."
    ) from fault


def _may_pass(error: Exception) -> bool:
    status = getattr(getattr(error, "response", None), "status_code", 0)
    return isinstance(error, _Damaged) or status >= _BUSY


def _is_whole(path: Path, size: int, digest: str) -> bool:
    if not path.is_file() or path.stat().st_size != size:
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == digest


def _counter(received: Callable[[int], None]) -> Any:
    from tqdm import tqdm

    class Counter(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), file=io.StringIO())

        def update(self, n: float = 1) -> None:
            received(int(n))

    return Counter
