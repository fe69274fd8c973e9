"""Saving, on a thread of its own so that a slow or failing disk never holds up a press."""

import os
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from companion.contracts.archive import Saved
from companion.contracts.devices import Device
from companion.contracts.events import Notice, Now, Post, Wake
from companion.storage import database
from companion.storage.salvage import readable, salvage

RETRY_SECONDS = 2.0
STALL_SECONDS = 3.0  # after this long, results are shown without waiting to be saved
FAULTS = (sqlite3.Error, OSError, UnicodeError, database.TooNew)


class _Draft(Struct):
    """A game as it should be on disk. It is kept whole, in case the file is lost under it."""

    row: Saved
    entries: list[bytes]
    stored: int  # how many of the entries are known to be on disk
    dirty: bool = True


class DiskArchive(Device):
    def __init__(self, folder: Path, post: Post, now: Now) -> None:
        self._path, self._post, self._now = folder / database.FILE, post, now
        self._db: sqlite3.Connection | None = None
        self._changed = threading.Condition()
        self._drafts: dict[int, _Draft] = {}
        self._loaded: dict[int, list[bytes]] = {}
        self._open: list[Saved] = []
        self._last_id = 0
        self._blind = False  # the file could not be read, so its ids are unknown
        self._owed = self._paid = 0  # journal changes asked for, and written
        self._owed_since = 0.0
        self._failing = self._stalled = self._writing = self._closing = False
        self._start()
        self._thread = threading.Thread(target=self._run, name="archive", daemon=True)
        self._thread.start()

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def unfinished(self) -> list[Saved]:
        return self._open

    def journal(self, game: int) -> list[bytes]:
        with self._changed:
            if game in self._drafts:
                return list(self._drafts[game].entries)
        entries = []
        with suppress(*FAULTS), closing(database.open_to_read(self._path)) as db:
            entries = readable(database.entries(db, game))
        self._loaded = {game: entries}
        return list(entries)

    def save(self, row: Saved, keep: int, entries: Sequence[bytes]) -> None:
        others = [each for each in self._open if each.id != row.id]
        self._open = [row, *others][: database.OFFERED] if row.status == "open" else others
        with self._changed:
            if row.id not in self._drafts:
                self._drafts = {
                    key: each for key, each in self._drafts.items() if each.dirty or self._writing
                }
                self._drafts[row.id] = _Draft(row, self._loaded.pop(row.id, []), keep)
            draft = self._drafts[row.id]
            if entries or keep < len(draft.entries):
                self._owed_since = self._owed_since if self._owed > self._paid else self._now()
                self._owed += 1
            draft.entries[keep:] = entries
            draft.row, draft.stored, draft.dirty = row, min(draft.stored, keep), True
            self._changed.notify_all()

    def ticket(self) -> int:
        """Stands for every step handed over so far."""
        return self._owed

    def awaits(self, ticket: int) -> bool:
        """True while those steps are on their way to a disk that is working."""
        return ticket > self._paid and not self._failing and not self._stalled

    def tend(self, now: float) -> float:
        with self._changed:
            if self.awaits(self._owed) and now >= self._owed_since + STALL_SECONDS:
                self._stalled = True
                self._post(Notice(now, "storage", "Not saving: the disk has stalled."))
            return (
                self._owed_since + STALL_SECONDS if self.awaits(self._owed) else super().tend(now)
            )

    def settle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._failing or not (self._writing or self._dirty()))

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(1.2)

    def _dirty(self) -> list[_Draft]:
        return [draft for draft in self._drafts.values() if draft.dirty]

    def _start(self) -> None:
        try:
            if os.path.exists(self._path) and not database.seems_sound(self._path):  # noqa: PTH110
                self._salvage()
            self._db = database.open_to_write(self._path)
            self._survey(self._db)
        except FAULTS as error:
            self._fail(error)
            self._blind = os.path.exists(self._path)  # noqa: PTH110 (this one never raises)
            # The games on a read-only disk can still be offered.
            with suppress(*FAULTS), closing(database.open_to_read(self._path)) as db:
                self._survey(db)
                self._blind = False

    def _survey(self, db: sqlite3.Connection) -> None:
        self._last_id = database.last_id(db)
        self._open = database.unfinished(db)

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None

    def _salvage(self) -> None:
        self._disconnect()
        kept, games = salvage(self._path)
        text = f"The saved games were damaged: {games} recovered, and the file kept as {kept.name}."
        self._post(Notice(self._now(), "salvage", text))

    def _fail(self, error: Exception) -> None:
        self._failing = True
        reason = getattr(error, "strerror", None) or error
        self._post(Notice(self._now(), "storage", f"Not saving: {reason}."))

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                if self._failing:
                    self._changed.wait_for(lambda: self._closing, RETRY_SECONDS)
                self._changed.wait_for(lambda: self._dirty() or self._closing)
                closing = self._closing
            self._write()
        self._disconnect()

    def _write(self) -> None:
        if deleted := not os.path.exists(self._path):  # noqa: PTH110 (this one never raises)
            self._disconnect()
        with self._changed:
            drafts, owed = self._dirty(), self._owed
            for draft in self._drafts.values() if deleted else ():
                draft.stored = 0
            batch = [(each.row, each.stored, each.entries[each.stored :]) for each in drafts]
            for draft in drafts:
                draft.stored, draft.dirty = len(draft.entries), False
            self._writing = True
        fault = self._commit(batch) if batch else None
        with self._changed:
            self._writing = False
            if fault:
                for draft, (_, stored, _) in zip(drafts, batch, strict=True):
                    draft.stored = 0 if database.is_damage(fault) else min(draft.stored, stored)
                    draft.dirty = True
                self._fail(fault)
            elif batch:
                if self._failing or self._stalled:
                    self._post(Notice(self._now(), "storage", ""))
                waited_for, self._paid = owed > self._paid, owed
                self._failing = self._stalled = False
                self._owed_since = self._now()
                if waited_for:
                    self._post(Wake(self._now()))
            self._changed.notify_all()

    def _commit(self, batch: list[tuple[Saved, int, list[bytes]]]) -> Exception | None:
        try:
            self._db = db = self._db or database.open_to_write(self._path)
            if self._blind:  # writing now could replace games that share an id with the new ones
                raise OSError("restart the box to save again")
            with db:
                for row, keep, entries in batch:
                    database.write(db, row, keep, entries)
        except FAULTS as error:
            self._disconnect()
            if database.is_damage(error):
                with suppress(*FAULTS):
                    self._salvage()
            return error
        return None
