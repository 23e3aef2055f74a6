"""Which columns hold the article, its references and its id."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from headgen.corpus.records import Record, Row
from headgen.errors import HeadgenError

# Patterns for a name without capitals, spaces or punctuation. The first that matches wins.
TEXT = (r"text\d?", r"(article|document|story|body|full|news)(text|body)?|content")
REFERENCES = (r"(ref|reference|gold)(headline)?s?\d*", r"headlines?\d*", r"title", r"summary\d*")
ID = (r"id", r"(article|doc|document|story)id|docno")


@dataclass(frozen=True)
class Columns:
    """Names of columns. Those left as None are recognised by their names; "" and () mean none."""

    text: str | None = None
    references: tuple[str, ...] | None = None
    id: str | None = None


def named(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    """The names that match the first pattern that any matches."""
    matches = ([name for name in names if re.fullmatch(p, _plain(name))] for p in patterns)
    return next(filter(None, matches), [])


def recognised(names: Sequence[str]) -> int:
    """How many of text, references and id these names seem to offer."""
    return sum(bool(named(names, patterns)) for patterns in (TEXT, REFERENCES, ID))


def row_of(record: Record, number: int, columns: Columns) -> Row:
    """A table that lacks a column is refused whole; a line of JSON only fails itself."""
    fields = record.fields
    row_id, error = number, record.error
    if fields:
        try:
            text, references, id_column = _resolve(tuple(fields), columns, record.in_table)
        except HeadgenError as fault:
            if record.in_table:
                raise HeadgenError(f"The table {fault}") from None
            text, references, id_column = "", (), next(iter(named(list(fields), ID)), "")
            error = error or str(fault)
        if fields.get(id_column) not in (None, ""):
            row_id = fields[id_column]
        if not error and not (isinstance(fields[text], str) and fields[text].strip()):
            error = f'has no article in "{text}". Give the article there, as text.'
    if error or not fields:
        error = error or 'has no "text". Put the article under that key.'
        return Row(row_id, error=f"{record.where} {error}", fields=fields)
    given = (_references(fields.get(name), record.in_table) for name in references)
    return Row(row_id, fields[text], tuple(r for some in given for r in some), fields=fields)


@lru_cache(maxsize=32)
def _resolve(
    names: tuple[str, ...], columns: Columns, in_table: bool
) -> tuple[str, tuple[str, ...], str]:
    def find(wanted: str, required: bool = in_table) -> str:
        found = [wanted] if wanted in names else [n for n in names if _plain(n) == _plain(wanted)]
        if required and not found:
            raise HeadgenError(f'has no "{wanted}". Choose among its columns: {_listed(names)}.')
        return found[0] if found else wanted

    texts = [find(columns.text, required=True)] if columns.text else named(names, TEXT)
    if len(texts) != 1:
        cause = "several columns that may be the article" if texts else 'no "text"'
        raise HeadgenError(
            f'has {cause}: it has {_listed(texts or names)}. Name the article\'s column "text" '
            "and no other, or choose it with --text-column."
        )
    others = [name for name in names if name != texts[0]]
    references = named(others, REFERENCES) if columns.references is None else columns.references
    ids = named(others, ID) if columns.id is None else [columns.id]
    return texts[0], tuple(map(find, references)), find(ids[0]) if ids and ids[0] else ""


def _references(value: object, in_table: bool) -> list[str]:
    """A cell may hold a list, as pandas and JSON write one."""
    if in_table and re.fullmatch(r"\[(\s*['\"].*['\"]\s*)?\]", str(value), re.DOTALL):
        with suppress(ValueError, SyntaxError, TypeError), warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(str(value))
    given = value if isinstance(value, list) else [value]
    return [
        " ".join(r.split()) if in_table else r for r in given if isinstance(r, str) and r.strip()
    ]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f'"{name[:40]}"' for name in names[:20])
