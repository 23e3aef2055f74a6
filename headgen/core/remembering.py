"""Remember work on an article for as long as the article lives, since visitors share a process."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

Owner = TypeVar("Owner")
Result = TypeVar("Result")


def remembered(work: Callable[[Owner], Result]) -> Callable[[Owner], Result]:
    """The result must not refer to the article or sentence, or neither is ever freed."""
    results: WeakKeyDictionary[Owner, Result] = WeakKeyDictionary()

    @wraps(work)
    def recalled(owner: Owner) -> Result:
        if owner not in results:
            results[owner] = work(owner)
        return results[owner]

    return recalled
