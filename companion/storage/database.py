"""The SQLite file: its schema, how it is opened, and how games are read and written."""

import errno
import logging
import os
import sqlite3
import stat
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import astuple, replace

from companion.engine.archive import Saved
from companion.storage.folder import replace_file

Row = TypeVar("Row")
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


class Damaged(sqlite3.DatabaseError):
    """Damage that was found by looking, before SQLite ran into it."""


FAULTS = (sqlite3.Error, OSError, UnicodeError, TooNew)


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy, which may mend."""
    if isinstance(error, Damaged | UnicodeDecodeError):
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def side_files(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which SQLite keeps beside the real file, not a link."""
    real = os.path.realpath(path)
    return Path(f"{real}-wal"), Path(f"{real}-shm")


def uri(path: Path, options: str) -> str:
    return f"{path.absolute().as_uri()}?{options}"


def connect(path: Path, options: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri(path, options), uri=True, check_same_thread=False, timeout=1)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def version(db: sqlite3.Connection) -> int:
    """0 for a file that has no tables yet."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def open_to_read(path: Path) -> sqlite3.Connection:
    """Raises TooNew, or whatever SQLite makes of the file."""
    wal, shm = side_files(path)
    if wal.exists() and wal.stat().st_size > 0 and path.stat().st_size == 0:
        raise Damaged("the file is empty")  # opening it would make SQLite delete the log
    if os.access(wal.parent, os.W_OK) or (wal.exists() and shm.exists()):
        db = connect(path, "mode=ro")
    elif wal.exists():
        # The log holds games, and its index cannot be made here. SQLite keeps the index in memory
        # for a connection that has the file to itself, which a reader can only do without locks.
        db = connect(path, "mode=ro&vfs=unix-none")
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    else:
        db = connect(path, "immutable=1")
    try:
        if version(db) > VERSION:
            raise TooNew(f"{path.name} is from a newer Table Companion")
    except BaseException:
        db.close()
        raise
    return db


def require_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and fail only at the first save."""
    if not os.access(path.parent, os.W_OK):
        raise PermissionError(errno.EACCES, "the data folder cannot be written to")
    if path.exists() and not os.access(path, os.R_OK):
        raise PermissionError(errno.EACCES, f"{path.name} cannot be read")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, f"{path.name} is read-only")


def unlock_side_files(path: Path) -> None:
    """They take the database's permissions when they are made, and keep them after it is mended."""
    for file in side_files(path):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            try:
                file.chmod(file.stat().st_mode | stat.S_IRUSR | stat.S_IWUSR)
            except PermissionError:  # another user's reader made it
                replace_file(file, file.read_bytes())


def open_to_write(path: Path) -> sqlite3.Connection:
    require_writable(path)
    unlock_side_files(path)
    if path.exists():
        open_to_read(path).close()  # before anything that could change a newer file
    db = connect(path, "mode=rwc")
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if not version(db):
            db.executescript(SCHEMA)
        db.execute("DROP TABLE IF EXISTS checksums")  # of a backup that was copied into place
    except BaseException:
        db.close()
        raise
    return db


def checkpoint(db: sqlite3.Connection) -> bool:
    """Copies the log into the file. False if a reader was in the way, for it never waits."""
    busy, logged, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not busy and copied == logged


def is_intact(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def require_intact(db: sqlite3.Connection) -> None:
    if not is_intact(db):
        raise Damaged("it fails its check")


def seems_intact(path: Path) -> bool:
    """Reads what start-up needs, and checks the whole of a file that is small."""
    try:
        with closing(open_to_read(path)) as db:
            if version(db):
                last_id(db)
                unfinished(db)
            return path.stat().st_size > CHECKED_BYTES or is_intact(db)
    except (sqlite3.Error, UnicodeError) as error:
        return not is_damage(error)


def unfinished(db: sqlite3.Connection) -> list[Saved]:
    return list(games(db, "WHERE status = 'open' ORDER BY touched DESC LIMIT ?", OFFERED))


def count_games(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def first_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(min(id), 0) FROM games").fetchone()[0])


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def games(db: sqlite3.Connection, clause: str = "ORDER BY id", *values: object) -> Iterator[Saved]:
    with closing(db.execute(f"SELECT {COLUMNS} FROM games {clause}", values)) as rows:
        for row in rows:
            try:
                yield msgspec.convert(dict(zip(Saved.__struct_fields__, row, strict=True)), Saved)
            except msgspec.ValidationError as error:
                log.error("Game %s is damaged: %s", row[0], error)


def game(db: sqlite3.Connection, number: int) -> Saved | None:
    return next(games(db, "WHERE id = ?", number), None)


def identity(row: Saved) -> tuple[object, ...]:
    """All that a game never changes, apart from its ID, which is only its number on one box."""
    return row.game, row.header, row.seed, row.started


def same_start(one: Saved, other: Saved) -> bool:
    return identity(one) == identity(other)


def same_games(db: sqlite3.Connection, row: Saved) -> list[Saved]:
    """Those that began as this one did, under any ID."""
    return [each for each in games(db, "WHERE seed = ?", row.seed) if same_start(each, row)]


def last_played_first(db: sqlite3.Connection) -> list[Saved]:
    return list(games(db, "ORDER BY touched DESC, id DESC"))


def starts_with(journal: Sequence[bytes], start: Sequence[bytes]) -> bool:
    return journal[: len(start)] == start


def readable(rows: Iterator[Row]) -> list[Row]:
    """The rows before the first that cannot be read."""
    found: list[Row] = []
    with suppress(sqlite3.Error, UnicodeError):
        found.extend(rows)
    return found


def entries(db: sqlite3.Connection, game: int) -> Iterator[bytes]:
    """Up to the first gap: later entries mean nothing without the one that is missing."""
    query = "SELECT n, CAST(body AS BLOB) FROM entries WHERE game = ? ORDER BY n"
    with closing(db.execute(query, (game,))) as rows:
        for expected, (n, body) in enumerate(rows):
            if n != expected:
                return
            yield body


def last_entry(db: sqlite3.Connection, row: Saved) -> bytes:
    """Empty if it cannot be read."""
    query = "SELECT CAST(body AS BLOB) FROM entries WHERE game = ? AND n = ?"
    with suppress(sqlite3.Error):
        if found := db.execute(query, (row.id, row.steps - 1)).fetchone():
            return found[0] or b""
    return b""


def write(db: sqlite3.Connection, row: Saved, keep: int, bodies: Sequence[bytes]) -> None:
    """Part of the caller's transaction."""
    db.execute(
        f"INSERT OR REPLACE INTO games ({COLUMNS}, touched) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT coalesce(max(touched), 0) + 1 FROM games WHERE status = 'open'))",
        astuple(row),
    )
    write_entries(db, row.id, keep, bodies)


def add(db: sqlite3.Connection, row: Saved, number: int, bodies: Sequence[bytes]) -> None:
    """As `write`, for a whole game that is to come after all the others in the lobby."""
    db.execute(
        f"INSERT INTO games ({COLUMNS}, touched) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT coalesce(min(touched), 0) - 1 FROM games))",
        astuple(replace(row, id=number)),
    )
    write_entries(db, number, 0, bodies)


def write_entries(db: sqlite3.Connection, game: int, keep: int, bodies: Sequence[bytes]) -> None:
    db.execute("DELETE FROM entries WHERE game = ? AND n >= ?", (game, keep))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT))",
        [(game, n, body) for n, body in enumerate(bodies, keep)],
    )


def delete(db: sqlite3.Connection, game: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    db.execute("DELETE FROM entries WHERE game = ?", (game,))
