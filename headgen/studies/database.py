"""The SQLite file: where it is, its schema, and transactions on it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from headgen.core.errors import HeadgenError

DATA_VARIABLE = "HEADGEN_DATA_DIR"
SCHEMA_VERSION = 1  # covers the JSON in studies.content too

_PATIENCE = 60  # seconds to wait for other writers
_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = EXTRA",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "secure_delete = ON",
)
_SCHEMA = (
    """CREATE TABLE studies (
    code TEXT PRIMARY KEY,
    secret TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    closed INTEGER NOT NULL DEFAULT 0,
    content TEXT NOT NULL
)""",
    """CREATE TABLE raters (
    study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    token TEXT NOT NULL,
    PRIMARY KEY (study, id),
    UNIQUE (study, name_key),
    UNIQUE (study, token)
)""",
    """CREATE TABLE ratings (
    study TEXT NOT NULL,
    rater TEXT NOT NULL,
    item TEXT NOT NULL,
    question TEXT NOT NULL,
    value INTEGER NOT NULL CHECK (value >= 1),
    PRIMARY KEY (study, rater, item, question),
    FOREIGN KEY (study, rater) REFERENCES raters ON DELETE CASCADE
) WITHOUT ROWID""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


def database_path() -> Path:
    from platformdirs import user_data_dir

    folder = os.environ.get(DATA_VARIABLE) or user_data_dir("headgen")
    return Path(folder).expanduser() / "studies.sqlite3"


@contextmanager
def transaction(write: bool = False) -> Iterator[sqlite3.Connection]:
    """All or nothing, and on disk once the block has ended. Reading creates no file."""
    path = database_path()
    try:
        if write and not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
        in_use = write or (path.exists() and path.stat().st_size)
        target = path if in_use else ":memory:"
        with closing(sqlite3.connect(target, _PATIENCE, isolation_level=None)) as db:
            for pragma in _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            _prepare(db)
            yield db
            db.execute("COMMIT")  # closing without it rolls back
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error  # raters see no path
        raise HeadgenError(
            f"The studies' database cannot be used ({cause}), so nothing was changed. Try again, "
            f"or check {path.name} in the host's data folder, which {DATA_VARIABLE} sets."
        ) from error


def _prepare(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise HeadgenError(
            f"The studies were saved by a newer headgen (schema {version}; this one reads "
            f"{SCHEMA_VERSION}). They are untouched. Upgrade headgen to open them."
        )
    if version < SCHEMA_VERSION:
        if db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's")
        for statement in _SCHEMA:
            db.execute(statement)
