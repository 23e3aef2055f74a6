"""Share work among processes that do not outlive the one that started them."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from threading import Thread
from typing import TypeVar

from headgen.core.errors import HeadgenError

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Item], Result], items: Iterable[Item], workers: int, batch: int | str = "auto"
) -> Iterator[Result]:
    """Stream the results in order. One worker is this process itself."""
    from joblib import Parallel, delayed

    parallel = Parallel(
        workers,
        return_as="generator",
        batch_size=batch,
        initializer=_follow,
        initargs=[os.getpid()],
    )
    try:
        yield from parallel(map(delayed(work), items))
    except BrokenExecutor as error:
        raise HeadgenError(
            "A worker process was killed, perhaps for want of memory. "
            "Run it again; on the command line, fewer --jobs need less."
        ) from error


def child_environment() -> dict[str, str]:
    """Lets a child Python import headgen, which may lie beside the dashboard's script."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def _follow(parent: int) -> None:
    """A killed parent cannot stop its workers, so each watches for being orphaned."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":  # Windows gives an orphan no new parent
        Thread(target=watch, daemon=True).start()
