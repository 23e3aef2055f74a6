"""Time and memory."""

import statistics
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

import psutil

Clock = Callable[[], float]
CPU: Clock = time.process_time
WALL: Clock = time.perf_counter
Given = TypeVar("Given")


def milliseconds(work: Callable[[], object], clock: Clock = CPU) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def median(work: Callable[[Given], object], each: Iterable[Given], clock: Clock = CPU) -> float:
    """In milliseconds. The first only loads the models."""
    first, *rest = each
    work(first)
    times = []
    for given in rest:
        start = clock()
        work(given)
        times.append(1000 * (clock() - start))
    return statistics.median(times)


def megabytes(pid: int) -> float:
    """The resident memory of a process and all that it started."""
    parent, total = psutil.Process(pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6
