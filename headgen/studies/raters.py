"""Raters and their ratings in the database. A rater is known by a token, never by name alone."""

import sqlite3
from collections.abc import Mapping

from headgen.core.errors import HeadgenError
from headgen.studies.database import transaction
from headgen.studies.names import checked_name, name_key
from headgen.studies.store import Keys, check_open, check_owner, new_token, same_secret
from headgen.studies.study import Rater, Rating, code_of
from headgen.studies.tasks import Cell, Task

MAX_RATERS = 500  # of one study


def join(code: str, name: str, token: str) -> Rater:
    """The token is drawn beforehand, so that a second click or tab finds the same rater."""
    with transaction(write=True) as db:
        check_open(db, code)
        if known := _holder(db, code, token):
            return known
        rater = Rater(code_of("r", new_token()), checked_name(name))
        if name_key(rater.name) in {name_key(other.name) for other in tokens_in(db, code)}:
            raise HeadgenError(
                "Someone already rates under that name. If it is not you, add an initial. If it "
                "is, use the browser that you began in, or ask the organiser for your own link."
            )
        add_rater(db, code, rater, token)
    return rater


def progress(code: str, token: str) -> tuple[Rater | None, set[Cell]]:
    """Who holds the token, and what they have answered."""
    with transaction() as db:
        rater = _holder(db, code, token)
        return rater, set(_answers(db, code, rater) if rater else ())


def save(code: str, token: str, task: Task, answers: Mapping[Cell, int | None]) -> bool:
    """Return once the answers are on disk. False if other answers came first: those are kept."""
    task.check(answers)
    with transaction(write=True) as db:
        check_open(db, code)
        if (rater := _holder(db, code, token)) is None:
            raise HeadgenError("You are no longer in this study, so that was not saved.")
        earlier = _answers(db, code, rater)
        if any(cell in earlier for cell in answers):
            return all(earlier.get(cell) == value for cell, value in answers.items())
        rows = [(code, rater.id, *cell, value) for cell, value in answers.items()]
        db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", rows)
    return True


def collected(keys: Keys) -> tuple[dict[Rater, str], list[Rating]]:
    """Every rater with their token, and every rating, as of one moment."""
    with transaction() as db:
        check_owner(db, keys)
        return tokens_in(db, keys.code), ratings_in(db, keys.code)


def remove(keys: Keys, rater: Rater) -> None:
    """Their ratings go with them."""
    with transaction(write=True) as db:
        check_owner(db, keys)
        db.execute("DELETE FROM raters WHERE study = ? AND id = ?", (keys.code, rater.id))


def add_rater(db: sqlite3.Connection, code: str, rater: Rater, token: str) -> None:
    (count,) = db.execute("SELECT count(*) FROM raters WHERE study = ?", (code,)).fetchone()
    if count >= MAX_RATERS:
        raise HeadgenError(f"A study takes at most {MAX_RATERS} raters.")
    row = code, *rater, name_key(rater.name), token
    db.execute("INSERT INTO raters VALUES (?, ?, ?, ?, ?)", row)


def tokens_in(db: sqlite3.Connection, code: str) -> dict[Rater, str]:
    rows = db.execute("SELECT id, name, token FROM raters WHERE study = ? ORDER BY rowid", (code,))
    return {Rater(rater_id, name): token for rater_id, name, token in rows}


def ratings_in(db: sqlite3.Connection, code: str) -> list[Rating]:
    by_id = {rater.id: rater for rater in tokens_in(db, code)}
    rows = db.execute("SELECT rater, item, question, value FROM ratings WHERE study = ?", (code,))
    return [Rating(by_id[rater_id], *rest) for rater_id, *rest in rows]


def _holder(db: sqlite3.Connection, code: str, token: str) -> Rater | None:
    holders = [rater for rater, kept in tokens_in(db, code).items() if same_secret(token, kept)]
    return holders[0] if holders else None


def _answers(db: sqlite3.Connection, code: str, rater: Rater) -> dict[Cell, int]:
    query = "SELECT item, question, value FROM ratings WHERE study = ? AND rater = ?"
    return {(item, key): value for item, key, value in db.execute(query, (code, rater.id))}
