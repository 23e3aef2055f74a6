"""What is worked out for an article after a run: its opening, and the checks that are missing."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field
from functools import partial
from textwrap import shorten

from headgen.article import Article
from headgen.corpus import Row
from headgen.evaluation.checking import Check, checked
from headgen.grid import attempt

_OPENING = 260  # characters


@dataclass(frozen=True)
class Notes:
    opening: str = ""  # of the story itself, without its dateline, byline or markup
    # By headline: other systems', and those of a run that was saved without its checks.
    checks: dict[str, Check | None] = field(default_factory=dict)


def notes_on(row: Row, headlines: Iterable[str], known: Notes | None) -> Notes:
    new = set(headlines) - (known.checks.keys() if known else set())
    if known and not new:
        return known
    article, _ = attempt(partial(Article, row.text))
    # One at a time, since a headline that is refused must not cost the others their checks.
    checks = {one: checked(article, [" ".join(one.split())])[0] if article else None for one in new}
    text = (article or row).text[: 4 * _OPENING]
    return Notes(shorten(text, _OPENING, placeholder="…"), (known or Notes()).checks | checks)


def to_json(notes: Sequence[Notes]) -> str:
    return json.dumps(list(map(astuple, notes)))


def from_json(text: str) -> list[Notes]:
    return [
        Notes(opening, {one: held and Check(*map(tuple, held)) for one, held in checks.items()})
        for opening, checks in json.loads(text)
    ]
