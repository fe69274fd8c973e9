"""Reading and writing games in an open database. Version 1 can be read, but not written."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from typing import TypeVar

import msgspec
from msgspec.structs import astuple, replace

from companion.engine.archive import LARGEST_COUNT, Saved, WholeGame, origin_of

Row = TypeVar("Row")
log = logging.getLogger(__name__)

OFFERED, NEWEST_OFFERED = 40, 10  # unfinished games in the lobby
LARGEST_JOURNAL = 20_000_000  # bytes; a long game has a hundredth of that
INSERT = f"INTO games ({', '.join(Saved.__struct_fields__)}, touched) VALUES ({'?, ' * 11}"


# Games


def games(db: sqlite3.Connection, clause: str = "ORDER BY id", *values: object) -> Iterator[Saved]:
    """Each is read by itself, so that a bad row hides no other."""
    for (number,) in db.execute(f"SELECT id FROM games {clause}", values).fetchall():
        if row := game(db, number):
            yield row


def game(db: sqlite3.Connection, number: int) -> Saved | None:
    try:
        with closing(db.execute("SELECT * FROM games WHERE id = ?", (number,))) as found:
            values = found.fetchone()
            names = [column[0] for column in found.description]
        if values is None:
            return None
        fields = {name: each for name, each in zip(names, values, strict=True) if each is not None}
        row = msgspec.convert(fields, Saved)
    except (msgspec.ValidationError, sqlite3.DataError) as error:
        log.error("Game %s is damaged: %s", number, error)
        return None
    return row if row.uid else replace(row, uid=first_uid(row))


def first_uid(row: Saved) -> str:
    """For a game from version 1, which had none. It comes out the same in each of its backups."""
    from hashlib import blake2s

    start = msgspec.json.encode([row.game, row.header, row.seed, row.started])
    return f"{blake2s(start, digest_size=12).hexdigest()}-{row.id}"


def find(db: sqlite3.Connection, uid: str) -> Saved | None:
    has_uids = db.execute("SELECT 1 FROM pragma_table_info('games') WHERE name = 'uid'").fetchone()
    rows = games(db, "WHERE uid = ? OR uid IS NULL", uid) if has_uids else games(db)
    return next((row for row in rows if row.uid == uid), None)


def whole_game(db: sqlite3.Connection, uid: str) -> WholeGame | None:
    row = find(db, uid)
    return WholeGame(row, readable(entries(db, row.id))) if row else None


def of_same_origin(db: sqlite3.Connection, uid: str) -> list[Saved]:
    """The game and any copies of it."""
    return [row for row in games(db) if origin_of(row.uid) == origin_of(uid)]


def last_played_first(db: sqlite3.Connection) -> list[Saved]:
    return list(games(db, "ORDER BY touched DESC, id DESC"))


def unfinished(db: sqlite3.Connection) -> list[Saved]:
    most = "id IN (SELECT id FROM games WHERE status = 'open' ORDER BY {} DESC LIMIT ?)"
    either = f"WHERE {most.format('touched')} OR {most.format('clock')} ORDER BY touched DESC"
    return to_offer(games(db, either, OFFERED, OFFERED))


def to_offer(last_played_first: Iterable[Saved]) -> list[Saved]:
    """The newest few and then the longest, so that no heap of empty games hides a real one."""
    rows = [row for row in last_played_first if row.status == "open"]
    longest = sorted(rows[NEWEST_OFFERED:], key=lambda row: row.clock, reverse=True)
    left_out = {row.uid for row in longest[OFFERED - NEWEST_OFFERED :]}
    return [row for row in rows if row.uid not in left_out]


def count_games(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def first_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(min(id), 0) FROM games").fetchone()[0])


def last_id(db: sqlite3.Connection) -> int:
    """Of those that leave room for more."""
    query = "SELECT coalesce(max(id), 0) FROM games WHERE id BETWEEN 0 AND ?"
    return int(db.execute(query, (LARGEST_COUNT // 2,)).fetchone()[0])


def is_taken(db: sqlite3.Connection, number: int) -> bool:
    """Even by a row that cannot be understood."""
    return bool(db.execute("SELECT 1 FROM games WHERE id = ?", (number,)).fetchone())


# Journals


def readable(rows: Iterator[Row]) -> list[Row]:
    """The rows before the first that cannot be read."""
    found: list[Row] = []
    with suppress(sqlite3.Error, UnicodeError):
        found.extend(rows)
    return found


def entries(db: sqlite3.Connection, game: int) -> Iterator[bytes]:
    """Up to the first that is missing or too long: later entries mean nothing without it."""
    query = "SELECT n, CAST(body AS BLOB) FROM entries WHERE game = ? ORDER BY n"
    size = 0
    with suppress(sqlite3.DataError), closing(db.execute(query, (game,))) as rows:
        for expected, (n, body) in enumerate(rows):
            size += len(body or b"")
            if n != expected or body is None or size > LARGEST_JOURNAL:
                return
            yield body


def last_entry(db: sqlite3.Connection, row: Saved) -> bytes:
    """Empty if it cannot be read."""
    query = "SELECT CAST(body AS BLOB) FROM entries WHERE game = ? AND n = ?"
    with suppress(sqlite3.Error):
        if found := db.execute(query, (row.id, row.steps - 1)).fetchone():
            return found[0] or b""
    return b""


def starts_with(journal: Sequence[bytes], start: Sequence[bytes]) -> bool:
    return list(journal[: len(start)]) == list(start)


# Writing, as part of the caller's transaction


def write(db: sqlite3.Connection, row: Saved, keep: int, bodies: Sequence[bytes]) -> None:
    newest = "(SELECT coalesce(max(touched), 0) + 1 FROM games WHERE status = 'open')"
    db.execute(f"INSERT OR REPLACE {INSERT}{newest})", astuple(row))
    write_entries(db, row.id, keep, bodies)


def add(db: sqlite3.Connection, whole_games: Iterable[tuple[Saved, Sequence[bytes]]]) -> None:
    """As `write`, for whole games that are to come after all the others in the lobby."""
    (oldest,) = db.execute(
        "SELECT CAST(coalesce(min(touched), 0) AS INTEGER) FROM games"
    ).fetchone()
    for place, (row, bodies) in enumerate(whole_games, 1):
        db.execute(f"INSERT {INSERT}? - ?)", (*astuple(row), oldest, place))
        write_entries(db, row.id, 0, bodies)


def write_entries(db: sqlite3.Connection, game: int, keep: int, bodies: Sequence[bytes]) -> None:
    db.execute("DELETE FROM entries WHERE game = ? AND n >= ?", (game, keep))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT))",
        [(game, n, body) for n, body in enumerate(bodies, keep)],
    )


def delete(db: sqlite3.Connection, game: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    db.execute("DELETE FROM entries WHERE game = ?", (game,))


def owe_scrubbing(db: sqlite3.Connection, uid: str) -> None:
    """It is noted with the change itself, so that the debt outlasts a pulled plug."""
    db.execute("INSERT INTO owed VALUES (?)", (uid,))


def owed(db: sqlite3.Connection) -> dict[int, str]:
    """The games to be scrubbed, by the row that says so."""
    uids = {number: "" for (number,) in db.execute("SELECT rowid FROM owed").fetchall()}
    for number in uids:
        with suppress(sqlite3.DataError):  # too long to be a uid
            query = "SELECT coalesce(CAST(uid AS TEXT), '') FROM owed WHERE rowid = ?"
            (uids[number],) = db.execute(query, (number,)).fetchone()
    return uids
