"""The SQLite file: its schema, and how it is opened, upgraded and checked."""

import errno
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

from companion.storage import tables
from companion.storage.folder import replace_file

FILE = "games.db"
VERSION = 2
PLAUSIBLE_VERSIONS = range(1000)
CHECKED_BYTES = 8_000_000  # some 40 games; checking more would slow every start
LARGEST_VALUE = 1_000_000  # bytes; SQLite will not read a longer one into memory

OWED = "CREATE TABLE owed (uid TEXT NOT NULL)"  # games whose old words are still in some file
SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, header TEXT NOT NULL, seed INTEGER NOT NULL,
    started TEXT NOT NULL, status TEXT NOT NULL, summary TEXT NOT NULL, clock REAL NOT NULL,
    undos INTEGER NOT NULL, steps INTEGER NOT NULL,
    touched INTEGER NOT NULL,  -- orders the open games, since a Pi's wall clock cannot
    uid TEXT
);
CREATE INDEX by_status ON games (status, touched);
CREATE TABLE entries (
    game INTEGER NOT NULL, n INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, n)
) WITHOUT ROWID;
{OWED};
PRAGMA user_version = {VERSION};
COMMIT;
"""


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


def remove(path: Path) -> None:
    for file in (*side_files(path), path):
        file.unlink(missing_ok=True)


def uri(path: Path, options: str) -> str:
    return f"{path.absolute().as_uri()}?{options}"


def connect(path: Path, options: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri(path, options), uri=True, check_same_thread=False, timeout=1)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_VALUE)
    return db


def version(db: sqlite3.Connection) -> int:
    """0 for a file that has no tables yet."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def require_known_version(db: sqlite3.Connection, path: Path) -> None:
    if version(db) not in PLAUSIBLE_VERSIONS:
        raise Damaged("its header is spoilt")
    if version(db) > VERSION:
        raise TooNew(f"{path.name} is from a newer Table Companion")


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
        require_known_version(db, path)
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
        upgrade(db)
        db.execute("DROP TABLE IF EXISTS checksums")  # of a backup that was copied into place
    except BaseException:
        db.close()
        raise
    return db


def upgrade(db: sqlite3.Connection) -> None:
    """From version 1, all or nothing. Readers need no upgrade."""
    if version(db) != 1:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("ALTER TABLE games ADD COLUMN uid TEXT")
        uids = [(row.uid, row.id) for row in tables.games(db)]
        db.executemany("UPDATE games SET uid = ? WHERE id = ?", uids)
        db.execute(OWED)
        db.execute(f"PRAGMA user_version = {VERSION}")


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
                tables.last_id(db)
                tables.unfinished(db)
            return path.stat().st_size > CHECKED_BYTES or is_intact(db)
    except (sqlite3.Error, UnicodeError) as error:
        return not is_damage(error)
