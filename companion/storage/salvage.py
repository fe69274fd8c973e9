"""A damaged database is set aside and kept. A new one gets what can be read of it, and then
whatever is still missing from the backups."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.api.text import Text, _, join
from companion.engine.archive import Saved, WholeGame
from companion.storage import database, tables
from companion.storage.backups import list_backups
from companion.storage.damaged_files import set_aside
from companion.storage.tables import readable, starts_with

GAP = 1000  # how many missing ids in a row end the search, when the last id cannot be read
SMALLEST_PAGE = 512
DRAFT, MENDED = "games.new", "games.mended"
PAGE = 4096  # bytes
SIZE_AND_FREE_PAGES = slice(28, 40)  # in SQLite's header
ENTRIES_ROOTS = (4, 3)  # the page that the table starts on, before and after a VACUUM


class Salvaged(Struct, frozen=True):
    kept: Path  # where the damaged file now is
    games: int
    from_backups: int  # how many of those games a backup gave or completed

    def notice(self) -> Text:
        helped: Text = ""
        if self.from_backups:
            helped = _("({count} from a backup)", count=self.from_backups)
        recovered = join(" ", [_("{count} recovered", count=self.games), helped])
        return _(
            "The saved games were damaged: {recovered}, and the file kept as {file}.",
            recovered=recovered,
            file=self.kept.name,
        )


def was_emptied(path: Path) -> bool:
    """SQLite takes a file that was cut to nothing for a new one, so look for signs of a past."""
    if path.stat().st_size >= SMALLEST_PAGE:
        return False
    wal, _ = database.side_files(path)
    return bool(list_backups(path.parent)) or (wal.exists() and wal.stat().st_size > 0)


def salvage(path: Path) -> Salvaged:
    fresh = path.with_name(DRAFT)
    database.remove(fresh)
    # The new file is whole before the old one moves, so a pulled plug only starts this again.
    with closing(database.open_to_write(fresh)) as new, new:
        for row, entries in _rescued_games(path):
            tables.write(new, row, 0, entries)
        with suppress(*database.FAULTS), closing(database.open_to_read(path)) as old:
            for uid in tables.owed(old).values():
                tables.owe_scrubbing(new, uid)
        restored = set()
        for backup in list_backups(path.parent):
            for row, entries in _readable_games(backup):
                if number := _add_what_is_missing(new, row, entries):
                    restored.add(number)
        games = tables.count_games(new)
    kept = set_aside(path)
    fresh.replace(path)
    return Salvaged(kept, games, len(restored))


def finish_salvage(path: Path) -> None:
    """For a missing database: the plug may have been pulled between the last two renames."""
    with suppress(FileNotFoundError):
        path.with_name(DRAFT).replace(path)


def _rescued_games(path: Path) -> Iterator[WholeGame]:
    """Without its first page, SQLite can read none of a file. A copy is then given a new one."""
    is_readable = False
    for game in _readable_games(path):
        is_readable = True
        yield game
    if is_readable:
        return
    copy = path.with_name(MENDED)
    for entries_root in ENTRIES_ROOTS:
        try:
            _copy_with_new_first_page(path, copy, entries_root)
            yield from _readable_games(copy)
        except OSError:  # as on a full disk; the file itself is kept
            return
        finally:
            database.remove(copy)


def _copy_with_new_first_page(path: Path, copy: Path, entries_root: int) -> None:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(database.SCHEMA)
        model.executescript("DROP INDEX by_status; DROP TABLE owed; PRAGMA writable_schema = ON")
        with model:
            query = "UPDATE sqlite_master SET rootpage = ? WHERE name = 'entries'"
            model.execute(query, (entries_root,))
        page = bytearray(model.serialize()[:PAGE])
    page[SIZE_AND_FREE_PAGES] = bytes(12)  # so that the size is taken from the file
    database.remove(copy)
    shutil.copyfile(path, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(database.side_files(path)[0], database.side_files(copy)[0])
    with copy.open("r+b") as file:
        file.write(page)


def _readable_games(path: Path) -> Iterator[WholeGame]:
    with suppress(OSError, sqlite3.Error):
        if path.stat().st_size < SMALLEST_PAGE:
            return  # opening it would make SQLite delete its log
        with closing(database.connect(path, "mode=ro")) as db:
            with suppress(sqlite3.Error, UnicodeError):
                db.execute("PRAGMA writable_schema = ON")  # lets a file that was cut short be read
            number, last = 0, GAP
            with suppress(sqlite3.Error, UnicodeError):
                number = max(0, tables.first_id(db) - 1)  # a backup may start at any ID
                last = number + GAP
            # One game at a time, so that a bad page costs only the games that are on it.
            while number < last:
                number += 1
                for row in readable(tables.games(db, "WHERE id = ?", number)):
                    last = number + GAP
                    if entries := readable(tables.entries(db, number)):
                        yield WholeGame(row, entries)


def _add_what_is_missing(
    db: sqlite3.Connection, row: Saved, entries: Sequence[bytes]
) -> int | None:
    """Takes a game from a backup. Returns its ID, if any of it was needed."""
    if present := tables.find(db, row.uid):
        row = replace(row, id=present.id)
        intact = list(takewhile(_is_json, tables.entries(db, row.id)))
        # After an undo, the rest of the backup's journal may be steps that were taken back.
        same_history = present.undos == row.undos and starts_with(entries, intact)
        if not same_history or len(entries) <= len(intact):
            return None
        if len(entries) <= present.steps:
            row = present
    elif tables.is_taken(db, row.id):  # the ID has since gone to another game
        if tables.of_same_origin(db, row.uid):
            return None
        row = replace(row, id=tables.last_id(db) + 1)
    tables.write(db, row, 0, entries)
    return row.id


def _is_json(entry: bytes) -> bool:
    """A bad page can leave an entry that SQLite reads, but that is partly rubbish."""
    try:
        msgspec.json.decode(entry)
    except (ValueError, RecursionError):
        return False
    return True
