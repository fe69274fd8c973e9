"""The saved games, as the main thread sees them. Only `load` and `is_gone` wait for the disk."""

import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from companion.api.text import _
from companion.engine.archive import Archive, Saved, WholeGame
from companion.io.devices import Device
from companion.io.events import Notice, Now, Post
from companion.storage import database, tables
from companion.storage.writer import Close, InPlay, Look, Save, Writer

STALL_SECONDS = 3.0  # after this long, results are shown without waiting to be saved
LAST_SAVE_SECONDS = 1.2  # how long closing waits for a disk that hangs
LAST_BACKUP_SECONDS = 5.0
CATCH_UP_SECONDS = 4.0


class DiskArchive(Archive, Device):
    def __init__(self, folder: Path, post: Post, now: Now) -> None:
        self._path, self._post, self._now = folder / database.FILE, post, now
        self._writer = Writer(folder, post, now)
        self._saves: dict[str, Save] = {}  # the newest of each game, and the last played last
        self._loaded: WholeGame | None = None  # from the file, and not yet saved again
        self._in_play = ""
        self._last_id = self._serial = self._ticket = 0
        self._waiting_since, self._waiting_after = 0.0, -1  # a time, and what was saved by then
        self._is_stalled = False

    @property
    def fault(self) -> str:
        """Why nothing is being saved."""
        return self._writer.report.fault

    def new_id(self) -> int:
        report = self._writer.report
        self._last_id = 1 + max(self._last_id, report.last_id, *report.numbers.values())
        return self._last_id

    def number_of(self, row: Saved) -> int:
        return self._writer.report.numbers.get(row.uid, row.id)

    def unfinished(self) -> list[Saved]:
        rows = {
            uid: replace(save.row, id=self.number_of(save.row))
            for uid, save in reversed(self._held().items())
        }
        for row in self._writer.report.unfinished:
            rows.setdefault(row.uid, row)
        return tables.to_offer(rows.values())

    def last_entry(self, uid: str) -> bytes:
        if (save := self._held().get(uid)) and save.entries:
            return save.entries[-1]
        return self._writer.report.last_entries.get(uid, b"")

    def load(self, uid: str) -> WholeGame | None:
        """The file has the last word, since a command may have changed it, unless it is behind."""
        save, self._loaded = self._held().get(uid), None
        if save and (self.fault or not self.is_saved(uid)):
            return WholeGame(replace(save.row, id=self.number_of(save.row)), save.entries)
        with suppress(*database.FAULTS), closing(database.open_to_read(self._path)) as db:
            self._loaded = tables.whole_game(db, uid)
        return self._loaded

    def is_gone(self, uid: str) -> bool:
        with suppress(*database.FAULTS), closing(database.open_to_read(self._path)) as db:
            return self.is_saved(uid) and tables.find(db, uid) is None
        return False

    def save(self, row: Saved, keep: int, entries: Sequence[bytes], reworded: bool = False) -> None:
        last, loaded = self._saves.pop(row.uid, None), None
        journal = last.entries if last else ()
        if self._loaded and self._loaded.row.uid == row.uid:
            journal = loaded = self._loaded.entries
            self._loaded = None
        self._serial += 1
        if entries or keep < len(journal):
            self._ticket = self._serial
        save = Save(self._serial, row, (*journal[:keep], *entries), loaded, reworded)
        self._saves = self._held() | {row.uid: save}
        self._writer.requests.put(save)

    def note_in_play(self, uid: str) -> None:
        """No command may change that game. Empty for none."""
        if uid != self._in_play:
            self._in_play = uid
            self._writer.requests.put(InPlay(uid))

    def is_saved(self, uid: str) -> bool:
        return uid not in self._saves or self._saves[uid].serial <= self._writer.report.saved

    def ticket(self) -> int:
        """Stands for every step handed over so far."""
        return self._ticket

    def awaits(self, ticket: int) -> bool:
        """True while those steps are on their way to a disk that is working."""
        return ticket > self._writer.report.saved and not self.fault and not self._is_stalled

    def tend(self, now: float) -> float:
        saved = self._writer.report.saved
        if self._is_stalled and saved > self._waiting_after:
            self._is_stalled = False
            self._post(Notice(now, "stall", ""))
        if self.awaits(self._ticket):
            if saved != self._waiting_after:
                self._waiting_since, self._waiting_after = now, saved
            if now < self._waiting_since + STALL_SECONDS:
                return self._waiting_since + STALL_SECONDS
            self._is_stalled = True
            self._post(Notice(now, "stall", _("Not saving: the disk has stalled.")))
        return super().tend(now)

    def catch_up(self) -> None:
        """Waits until the file is up to date, and any edit is seen. Not for the main thread."""
        done = threading.Event()
        self._writer.requests.put(Look(done))
        done.wait(CATCH_UP_SECONDS)

    def settle(self) -> None:
        if self._writer.thread.is_alive():
            self._writer.requests.join()
        self._writer.backups.wait()

    def close(self) -> None:
        self._writer.requests.put(Close())
        self._writer.thread.join(LAST_SAVE_SECONDS)
        self._writer.backups.wait(LAST_BACKUP_SECONDS)

    def _held(self) -> dict[str, Save]:
        """Without the games that the writer has seen into the file and let go."""
        report = self._writer.report
        return {
            uid: save
            for uid, save in self._saves.items()
            if save.serial > report.received or uid in report.numbers
        }
