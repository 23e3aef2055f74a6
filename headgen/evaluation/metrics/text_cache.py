"""Caches of work on a text. They are emptied after scoring, since visitors share them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_SIZE = 256  # an article's references and headlines
_clearers: list[Callable[[], None]] = []


def text_cache(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    cached = lru_cache(_SIZE)(function)
    _clearers.append(cached.cache_clear)
    return cast(Callable[Arguments, Result], cached)


@contextmanager
def forgetting_texts() -> Iterator[None]:
    try:
        yield
    finally:
        for clear in _clearers:
            clear()
