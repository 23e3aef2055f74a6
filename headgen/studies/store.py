"""Studies in the database, and the keys that open them."""

import json
import secrets
import sqlite3
from dataclasses import asdict
from typing import NamedTuple

from headgen.core.errors import HeadgenError
from headgen.studies.database import transaction
from headgen.studies.study import Item, Story, Study

MAX_STUDIES = 200
MAX_BYTES = 20_000_000  # of one study

_NO_STUDY = "This link opens no study. It may be incomplete, or the study may have been deleted."


class Keys(NamedTuple):
    code: str  # lets anyone rate
    secret: str  # with the code, opens results, export and deletion


class Stored(NamedTuple):
    keys: Keys
    study: Study
    created: str  # in UTC
    closed: bool


def new_token() -> str:
    return secrets.token_hex(16)


def same_secret(given: str, kept: str) -> bool:
    """In a time that does not tell how much of it was right."""
    return secrets.compare_digest(given.encode(errors="replace"), kept.encode())


def create(study: Study) -> Keys:
    keys, content = Keys(secrets.token_hex(10), new_token()), json.dumps(asdict(study))
    if len(content) > MAX_BYTES:
        raise HeadgenError(f"This study is over {MAX_BYTES // 10**6} MB. Take fewer articles.")
    with transaction(write=True) as db:
        if db.execute("SELECT count(*) FROM studies").fetchone()[0] >= MAX_STUDIES:
            raise HeadgenError(f"There are already {MAX_STUDIES} studies here. Delete one first.")
        db.execute("INSERT INTO studies (code, secret, content) VALUES (?, ?, ?)", (*keys, content))
    return keys


def for_rater(code: str) -> tuple[Study, bool]:
    """The study, and whether it is closed."""
    with transaction() as db:
        stored = _read(db, code)
    return stored.study, stored.closed


def for_owner(keys: Keys) -> Stored:
    with transaction() as db:
        check_owner(db, keys)
        return _read(db, keys.code)


def all_keys() -> list[Keys]:
    """Oldest first. This is for the host's command line: no page may call it."""
    with transaction() as db:
        return [Keys(*row) for row in db.execute("SELECT code, secret FROM studies ORDER BY rowid")]


def set_closed(keys: Keys, closed: bool) -> None:
    with transaction(write=True) as db:
        check_owner(db, keys)
        db.execute("UPDATE studies SET closed = ? WHERE code = ?", (closed, keys.code))


def delete(keys: Keys) -> None:
    with transaction(write=True) as db:
        check_owner(db, keys)
        db.execute("DELETE FROM studies WHERE code = ?", (keys.code,))


def check_owner(db: sqlite3.Connection, keys: Keys) -> None:
    row = db.execute("SELECT secret FROM studies WHERE code = ?", (keys.code,)).fetchone()
    if row is None or not same_secret(keys.secret, row[0]):
        raise HeadgenError(_NO_STUDY)


def check_open(db: sqlite3.Connection, code: str) -> None:
    row = db.execute("SELECT closed FROM studies WHERE code = ?", (code,)).fetchone()
    if row is None or row[0]:
        raise HeadgenError("This study has closed, so that was not saved." if row else _NO_STUDY)


def _read(db: sqlite3.Connection, code: str) -> Stored:
    query = "SELECT secret, content, created, closed FROM studies WHERE code = ?"
    if (row := db.execute(query, (code,)).fetchone()) is None:
        raise HeadgenError(_NO_STUDY)
    secret, content, created, closed = row
    plain = json.loads(content)
    stories = [Story(**s | {"items": [Item(**i) for i in s["items"]]}) for s in plain["stories"]]
    return Stored(Keys(code, secret), Study(**plain | {"stories": stories}), created, bool(closed))
