"""Another system's headlines, matched to the rows of a corpus."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from headgen.core.errors import HeadgenError
from headgen.corpus.columns import REFERENCES, TEXT, listed, named, plain_name
from headgen.corpus.output_file import OutputFile
from headgen.corpus.records import Row

_CHOOSE_HEADLINE = 'Keep only "id" and "headline", or choose the column with --outputs-column.'
_CHOOSE_ID = 'Name that column "id", or choose it with --outputs-id-column ("" for position).'


@dataclass(frozen=True)
class Matched:
    headlines: tuple[str, ...]  # in the corpus's order; empty where failed or missing
    missing: tuple[str, ...] = ()  # ids of the corpus that the file lacks
    unknown: tuple[str, ...] = ()  # ids of the file that the corpus lacks


def match_outputs(
    file: OutputFile, rows: Sequence[Row], column: str | None = None, id_column: str | None = None
) -> Matched:
    """Match by id, a repeated id in its order, or by position if `id_column` is "".

    A column that is None is recognised by its name, and refused if there is any doubt.
    """
    found = _find(file, column) if column else _headline_column(file)
    for record in file.records:
        if isinstance(record.fields.get(found), list | dict):
            fault = "has a headline that is not text. Correct it."
            raise HeadgenError(f"{file.name}: {record.where} {fault}")
    if not any(headlines := file.column(found)):
        raise HeadgenError(f'{file.name} has no "{found}" in any row. Check the file.')
    id_column = _id_column(file, found, rows) if id_column is None else id_column
    if id_column and any(ids := file.column(_find(file, id_column))):
        matched = _by_id(file.name, list(zip(ids, headlines, strict=True)), rows)
    else:
        matched = _by_position(file, headlines, rows)
    has_others = bool(set(file.names) - {found, id_column, "error"})
    may_be = {
        "articles": named([found], TEXT),
        "references": has_others and named([found], REFERENCES),
    }
    if not column and may_be.get(copy := copied(matched, rows)):
        raise HeadgenError(
            f'The column "{found}" of {file.name} holds the corpus\'s own {copy}. '
            + _CHOOSE_HEADLINE
        )
    return matched


def copied(matched: Matched, rows: Sequence[Row]) -> str:
    """What all the headlines repeat: "references", "articles" or ""."""
    pairs = [(h.split(), row) for h, row in zip(matched.headlines, rows, strict=True) if h]
    if pairs and all(words == row.text.split() for words, row in pairs):
        return "articles"
    repeats = [words in map(str.split, row.references) for words, row in pairs if row.references]
    return "references" if repeats and all(repeats) else ""


def _find(file: OutputFile, wanted: str) -> str:
    alike = [name for name in file.names if plain_name(name) == plain_name(wanted)]
    if not alike:
        raise HeadgenError(f'{file.name} has no "{wanted}": it has {listed(file.names)}.')
    return wanted if wanted in alike else alike[0]


def _headline_column(file: OutputFile) -> str:
    found = file.headline_columns()
    if len(found) == 1:
        return found[0]
    fault = (
        f"has several columns that may be the headlines: {listed(found)}"
        if found
        else f'has no "headline": it has {listed(file.names)}'
    )
    raise HeadgenError(f"{file.name} {fault}. {_CHOOSE_HEADLINE}")


def _id_column(file: OutputFile, column: str, rows: Sequence[Row]) -> str:
    """Position is trusted if nothing else could be an id, or the articles are there in order."""
    found = file.id_columns()
    if len(found) == 1:
        return found[0]
    others = [name for name in file.names if name not in (column, "error")]
    articles = [row.text.split() for row in rows]
    in_order = any(list(map(str.split, file.column(name))) == articles for name in others)
    if found or (others and not in_order):
        raise HeadgenError(
            f"{file.name} may have its ids in {listed(found or others)}. {_CHOOSE_ID}"
        )
    return ""


def _by_position(file: OutputFile, headlines: list[str], rows: Sequence[Row]) -> Matched:
    if file.is_plain:
        filled = list(filter(None, headlines))
        ids = {str(row.id) for row in rows}
        if all(re.split(r"[,;|]|[.:)] ", line)[0] in ids for line in filled):
            raise HeadgenError(
                f'The lines of {file.name} begin with ids. Make it a table of "id" and "headline".'
            )
        # An empty line is a failure, unless it is only spacing.
        if len(filled) == len(rows):
            headlines = filled
        elif not any(headlines[len(rows) :]):
            headlines = headlines[: len(rows)]
    if len(headlines) != len(rows):
        raise HeadgenError(
            f"{file.name} has no ids, and {len(headlines):,} headlines for {len(rows):,} articles. "
            'Give one for each article, or add an "id" to each.'
        )
    return Matched(tuple(headlines))


def _by_id(name: str, given: list[tuple[str, str]], rows: Sequence[Row]) -> Matched:
    wanted = Counter(str(row.id) for row in rows)
    alike = {_as_number(row_id): row_id for row_id in wanted}
    given = [(i if i in wanted else alike.get(_as_number(i), i), text) for i, text in given]
    by_id: dict[str, deque[str]] = defaultdict(deque)
    for row_id, headline in given:
        by_id[row_id].append(headline)
        if len(by_id[row_id]) > wanted[row_id] > 0:
            raise HeadgenError(f'{name} has too many headlines for "{row_id}". Keep one.')
    if wanted.keys().isdisjoint(by_id):
        raise HeadgenError(
            f'No id in {name} is in the corpus: its first is "{given[0][0]}", and the '
            f"corpus's is \"{next(iter(wanted), '')}\". Use the corpus's ids."
        )
    present = Counter(row_id for row_id, _ in given)
    return Matched(
        tuple(found.popleft() if (found := by_id[str(row.id)]) else "" for row in rows),
        tuple((wanted - present).elements()),
        tuple(present - wanted),
    )


def _as_number(row_id: str) -> str:
    """A spreadsheet writes the id 007 as 7, and pandas may write 7.0."""
    number = re.fullmatch(r"(\d+)(?:\.0)?", row_id)
    return number[1].lstrip("0") or "0" if number else row_id
