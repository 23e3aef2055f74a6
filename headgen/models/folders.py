"""Make a folder of the cache once, however many processes want it."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path


def make_once(
    folder: Path, make: Callable[[Path], None], is_made: Callable[[Path], bool] = Path.is_dir
) -> None:
    """One process at a time has `make` create a scratch folder; one rename makes it visible.

    A damaged folder, which fails `is_made`, is kept until its replacement is whole.
    """
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if is_made(folder):
            return
        prefix = f"{folder.name}.partial-"
        for abandoned in folder.parent.glob(prefix + "*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=prefix, dir=folder.parent) as scratch:
            make(out := Path(scratch, "model"))
            if folder.is_dir():
                folder.rename(Path(scratch, "damaged"))
            out.rename(folder)
