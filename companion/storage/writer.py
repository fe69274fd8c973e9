"""The thread that saves, so that a slow or failing disk never holds up a press.

Requests come in on a queue, and all that goes out is `report`. The rest is this thread's own.
"""

import sqlite3
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from queue import Empty, Queue

from msgspec import Struct
from msgspec.structs import replace

from companion.api.text import Text, _
from companion.engine.archive import Saved
from companion.io.events import GamesEdited, Notice, Now, Post, Wake
from companion.reading.mistakes import BadInput
from companion.storage import database, locks, tables
from companion.storage.backups import BackupMaker
from companion.storage.database import FAULTS
from companion.storage.edits import InPlayMark, edited_games
from companion.storage.folder import renew_claim
from companion.storage.live_file import LiveFile
from companion.storage.pending_saves import PendingSave, place
from companion.storage.salvage import salvage
from companion.storage.scrubbing import scrub

RETRY_SECONDS = 4.0  # also how often an idle box looks whether its file has been replaced
RETRY_SCRUBBING_SECONDS = 30.0


class Save(Struct, frozen=True):
    serial: int
    row: Saved
    entries: Sequence[bytes]  # the whole journal
    loaded: Sequence[bytes] | None  # the journal in the file, if it has just been read from there
    is_reworded: bool


class InPlay(Struct, frozen=True):
    uid: str  # empty for none


class Look(Struct, frozen=True):
    done: threading.Event


class Close(Struct, frozen=True):
    pass


Request = Save | InPlay | Look | Close


class Report(Struct, frozen=True):
    received: int = 0  # the serial of the last save that was taken in
    saved: int = 0  # and of the last that is on disk
    fault: str = ""  # why nothing is being saved
    numbers: Mapping[str, int] = {}  # the IDs of the games that are held in memory, by uid
    unfinished: Sequence[Saved] = ()  # in the file
    last_entries: Mapping[str, bytes] = {}  # of those
    last_id: int = 0


