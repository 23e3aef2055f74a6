"""Which columns hold the article, its references and its id."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from headgen.core.errors import HeadgenError
from headgen.corpus.records import Record, Row

# Patterns for a name without capitals, spaces or punctuation. The first that matches wins.
TEXT = (r"text\d?", r"(article|document|story|body|full|news)(text|body)?|content")
REFERENCES = (r"(ref|reference|gold)(headline)?s?\d*", r"headlines?\d*", r"title", r"summary\d*")
ID = (r"id", r"(article|doc|document|story)id|docno")
_PROSE = 8  # spaces, which no column's name has


@dataclass(frozen=True)
class Columns:
    """Names of columns. Those left as None are recognised by their names; "" and () mean none."""

    text: str | None = None
    references: tuple[str, ...] | None = None
    id: str | None = None


def named(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    """The names that match the first pattern that any matches."""
    matches = ([name for name in names if re.fullmatch(p, plain_name(name))] for p in patterns)
    return next(filter(None, matches), [])


def recognised(names: Sequence[str]) -> int:
    """How many of text, references and id these names seem to offer."""
    return sum(bool(named(names, patterns)) for patterns in (TEXT, REFERENCES, ID))


def row_of(record: Record, number: int, columns: Columns) -> Row:
    """A bad row keeps its id and references, so that it counts as a failure."""
    fields = record.fields
    found = _resolve(tuple(fields), columns)
    if record.in_table and (fault := found.text_fault or found.other_fault):
        raise HeadgenError(f"The table {fault}")  # where a line of JSON only fails itself
    text, error = fields.get(found.text), record.error or found.text_fault
    if not (isinstance(text, str) and text.strip()):
        error = error or f'has no article in "{found.text}". Give the article there, as text.'
    given = (_references(fields.get(name), record.in_table) for name in found.references)
    return Row(
        fields[found.id] if found.id and fields.get(found.id) not in (None, "") else number,
        "" if error else str(text),
        tuple(reference for some in given for reference in some),
        error and f"{record.where} {error}",
        fields,
    )


class _Found(NamedTuple):
    text: str
    references: list[str]
    id: str
    text_fault: str
    other_fault: str


@lru_cache(maxsize=32)
def _resolve(names: tuple[str, ...], columns: Columns) -> _Found:
    def find(wanted: str) -> str:
        alike = (name for name in names if plain_name(name) == plain_name(wanted))
        return wanted if wanted in names else next(alike, wanted)

    def lacking(wanted: Sequence[str]) -> str:
        missing = [name for name in wanted if name not in names]
        return f'has no "{missing[0]}": it has {listed(names)}.' if missing else ""

    texts = [find(columns.text)] if columns.text else named(names, TEXT) or ["text"]
    fault = lacking(texts)
    if len(texts) > 1:
        fault = f"has several columns that may be the article: {listed(texts)}."
    if fault and not columns.text and any(name.count(" ") >= _PROSE for name in names):
        fault = (
            'has prose where its header should be. Put a line such as "id,text" above the rows, '
            "or give a single story to `headgen generate`."
        )
    elif fault:
        fault += ' Name the article\'s column "text" and no other, or choose it with --text-column.'
    others = [name for name in names if name not in texts]
    wanted = named(others, REFERENCES) if columns.references is None else columns.references
    references = list(map(find, wanted))
    if columns.id is None:
        ids = named(others, ID)
    elif columns.id:
        ids = [find(columns.id)]
    else:
        ids = []
    return _Found(texts[0], references, next(iter(ids), ""), fault, lacking([*references, *ids]))


def _references(value: object, in_table: bool) -> list[str]:
    """A cell may hold a list, as pandas and JSON write one."""
    if in_table and re.fullmatch(r"\[(\s*['\"].*['\"]\s*)?\]", str(value), re.DOTALL):
        with suppress(ValueError, SyntaxError, TypeError), warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(str(value))
    given = value if isinstance(value, list) else [value]
    return [
        " ".join(r.split()) if in_table else r for r in given if isinstance(r, str) and r.strip()
    ]


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def listed(names: Sequence[str]) -> str:
    return ", ".join(f'"{name[:40]}"' for name in names[:20]) or "nothing"
