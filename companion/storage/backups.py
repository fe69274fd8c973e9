"""Rotating backups. Each is an ordinary database of the newest games, named `backup-N.db`."""

import logging
import re
import shutil
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from companion.storage import database, locks
from companion.storage.folder import flush_to_disk

log = logging.getLogger(__name__)

KEPT = 3
MOST_BYTES = 20_000_000  # some 100 games; no game is added to a backup that has reached this
SPARE_BYTES = 10_000_000  # a backup never takes the room that saving needs
DRAFT = "backup.new"
NAME = re.compile(r"backup-([0-9]+)\.db")


def list_backups(folder: Path) -> list[Path]:
    """The newest first. They go by number, since a Pi's wall clock cannot order them."""
    found = [path for path in folder.glob("backup-*.db") if NAME.fullmatch(path.name)]
    return sorted(found, key=_number, reverse=True)


def _number(backup: Path) -> int:
    return int(backup.stem.removeprefix("backup-"))


def back_up(path: Path) -> None:
    """The oldest backup goes only once the new one is whole and on the disk."""
    folder = path.parent
    draft = folder / DRAFT
    draft.unlink(missing_ok=True)
    if shutil.disk_usage(folder).free < min(path.stat().st_size, MOST_BYTES) + SPARE_BYTES:
        raise OSError("the disk is nearly full")
    try:
        _copy_newest_games(path, draft)
        flush_to_disk(draft)
        older = list_backups(folder)
        number = max(map(_number, older), default=0) + 1
        draft.replace(folder / f"backup-{number}.db")
    finally:
        draft.unlink(missing_ok=True)
    for backup in older[KEPT - 1 :]:
        backup.unlink()


def _copy_newest_games(path: Path, draft: Path) -> None:
    """SQLite does the copying, so Python's other threads are not held up."""
    with closing(database.connect(draft, "mode=rwc")) as db:
        db.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is simply thrown away
        db.execute("PRAGMA synchronous = OFF")
        db.executescript(database.SCHEMA)
        db.execute("ATTACH ? AS live", (database.uri(path, "mode=ro"),))
        (page_bytes,) = db.execute("PRAGMA main.page_size").fetchone()
        db.execute("BEGIN")  # one snapshot, while the box goes on saving
        for game in db.execute("SELECT id FROM live.games ORDER BY id DESC").fetchall():
            with suppress(sqlite3.DataError, sqlite3.IntegrityError):  # one bad row spoils no other
                db.execute("INSERT INTO main.games SELECT * FROM live.games WHERE id = ?", game)
                db.execute("INSERT INTO entries SELECT * FROM live.entries WHERE game = ?", game)
            (pages,) = db.execute("PRAGMA main.page_count").fetchone()
            if pages * page_bytes >= MOST_BYTES:
                break
        db.commit()


class BackupMaker:
    """Makes backups on a thread apart from the one that saves, so that no save waits for one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._latest: threading.Thread | None = None

    def start(self) -> None:
        self.queue(self._back_up)

    def queue(self, job: Callable[[], None]) -> None:
        """Does it after all that was asked for earlier."""
        earlier = self._latest

        def run() -> None:
            if earlier:
                earlier.join()
            job()

        thread = threading.Thread(target=run, name="backup", daemon=True)
        thread.start()
        self._latest = thread

    def wait(self, seconds: float | None = None) -> None:
        if self._latest:
            self._latest.join(seconds)

    def _back_up(self) -> None:
        try:
            with locks.lock(self._path.with_name(locks.BACKUPS)):
                back_up(self._path)
        except database.FAULTS as error:
            log.warning("%s: no backup was made: %s", self._path, error)
