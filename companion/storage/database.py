"""The SQLite file: its schema, and every statement that is run on it."""

import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import astuple

from companion.contracts.archive import Saved

log = logging.getLogger(__name__)

FILE = "games.db"
VERSION = 1
OFFERED = 40  # unfinished games in the lobby
CHECKED_BYTES = 8_000_000  # some 40 games; checking more would slow every start
SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, header TEXT NOT NULL, seed INTEGER NOT NULL,
    started TEXT NOT NULL, status TEXT NOT NULL, summary TEXT NOT NULL, clock REAL NOT NULL,
    undos INTEGER NOT NULL, steps INTEGER NOT NULL,
    touched INTEGER NOT NULL  -- orders the open games, since a Pi's wall clock cannot
);
CREATE INDEX by_status ON games (status, touched);
CREATE TABLE entries (
    game INTEGER NOT NULL, n INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, n)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
COLUMNS = ", ".join(Saved.__struct_fields__)


class TooNew(Exception):
    """The file was written by a later version."""


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy, which may mend."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
    ) or isinstance(error, UnicodeDecodeError)


def connect(path: Path, options: str) -> sqlite3.Connection:
    db = sqlite3.connect(
        f"{path.absolute().as_uri()}?{options}", uri=True, check_same_thread=False, timeout=1
    )
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """Raises TooNew, or whatever SQLite makes of the file."""
    # SQLite must make an index for the log beside the file, unless told that nothing can change.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-shm").exists()
    db = connect(path, "immutable=1" if frozen else "mode=ro")
    try:
        if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise TooNew(f"{path.name} is from a newer Table Companion")
    except BaseException:
        db.close()
        raise
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    if not os.access(path.parent, os.W_OK):
        raise OSError("the data folder cannot be written to")
    if path.exists():
        open_to_read(path).close()  # before anything that could change a newer file
    db = connect(path, "mode=rwc")
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if not db.execute("PRAGMA user_version").fetchone()[0]:
            db.executescript(SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


def check(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def seems_sound(path: Path) -> bool:
    """Reads what start-up needs, and checks the whole of a file that is small."""
    try:
        with closing(open_to_read(path)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0]:
                last_id(db), unfinished(db)
            return path.stat().st_size > CHECKED_BYTES or check(db)
    except (sqlite3.Error, UnicodeError) as error:
        return not is_damage(error)


def unfinished(db: sqlite3.Connection) -> list[Saved]:
    return list(games(db, "WHERE status = 'open' ORDER BY touched DESC LIMIT ?", OFFERED))


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def games(db: sqlite3.Connection, clause: str = "ORDER BY id", *values: object) -> Iterator[Saved]:
    with closing(db.execute(f"SELECT {COLUMNS} FROM games {clause}", values)) as rows:
        for row in rows:
            try:
                yield msgspec.convert(dict(zip(Saved.__struct_fields__, row, strict=True)), Saved)
            except msgspec.ValidationError as error:
                log.error("Game %s is damaged: %s", row[0], error)


def entries(db: sqlite3.Connection, game: int) -> Iterator[bytes]:
    """Up to the first gap: later entries mean nothing without the one that is missing."""
    query = "SELECT n, CAST(body AS BLOB) FROM entries WHERE game = ? ORDER BY n"
    with closing(db.execute(query, (game,))) as rows:
        for expected, (n, body) in enumerate(rows):
            if n != expected:
                return
            yield body


def write(db: sqlite3.Connection, row: Saved, keep: int, bodies: Sequence[bytes]) -> None:
    """Part of the caller's transaction."""
    db.execute(
        f"INSERT OR REPLACE INTO games ({COLUMNS}, touched) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT coalesce(max(touched), 0) + 1 FROM games WHERE status = 'open'))",
        astuple(row),
    )
    db.execute("DELETE FROM entries WHERE game = ? AND n >= ?", (row.id, keep))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT))",
        [(row.id, n, body) for n, body in enumerate(bodies, keep)],
    )
