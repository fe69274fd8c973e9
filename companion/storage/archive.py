"""Saving, on a thread of its own so that a slow or failing disk never holds up a press."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.api.text import _
from companion.engine.archive import Saved
from companion.io.devices import Device
from companion.io.events import Notice, Now, Post, Wake
from companion.storage import database, locks
from companion.storage.backups import BackupMaker
from companion.storage.database import FAULTS
from companion.storage.drafts import Draft, look_up, place
from companion.storage.edits import InPlayMark, edited_games, name_of
from companion.storage.folder import renew_claim
from companion.storage.live_file import LiveFile
from companion.storage.salvage import salvage

RETRY_SECONDS = 4.0  # also how often an idle box looks whether its file has been replaced
STALL_SECONDS = 3.0  # after this long, results are shown without waiting to be saved
LAST_SAVE_SECONDS = 1.2  # how long closing waits for a disk that hangs
LAST_BACKUP_SECONDS = 5.0


class DiskArchive(Device):
    def __init__(self, folder: Path, post: Post, now: Now) -> None:
        self._folder, self._post, self._now = folder, post, now
        self._file = LiveFile(folder / database.FILE)
        self._backups = BackupMaker(self._file.path)
        self.in_play: Callable[[], Saved | None] = lambda: None  # asked on the archive's thread
        self._mark = InPlayMark(folder)
        self._changed = threading.Condition()  # guards all below; never held while on the disk
        self._drafts: list[Draft] = []  # the last played is last
        self._loaded: Draft | None = None  # whose journal the session last asked for
        self._found: list[Saved] = []  # the file's unfinished games
        self._last_entries: dict[int, bytes] = {}  # of those
        self._offered: dict[int, Saved] = {}
        self._last_id = 0
        self._edits_seen = len(edited_games(folder))
        self._asked = self._saved = 0  # journal changes asked for, and written
        self._asked_at = 0.0
        self._stalled = self._closing = self._must_look = False
        self._busy = True
        self.fault = ""  # why nothing is being saved
        self._attempt()
        self._thread = threading.Thread(target=self._run, name="archive", daemon=True)
        self._thread.start()

    def new_id(self) -> int:
        with self._changed:
            self._last_id += 1
            return self._last_id

    def unfinished(self) -> list[Saved]:
        with self._changed:
            rows = {draft.number: draft.row_on_disk() for draft in reversed(self._drafts)}
            for row in self._found:
                rows.setdefault(row.id, row)
        offered = [row for row in rows.values() if row.status == "open"][: database.OFFERED]
        self._offered = {row.id: row for row in offered}
        return offered

    def last_entry(self, game: int) -> bytes:
        with self._changed:
            for draft in reversed(self._drafts):
                if draft.number == game and draft.entries:
                    return draft.entries[-1]
            return self._last_entries.get(game, b"")

    def journal(self, game: int) -> list[bytes]:
        self._forget_edited_games()
        with self._changed:
            draft = next((each for each in self._drafts if each.number == game), None)
        draft = draft or self._read(game)
        offered = self._offered.get(game)
        if not draft or (offered and not database.same_start(offered, draft.row)):
            return []  # the file was replaced while the game was on offer
        self._loaded = draft
        return list(draft.entries)

    def save(self, row: Saved, keep: int, entries: Sequence[bytes], reworded: bool = False) -> None:
        with self._changed:
            draft = self._draft_for(row)
            self._drafts = [*(each for each in self._drafts if each is not draft), draft]
            if entries or keep < len(draft.entries):
                if self._asked == self._saved:
                    self._asked_at = self._now()
                self._asked += 1
            draft.entries[keep:] = entries
            draft.row, draft.stored, draft.dirty = row, min(draft.stored, keep), True
            draft.reworded = draft.reworded or reworded
            self._changed.notify_all()

    def saved_as(self, row: Saved) -> int | None:
        """The ID that the game last played has on disk, or None if it is not all there."""
        with self._changed:
            for draft in reversed(self._drafts):
                if draft.is_for(row):
                    return draft.number if draft.written == draft.entries else None
        return None

    def ticket(self) -> int:
        """Stands for every step handed over so far."""
        return self._asked

    def awaits(self, ticket: int) -> bool:
        """True while those steps are on their way to a disk that is working."""
        return ticket > self._saved and not self.fault and not self._stalled

    def tend(self, now: float) -> float:
        with self._changed:
            if self.awaits(self._asked):
                if now < self._asked_at + STALL_SECONDS:
                    return self._asked_at + STALL_SECONDS
                self._stalled = True
                self._post(Notice(now, "storage", _("Not saving: the disk has stalled.")))
        return super().tend(now)

    def settle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy and not self._has_work())
        self._backups.wait()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(LAST_SAVE_SECONDS)
        self._backups.wait(LAST_BACKUP_SECONDS)

    def _read(self, game: int) -> Draft | None:
        with suppress(*FAULTS), closing(database.open_to_read(self._file.path)) as db:
            if row := database.game(db, game):
                entries = database.readable(database.entries(db, game))
                # Steps beyond a gap stay in the file, unless the session cuts them off.
                stored = max(row.steps, len(entries))
                return Draft(row, entries, game, written=list(entries), stored=stored)
        return None

    def _draft_for(self, row: Saved) -> Draft:
        loaded = self._loaded
        if loaded and loaded.number == row.id and database.same_start(loaded.row, row):
            self._loaded = None
            if loaded not in self._drafts:
                loaded.placed = False
            return loaded
        for draft in reversed(self._drafts):
            if draft.is_for(row):
                return draft
        return Draft(row, [], row.id)

    def _forget_edited_games(self) -> None:
        """The file now has the last word on them, unless they have been played since."""
        edited, playing = edited_games(self._folder), self.in_play()
        with self._changed:
            news, self._edits_seen = edited[self._edits_seen :], len(edited)
            self._drafts = [
                draft
                for draft in self._drafts
                if name_of(draft.row_on_disk()) not in news
                or draft.dirty
                or (playing and draft.is_for(playing))
            ]

    def catch_up(self) -> None:
        """Waits until it has seen an edit. Not for the main thread."""
        with self._changed:
            self._must_look = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not (self._must_look or self._busy), RETRY_SECONDS)

    def _has_work(self) -> bool:
        return self._must_look or (not self.fault and any(draft.dirty for draft in self._drafts))

    # What follows runs on the archive's thread, apart from one attempt at start-up.

    def _run(self) -> None:
        is_last_round = False
        while True:
            if not self.fault and self._is_untidy():
                with self._no_edits():
                    self._tidy()
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                if is_last_round:
                    break
                was_asked = self._changed.wait_for(
                    lambda: self._closing or self._has_work(), RETRY_SECONDS
                )
                is_last_round, self._busy, self._must_look = self._closing, True, False
            if was_asked or not self._is_at_rest():
                self._attempt()
        with self._no_edits(), suppress(OSError):
            self._mark.move_to(None)
            self._file.close()

    def _is_at_rest(self) -> bool:
        """An idle box only looks at its file, and takes no lock."""
        if self.fault or self.in_play() or self._mark.number is not None:
            return False
        return not self._file.was_changed()

    def _no_edits(self) -> AbstractContextManager[None]:
        return locks.lock_if_possible(self._folder / locks.GAMES)

    def _attempt(self) -> None:
        with self._no_edits():
            try:
                self._write_or_salvage()
            except FAULTS as error:
                self._fail(error)

    def _write_or_salvage(self) -> None:
        try:
            self._write()
        except FAULTS as error:
            if not database.is_damage(error):
                raise
            self._file.close()
            self._post(Notice(self._now(), "salvage", salvage(self._file.path).notice()))
            self._write()

    def _write(self) -> None:
        playing = self.in_play()  # first, so that a game is let go only once it is all written
        self._connect()
        with self._changed:
            asked = self._asked
            unplaced = any(not draft.placed for draft in self._drafts)
        if unplaced:
            assert self._file.db
            self._survey(self._file.db)
        self._commit()
        self._mark.move_to(self._number_of(playing) if playing else None)
        with self._changed:
            if self.fault or self._stalled:
                self._post(Notice(self._now(), "storage", ""))
            self.fault, self._stalled = "", False
            self._asked_at = self._now()
            if asked > self._saved:
                self._saved = asked
                self._post(Wake(self._now()))

    def _number_of(self, row: Saved) -> int:
        with self._changed:
            return next((draft.number for draft in self._drafts if draft.is_for(row)), row.id)

    def _connect(self) -> None:
        if self._file.was_changed():
            self._file.wait_until_copied()
            self._file.close()
        if not self._file.db and self._drafts:
            with suppress(OSError):  # `renew_claim` says that it is missing
                self._folder.mkdir(parents=True, exist_ok=True)
        renew_claim(self._folder)
        if not self._file.db:
            self._forget_edited_games()
            self._survey(self._file.open(), afresh=True)

    def _survey(self, db: sqlite3.Connection, afresh: bool = False) -> None:
        """Learns what games the file holds, and fits the drafts in among them."""
        with self._changed:
            unplaced = [draft for draft in self._drafts if afresh or not draft.placed]
        holdings = {draft: look_up(db, draft.number) for draft in unplaced}
        last_id, found = database.last_id(db), database.unfinished(db)
        last_entries = {row.id: database.last_entry(db, row) for row in found}
        with self._changed:
            for draft in unplaced:
                draft.placed = False
            place(self._drafts, holdings, last_id)
            self._last_id = max(self._last_id, last_id, *(draft.number for draft in self._drafts))
            self._found, self._last_entries = found, last_entries

    def _commit(self) -> None:
        with self._changed:
            # The copies are written, while the session goes on changing the drafts.
            copies = {
                draft: replace(draft, entries=list(draft.entries))
                for draft in self._drafts
                if draft.dirty and draft.placed
            }
            for draft in copies:
                draft.stored, draft.dirty = max(draft.stored, len(draft.entries)), False
                draft.reworded = False
        if not copies:
            return
        try:
            with self._file.writing() as db:
                for copy in copies.values():
                    database.write(db, copy.row_on_disk(), copy.stored, copy.entries[copy.stored :])
        except FAULTS:
            with self._changed:
                for draft, copy in copies.items():
                    draft.stored, draft.dirty = min(draft.stored, copy.stored), True
                    draft.reworded = draft.reworded or copy.reworded
            raise
        for draft, copy in copies.items():
            draft.written = copy.entries
            if copy.reworded:
                from companion.storage.traces import forget_old_words

                forget = partial(forget_old_words, self._folder, copy.number)
                self._backups.queue(forget, "a changed word is still in some files")
            is_over = copy.row.status in ("finished", "ended")
            if is_over and not draft.backed_up:
                self._backups.start()
            draft.backed_up = is_over

    def _done_with(self) -> list[Draft]:
        with self._changed:
            return [draft for draft in self._drafts[:-1] if not draft.dirty]

    def _is_untidy(self) -> bool:
        return self._file.checkpoint_is_due() or bool(self._done_with())

    def _tidy(self) -> None:
        """A game is forgotten only once it is in the file itself, for the log may be lost."""
        done_with = self._done_with()
        if self._file.was_changed():
            return
        with suppress(*FAULTS):  # the next save will meet the fault, and report it
            if self._file.checkpoint() and done_with:
                assert self._file.db
                self._survey(self._file.db)
                with self._changed:
                    self._drafts = [
                        draft for draft in self._drafts if draft.dirty or draft not in done_with
                    ]

    def _fail(self, error: Exception) -> None:
        with suppress(OSError):
            self._file.close()
        # The games on a read-only disk can still be offered.
        with suppress(*FAULTS), closing(database.open_to_read(self._file.path)) as db:
            self._survey(db, afresh=True)
        reason = str(getattr(error, "strerror", None) or error)
        with self._changed:
            if reason != self.fault:
                self._post(
                    Notice(self._now(), "storage", _("Not saving: {reason}.", reason=reason))
                )
            self.fault = reason
