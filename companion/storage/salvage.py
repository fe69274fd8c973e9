"""A damaged database is set aside and kept, and what can be read of it goes into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from companion.storage import database

Row = TypeVar("Row")
GAP = 1000  # how many missing ids in a row end the search, when the last id cannot be read


def salvage(path: Path) -> tuple[Path, int]:
    """Returns where the damaged file now is, and how many games were recovered."""
    fresh = path.with_suffix(".new")
    for suffix in ("", "-wal", "-shm"):
        Path(f"{fresh}{suffix}").unlink(missing_ok=True)
    # The new file is whole before the old one moves, so a pulled plug only starts this again.
    with closing(database.open_to_write(fresh)) as new, new:
        recovered = _copy(path, new)
    names = (path.with_name(f"damaged-{n}.db") for n in count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    fresh.rename(path)
    return kept, recovered


def _copy(damaged: Path, new: sqlite3.Connection) -> int:
    recovered = last_found = 0
    with closing(database.connect(damaged, "mode=ro")) as old:
        with suppress(sqlite3.Error, UnicodeError):
            old.execute(
                "PRAGMA writable_schema = ON"
            )  # which lets a file that was cut short be read
        # One game at a time, so that a bad page costs only the games that are on it.
        for game in count(1):
            if game > last_found + GAP:
                break
            for row in readable(database.games(old, "WHERE id = ?", game)):
                last_found = game
                if entries := readable(database.entries(old, game)):
                    database.write(new, row, 0, entries)
                    recovered += 1
    return recovered


def readable(rows: Iterator[Row]) -> list[Row]:
    """The rows before the first that cannot be read."""
    found: list[Row] = []
    with suppress(sqlite3.Error, UnicodeError):
        found.extend(rows)
    return found