class Writer:
    def __init__(self, folder: Path, post: Post, now: Now) -> None:
        self.requests: Queue[Request] = Queue()
        self.report = self._state = Report()
        self.backups = BackupMaker(folder / database.FILE)
        self._folder, self._post, self._now = folder, post, now
        self._file = LiveFile(folder / database.FILE)
        self._mark, self._in_play = InPlayMark(folder), ""
        self._games: dict[str, PendingSave] = {}  # the last played is last
        self._edits_seen = len(edited_games(folder))
        self._look_at = 0.0  # a disk keeps real time
        self._scrub_at: float | None = None  # None while nothing is owed
        self._attempt()  # so that the first screen can offer a game to resume
        self.requests.put(InPlay(""))  # so that waiting for the queue waits for the first round too
        self.thread = threading.Thread(target=self._run, name="archive", daemon=True)
        self.thread.start()

    def _run(self) -> None:
        requests: list[Request] = []
        while Close() not in requests:
            requests = self._next_requests()
            self._serve(requests)
            self._tidy()
            for request in requests:
                if isinstance(request, Look):
                    request.done.set()
                self.requests.task_done()
        with self._no_edits(), suppress(OSError):
            self._mark.move_to("")
            self._file.close()

    def _next_requests(self) -> list[Request]:
        try:
            first = self.requests.get(timeout=max(0, self._look_at - time.monotonic()))
        except Empty:
            return []
        return [first, *(self.requests.get() for _each in range(self.requests.qsize()))]

    def _serve(self, requests: list[Request]) -> None:
        for request in requests:
            if isinstance(request, Save):
                self._take_in(request)
            elif isinstance(request, InPlay):
                self._in_play = request.uid
        if self._state.fault:  # a failing disk is not tried at every step
            is_urgent = any(isinstance(each, Look | Close) for each in requests)
            if is_urgent or time.monotonic() >= self._look_at:
                self._attempt()
        elif requests or self._in_play or self._file.was_changed():
            self._attempt()
        else:  # an idle box only looks at its file, and takes no lock
            self._look_at = time.monotonic() + RETRY_SECONDS

    def _take_in(self, save: Save) -> None:
        game = self._games.pop(save.row.uid, None)
        if game is None or save.loaded is not None:
            game = PendingSave(save.row, save.entries, written=save.loaded)
        game.row, game.entries = replace(save.row, id=game.row.id), save.entries
        game.is_dirty, game.is_reworded = True, game.is_reworded or save.is_reworded
        self._games[save.row.uid] = game
        self._state = replace(self._state, received=save.serial)

    def _no_edits(self) -> AbstractContextManager[None]:
        return locks.lock_if_possible(self._folder / locks.GAMES)

    def _attempt(self) -> None:
        edits_seen = self._edits_seen
        with self._no_edits():
            try:
                self._write_or_salvage()
            except FAULTS as error:
                self._fail(error)
        self._look_at = time.monotonic() + RETRY_SECONDS
        self._publish()
        if self._edits_seen != edits_seen:
            self._post(GamesEdited(self._now()))

    def _publish(self) -> None:
        numbers = {uid: game.row.id for uid, game in self._games.items()}
        before, self.report = self.report, replace(self._state, numbers=numbers)
        if (fault := self.report.fault) != before.fault:
            self._tell("storage", _("Not saving: {reason}.", reason=fault) if fault else "")
        if self.report.saved != before.saved:
            self._post(Wake(self._now()))

    def _tell(self, source: str, text: Text) -> None:
        self._post(Notice(self._now(), source, text))

    def _write_or_salvage(self) -> None:
        try:
            self._write()
        except FAULTS as error:
            if not database.is_damage(error):
                raise
            self._file.close()
            self._tell("salvage", salvage(self._file.path).notice())
            self._write()

    def _write(self) -> None:
        self._connect()
        games = list(self._games.values())
        with self._file.writing() as db:
            if not all(game.is_placed for game in games):
                place(db, games)
            dirty = [game for game in games if game.is_dirty]
            for game in dirty:
                game.write(db)
        for game in dirty:
            is_over = game.row.status in ("finished", "ended")
            if is_over and not game.is_backed_up:
                self.backups.start()
            if game.is_reworded:
                self._scrub_at = 0
            game.written, game.is_backed_up = game.entries, is_over
            game.is_dirty = game.is_reworded = False
        self._mark.move_to(self._in_play)  # last, so that a game is let go only once it is written
        self._state = replace(self._state, saved=self._state.received, fault="")

    def _connect(self) -> None:
        if self._file.was_changed():
            self._file.wait_until_copied()
            self._file.close()
        if not self._file.db and self._games:
            with suppress(OSError):  # `renew_claim` says that it is missing
                self._folder.mkdir(parents=True, exist_ok=True)
        renew_claim(self._folder)
        if not self._file.db:
            self._forget_edited_games()
            for game in self._games.values():
                game.is_placed = False
            db = self._file.open()
            self._survey(db)
            self._scrub_at = (self._scrub_at or 0) if tables.owed(db) else None

    def _forget_edited_games(self) -> None:
        """The file now has the last word on them, unless they have been played since."""
        edited = edited_games(self._folder)
        news, self._edits_seen = edited[self._edits_seen :], len(edited)
        for uid in self._games.keys() & news:
            if not self._games[uid].is_dirty and uid != self._in_play:
                del self._games[uid]

    def _survey(self, db: sqlite3.Connection) -> None:
        unfinished = tables.unfinished(db)
        self._state = replace(
            self._state,
            unfinished=unfinished,
            last_entries={row.uid: tables.last_entry(db, row) for row in unfinished},
            last_id=tables.last_id(db),
        )

    def _fail(self, error: Exception) -> None:
        with suppress(OSError):
            self._file.close()
        # The games on a read-only disk can still be offered.
        with suppress(*FAULTS), closing(database.open_to_read(self._file.path)) as db:
            self._survey(db)
        self._state = replace(self._state, fault=str(getattr(error, "strerror", None) or error))

    def _tidy(self) -> None:
        if self._state.fault:
            return
        done_with = list(self._games)[:-1]
        if done_with or self._file.checkpoint_is_due():
            with self._no_edits(), suppress(*FAULTS):  # the next save will report the fault
                self._checkpoint(done_with)
        if self._scrub_at is not None and time.monotonic() >= self._scrub_at:
            self._scrub_at = time.monotonic() + RETRY_SCRUBBING_SECONDS
            self.backups.queue(self._scrub)

    def _checkpoint(self, done_with: list[str]) -> None:
        """A game is forgotten only once it is in the file itself, for the log may be lost."""
        if self._file.db and not self._file.was_changed() and self._file.checkpoint() and done_with:
            self._survey(self._file.db)
            for uid in done_with:
                del self._games[uid]
            self._publish()

    def _scrub(self) -> None:
        """On the backups' thread."""
        try:
            scrub(self._folder)
        except BadInput as fault:
            cause = str(fault).rpartition(": ")[2]
            self._tell("scrubbing", _("Old words are not yet erased: {reason}.", reason=cause))
        else:
            self._tell("scrubbing", "")
