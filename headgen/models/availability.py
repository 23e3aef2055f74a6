"""Whether the models can be had by a caller who can do without them."""

from collections.abc import Sequence
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.models.cache import cache_folder
from headgen.models.catalogue import BASES, Base
from headgen.models.store import is_prepared, prepare

_DECLINED = "The models' download was declined. To get them, run `headgen fetch`."
_failures: dict[Path, str] = {}  # by cache; a process does not wait on a dead network twice


def why_missing(bases: Sequence[Base] = BASES) -> str:
    """Fetch them unless that was declined or has failed. Give "" if they are ready."""
    if is_prepared(bases):
        return ""
    if is_declined():
        return _DECLINED
    if cache_folder() not in _failures:
        try:
            prepare(bases)
        except HeadgenError as error:
            _failures[cache_folder()] = str(error)
    return _failures.get(cache_folder(), "")


def is_declined() -> bool:
    return _marker().exists()


def set_declined(declined: bool) -> None:
    """It holds for every later run with this cache."""
    try:
        if declined:
            _marker().parent.mkdir(parents=True, exist_ok=True)
            _marker().touch()
        else:
            _marker().unlink(missing_ok=True)
    except OSError as error:
        raise HeadgenError(f"Cannot write to {cache_folder()}: {error.strerror}.") from error


def _marker() -> Path:
    return cache_folder() / "models" / "declined"
