"""A row of the table of selectors or of realizers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from headgen.core.params import Params

Result = TypeVar("Result")


@dataclass(frozen=True)
class Method(Generic[Result]):
    """A selector runs as `run(article, params, trace)` and gives a `Selection`.

    A realizer runs as `run(article, selection, limit, params, trace)` and gives a `Headline`.
    """

    label: str
    summary: str
    params: type[Params]
    run: Callable[..., Result]
    slow: bool = False  # the grid of pairings leaves it out until asked
