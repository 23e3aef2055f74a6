"""Write a file so that a failure leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copymode
from typing import TextIO

from headgen.core.errors import HeadgenError


@contextmanager
def replacing(out: Path) -> Iterator[TextIO]:
    """Write beside `out` and rename at the end. A pipe or device is written to directly."""
    direct = out.exists() and not out.is_file()
    target = out.resolve()
    draft = out if direct else target.with_name(f"{target.name}.{os.getpid()}.partial")
    if target.is_file() and not os.access(target, os.W_OK):  # a rename would not ask
        raise HeadgenError(f"{out} is read-only. Choose another path.")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            if target.is_file():
                copymode(target, draft)
            yield file
        if not direct:
            draft.replace(target)
    except OSError as error:
        raise HeadgenError(f"Cannot write {out}: {error.strerror}. Choose another path.") from error
    finally:
        if not direct and draft.exists():
            draft.unlink()
