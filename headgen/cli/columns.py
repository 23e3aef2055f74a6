"""Options that say which columns of a corpus hold what."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from headgen.corpus import Columns


def with_columns(command: Callable[..., None]) -> Callable[..., None]:
    """Hand the command a `columns` argument."""

    @click.option("--text-column", metavar="NAME", help="Holds the article.")
    @click.option("--reference-column", metavar="NAME", multiple=True, help="Repeat for several.")
    @click.option("--id-column", metavar="NAME", help="Holds each row's id.")
    @wraps(command)
    def wrapped(
        text_column: str | None,
        reference_column: tuple[str, ...],
        id_column: str | None,
        **rest: Any,
    ) -> None:
        command(columns=Columns(text_column, reference_column or None, id_column), **rest)

    return wrapped
