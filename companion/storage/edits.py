"""How a command or the owner's menu changes saved games, whether or not a box is running.

The box keeps games in memory, and writes them again if its file loses them. So an editor names
each game that it changes in `edited.txt`, and the box then forgets its own copy. The box marks
the game that is in play, and an editor leaves that one alone.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from companion.engine.archive import Saved
from companion.reading.mistakes import BadInput
from companion.storage import database, locks, tables
from companion.storage.salvage import finish_salvage, was_emptied

EDITED = "edited.txt"
PARKING_SECONDS = 3.0  # longer than a box takes to let go of a game that was just parked
READER_MS = 10_000  # how long another program may keep the database's log from being emptied


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns whatever is wrong with the database or its disk into BadInput."""
    path = folder / database.FILE
    try:
        yield
    except database.TooNew:
        raise BadInput(f"{path}: it is from a newer Table Companion") from None
    except (sqlite3.Error, UnicodeError) as error:
        cure = "; starting the box recovers what it can" if database.is_damage(error) else ""
        raise BadInput(f"{path}: {error}{cure}") from None
    except OSError as error:
        raise BadInput(f"{error.filename or path}: {error.strerror or error}") from None


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot, while a box goes on writing. Raises BadInput."""
    path = folder / database.FILE
    with explained(folder):
        if not path.exists():
            with closing(sqlite3.connect(":memory:")) as empty:
                yield empty.executescript(database.SCHEMA).connection
            return
        _refuse_emptied(path)
        with closing(database.open_to_read(path)) as db:
            db.execute("BEGIN")
            yield db


@contextmanager
def editing(folder: Path, game: Saved | None = None) -> Iterator[sqlite3.Connection]:
    """The database, to change `game` or to add games. A box's saves wait meanwhile."""
    path = folder / database.FILE
    with explained(folder), locks.lock(folder / locks.GAMES):
        if path.exists():
            _refuse_emptied(path)
        else:
            finish_salvage(path)
        with closing(database.open_to_write(path)) as db:
            db.execute(f"PRAGMA busy_timeout = {READER_MS}")
            db.execute("PRAGMA secure_delete = ON")
            if game:
                if is_in_play(folder, game.uid) or tables.find(db, game.uid) != game:
                    raise BadInput(f"game {game.id} has just been played, so it is left as it is")
                with (folder / EDITED).open("a", encoding="utf-8") as file:
                    print(game.uid, file=file)
            yield db


def _refuse_emptied(path: Path) -> None:
    if was_emptied(path):
        raise database.Damaged("the file is empty")


def edited_games(folder: Path) -> list[str]:
    """The uid of each game that has been changed, in order."""
    try:
        return (folder / EDITED).read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return []


def _mark(folder: Path, uid: str) -> Path:
    return folder / f"playing-{uid}.lock"


def is_in_play(folder: Path, uid: str) -> bool:
    """Call it with the games' lock held. A mark that nobody holds was left by a pulled plug."""
    if not _mark(folder, uid).exists():
        return False
    try:
        with locks.lock(_mark(folder, uid), wait=False):
            return False
    except BlockingIOError:
        return True


def wait_until_parked(folder: Path, game: Saved) -> None:
    """Raises BadInput if the game stays on the box's screen."""
    give_up = time.monotonic() + PARKING_SECONDS
    while True:
        with explained(folder), locks.lock_if_possible(folder / locks.GAMES):
            if not is_in_play(folder, game.uid):
                return
        if time.monotonic() > give_up:
            raise BadInput(f"game {game.id} is on the box now; park it or leave it first")
        time.sleep(0.1)


class InPlayMark:
    """The box's claim on the game that is on its screen."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._uid = folder, ""
        self._held = ExitStack()

    def move_to(self, uid: str) -> None:
        """Empty for no game."""
        if uid == self._uid and (not uid or _mark(self._folder, uid).exists()):
            return
        self._uid = uid
        with suppress(OSError):  # where it cannot be made, no edit can be either
            self._held.close()
            if uid:
                mark = _mark(self._folder, uid)
                self._held.callback(mark.unlink, missing_ok=True)
                self._held.enter_context(locks.lock(mark, wait=False))
