"""Take ratings in from a table: all of them or none, and none twice."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import nan
from pathlib import Path
from typing import NamedTuple

from headgen.core.errors import HeadgenError
from headgen.corpus.columns import named
from headgen.corpus.formats import read_records
from headgen.corpus.records import Record
from headgen.studies import raters, store
from headgen.studies.database import transaction
from headgen.studies.names import checked_name, name_key
from headgen.studies.study import Rater, Rating, Study, code_of

_REQUIRED = ("rater", "item", "question", "rating")


class Imported(NamedTuple):
    added: int
    known: int  # ratings that the study already had

    def __str__(self) -> str:
        return f"Ratings added: {self.added:,}. Already in the study: {self.known:,}."


def import_ratings(keys: store.Keys, path: Path) -> Imported:
    study = store.for_owner(keys).study
    try:
        given = list(_read(study, path))
        if not given:
            raise HeadgenError('it has no ratings. Fill in the column "rating".')
        return _merge(keys, study, given)
    except HeadgenError as refusal:
        raise HeadgenError(f"Nothing was imported from {path.name}: {refusal}") from refusal


def _read(study: Study, path: Path) -> Iterator[tuple[str, Rating]]:
    for record in read_records(path):
        if record.error:
            raise HeadgenError(f"{record.where} {record.error}")
        cells = {name: _cell(record, name) for name in (*_REQUIRED, "raterid")}
        if cells["rating"]:
            try:
                yield record.where, _rating(study, cells)
            except HeadgenError as refusal:
                raise HeadgenError(f"{record.where}: {refusal}") from refusal


def _cell(record: Record, name: str) -> str:
    found = named(list(record.fields), [rf"{name}\d*"])
    if len(found) > 1 or (not found and name in _REQUIRED):
        raise HeadgenError(f'it needs one column "{name}", as in the study\'s own CSV files.')
    value = record.fields[found[0]] if found else None
    return "" if value is None else str(value).strip()


def _rating(study: Study, cells: dict[str, str]) -> Rating:
    code, question = cells["item"].lower(), cells["question"].lower()
    if code not in study.items:
        raise HeadgenError(f'"{code[:40]}" is not an item of this study.')
    if question not in (keys := [known.key for known in study.design.questions]):
        raise HeadgenError(f'"{question[:40]}" is not one of its questions: {", ".join(keys)}.')
    highest = study.highest(study.items[code][0])
    if (value := _number(cells["rating"])) not in range(1, highest + 1):
        raise HeadgenError(f'"{cells["rating"][:40]}" is not a whole number from 1 to {highest}.')
    name = checked_name(cells["rater"])
    rater_id = cells["raterid"].lower() or code_of("r", name_key(name))
    if not re.fullmatch(r"r[0-9a-f]{12}", rater_id):
        raise HeadgenError(f'"{rater_id[:40]}" is not a rater_id. Leave it empty for a new rater.')
    return Rating(Rater(rater_id, name), code, question, int(value))


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return nan


def _merge(keys: store.Keys, study: Study, given: list[tuple[str, Rating]]) -> Imported:
    with transaction(write=True) as db:
        store.check_owner(db, keys)
        ids = {name_key(rater.name): rater.id for rater in raters.tokens_in(db, keys.code)}
        held = {(r.rater.id, r.item, r.question): r.value for r in raters.ratings_in(db, keys.code)}
        before = len(held)
        for where, (rater, item, question, value) in given:
            key = name_key(rater.name)
            if key not in ids and rater.id not in ids.values():
                raters.add_rater(db, keys.code, rater, store.new_token())
                ids[key] = rater.id
            if ids.get(key) != rater.id:
                raise HeadgenError(
                    f'{where}: the name "{rater.name}" and the rater_id do not belong together. '
                    "For a rater of this study, give both as exported, in UTF-8. For someone "
                    "else, give a new name and no rater_id."
                )
            cell = rater.id, item, question
            if cell not in held:
                held[cell] = value
                db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", (keys.code, *cell, value))
            elif held[cell] != value:
                raise HeadgenError(
                    f'{where}: "{rater.name}" has already given this {held[cell]}, not {value}. '
                    "Correct or remove the row."
                )
        if study.design.ranks:
            _check_rankings(study, raters.ratings_in(db, keys.code))
    return Imported(len(held) - before, len(given) - len(held) + before)


def _check_rankings(study: Study, ratings: Iterable[Rating]) -> None:
    places: dict[tuple[str, str, int], set[int]] = defaultdict(set)
    for rating in ratings:
        story, _ = study.items[rating.item]
        places[rating.rater.name, story.id, len(story.items)].add(rating.value)
    for (name, story_id, count), used in places.items():
        if len(used) != count:
            raise HeadgenError(
                f'"{name}" must use each place from 1 to {count} once for article "{story_id}".'
            )
