"""The running box's hold on `games.db`, which may be replaced or damaged under it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from companion.storage import database
from companion.storage.salvage import finish_salvage, was_emptied

QUIET_SECONDS = 0.2  # a file that has stood still this long is no longer being copied
SAVES_PER_CHECKPOINT = 200  # about SQLite's own 1,000 pages


class Stamp(NamedTuple):
    """Changes when a file is written to or replaced."""

    device: int
    inode: int
    size: int
    modified: int


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns)


def _after_own_write(path: Path, before: Stamp | None) -> Stamp | None:
    """If the file was replaced in the meantime, the old stamp stays, so that this is noticed."""
    after = _stamp(path)
    if before and after and (before.device, before.inode) == (after.device, after.inode):
        return after
    return before


class LiveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db: sqlite3.Connection | None = None
        # The last connection to close copies the log into the file, unless it is a reader.
        # This reader closes last when the file is no longer the one that the log belongs to.
        self._reader: sqlite3.Connection | None = None
        self._checked = False
        self._log_is_ours = False  # it holds only what this box wrote, and can write again
        self._saves_in_log = 0
        self._wal, self._shm = database.side_files(path)
        self._file_stamp, self._wal_stamp = _stamp(path), _stamp(self._wal)

    def open(self) -> sqlite3.Connection:
        database.require_writable(self.path)
        self._wal, self._shm = database.side_files(self.path)
        try:
            database.unlock_side_files(self.path)
            if not self.path.exists():
                finish_salvage(self.path)
            elif not self._checked and (
                was_emptied(self.path) or not database.seems_intact(self.path)
            ):
                raise database.Damaged(f"{self.path.name} is damaged")
            self.db = database.open_to_write(self.path)
            # A save then writes only to the log, so any change to the file is somebody else's.
            self.db.execute("PRAGMA wal_autocheckpoint = 0")
            self._reader = database.open_to_read(self.path)
            self._reader.execute("PRAGMA shrink_memory")  # it reads nothing, so it needs no cache
            self._checked = True
            return self.db
        finally:
            self._remember()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is then not mistaken for somebody else's change."""
        assert self.db
        changes = self.db.total_changes
        try:
            with self.db:
                yield self.db
            if self.db.total_changes > changes:
                self._saves_in_log += 1
        finally:
            self._wal_stamp = _after_own_write(self._wal, self._wal_stamp)

    def checkpoint_is_due(self) -> bool:
        return not self._log_is_ours or self._saves_in_log >= SAVES_PER_CHECKPOINT

    def checkpoint(self) -> bool:
        """True if the file now holds every game without the help of its log."""
        assert self.db
        try:
            done = database.checkpoint(self.db)
        finally:
            self._file_stamp = _after_own_write(self.path, self._file_stamp)
        if done:
            self._log_is_ours, self._saves_in_log = True, 0
        return done

    def was_changed(self) -> bool:
        return _stamp(self.path) != self._file_stamp or _stamp(self._wal) != self._wal_stamp

    def wait_until_copied(self) -> None:
        """A file that is half copied would pass for a damaged one."""
        before = self._file_stamp
        while (present := _stamp(self.path)) != before:
            before = present
            time.sleep(QUIET_SECONDS)

    def close(self) -> None:
        changed = self.was_changed()
        for db in (self.db, self._reader) if changed else (self._reader, self.db):
            if db:
                with suppress(sqlite3.Error):
                    db.close()
        self.db = self._reader = None
        if changed:
            if self._log_is_ours and _stamp(self._wal) == self._wal_stamp:
                # SQLite would lay the old file's log over the new file, and ruin it.
                self._wal.unlink(missing_ok=True)
                self._shm.unlink(missing_ok=True)
            self._checked = self._log_is_ours = False
        self._remember()

    def _remember(self) -> None:
        self._file_stamp, self._wal_stamp = _stamp(self.path), _stamp(self._wal)
