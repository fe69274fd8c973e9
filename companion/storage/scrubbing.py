"""Erases a deleted or reworded game's old words from wherever they linger in the data folder."""

import errno
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from companion.engine.archive import WholeGame
from companion.io.audio import voice_folder
from companion.storage import backups, database, locks, salvage, tables
from companion.storage.damaged_files import set_aside
from companion.storage.edits import editing, explained, reading
from companion.storage.folder import flush_to_disk

ANY_LENGTH = 1_000_000_000
SPARE_BYTES = 1_000_000  # for the saves that come meanwhile


def require_room(folder: Path) -> None:
    """Each file is written out afresh, and the database goes by way of its log too."""
    files = (folder / database.FILE, *backups.list_backups(folder))
    needed = 2 * max(file.stat().st_size for file in files) + SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise OSError(errno.ENOSPC, "the disk is too full")


def scrub(folder: Path) -> None:
    """Does all that the database says is owed. Raises BadInput, and then it is still owed."""
    with explained(folder), locks.lock(folder / locks.BACKUPS):
        with reading(folder) as db:
            owed = tables.owed(db)
            games = {uid: tables.whole_game(db, uid) for uid in owed.values()}
            others = {row.uid for row in tables.games(db)} - games.keys()
        if not owed:
            return
        require_room(folder)
        for backup in backups.list_backups(folder):
            try:
                _clean_backup(backup, games, others)
            except (sqlite3.Error, UnicodeError) as error:
                if not database.is_damage(error):
                    raise
                set_aside(backup)
        # What the voice has said is filed by a hash, so all of it goes.
        for said in (folder / voice_folder.FOLDER / voice_folder.SAID).glob("*"):
            said.unlink(missing_ok=True)
        with editing(folder) as db:
            for draft in (backups.DRAFT, salvage.DRAFT, salvage.MENDED):
                database.remove(folder / draft)
            _rewrite(db)
            with db:
                db.execute("DELETE FROM owed WHERE rowid <= ?", (max(owed),))


def _rewrite(db: sqlite3.Connection) -> None:
    """Leaves no deleted text in the database's free space, or in its log."""
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, ANY_LENGTH)  # or one overlong row would stop it
    db.execute("VACUUM")
    busy, _logged, _copied = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise OSError(errno.EBUSY, "another program is reading the games")


def _clean_backup(
    backup: Path, games: dict[str, WholeGame | None], others: Collection[str]
) -> None:
    """Each game is put in as it now is. A copy is changed, so a pulled plug leaves it whole."""
    with closing(database.connect(backup, "immutable=1")) as db:
        database.require_intact(db)
        old = {
            row.id: games.get(row.uid)
            for uid in games
            for row in tables.of_same_origin(db, uid)
            if row.uid not in others
        }
    if not old:
        return
    draft = backup.with_name(backups.DRAFT)
    shutil.copyfile(backup, draft)
    with closing(database.connect(draft, "mode=rw")) as db:
        db.execute("PRAGMA journal_mode = OFF")
        database.upgrade(db)
        with db:
            for number, game in old.items():
                tables.delete(db, number)
                if game:
                    tables.add(db, [(replace(game.row, id=number), game.entries)])
        db.execute("VACUUM")
    flush_to_disk(draft)
    draft.replace(backup)
