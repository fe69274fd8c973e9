"""Adds to a box the games that a backup has and it lacks."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from companion.api.text import Text, _
from companion.engine.archive import Saved, origin_of, uid_for_a_copy
from companion.reading.mistakes import BadInput
from companion.reading.text_files import MB
from companion.storage import database, tables
from companion.storage.backup_file import LIMIT_MB, checksum
from companion.storage.edits import editing, explained

HIGHEST_KEPT_ID = 1_000_000  # a box numbers its next game after its highest
NOT_A_BACKUP = "this is not a Table Companion backup; `companion backup` writes one"
WRONG_FILE = _("That file is not a backup. Choose one that Save a backup made.")


class Restored(NamedTuple):
    added: list[int]  # the IDs that they have here
    already_here: int


class BadBackup(BadInput):
    def __init__(self, message: str, in_plain_words: Text) -> None:
        """The plain words are for the owner's page, which has no path to name and no shell."""
        super().__init__(message)
        self.in_plain_words = in_plain_words


def restore_backup(folder: Path, file: Path, limit_mb: int = LIMIT_MB) -> Restored:
    """Raises BadInput, with nothing changed. A `games.db` or a `backup-N.db` will do too."""
    with _blamed_on(file):
        backup = _open(file, limit_mb)
    with closing(backup):
        with _blamed_on(file):
            games = _checked_games(backup, file)
        if not games:
            return Restored([], 0)
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with editing(folder) as db, db:
            here = list(tables.games(db))
            missing, uids = _missing(db, here, backup, games), {row.uid for row in here}
            numbers = _numbers_for(db, missing)
            rows = {}
            for game in missing:
                uid = uid_for_a_copy(game.uid) if game.uid in uids else game.uid
                uids.add(uid)
                rows[game.id] = replace(game, id=numbers[game.id], uid=uid)
            tables.add(db, ((row, list(tables.entries(backup, was))) for was, row in rows.items()))
    return Restored(sorted(numbers.values()), len(games) - len(missing))


@contextmanager
def _blamed_on(file: Path) -> Iterator[None]:
    try:
        yield
    except database.TooNew:
        raise BadBackup(
            f"{file}: it is from a newer Table Companion",
            _("That backup is from a newer box. Upgrade this one first."),
        ) from None
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None
    except (sqlite3.Error, UnicodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise BadBackup(f"{file}: {NOT_A_BACKUP}", WRONG_FILE) from None
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CANTOPEN:
            raise BadInput(f"{file}: it cannot be read; check its permissions") from None
        raise BadBackup(
            f"{file}: the backup is damaged ({error}), so nothing was added",
            _("That backup is damaged, so nothing was added."),
        ) from None


def _open(file: Path, limit_mb: int) -> sqlite3.Connection:
    size = file.stat().st_size
    if not file.is_file() or not size:
        raise BadBackup(f"{file}: {NOT_A_BACKUP}", WRONG_FILE)
    if size > limit_mb * MB:
        raise BadBackup(
            f"{file}: larger than the limit of {limit_mb} MB",
            _("This page takes a backup of up to {most} MB.", most=limit_mb),
        )
    log, _index = database.side_files(file)
    # A box's own file may have its latest steps in a log. Any other is read without a trace.
    return database.open_to_read(file) if log.exists() else database.connect(file, "immutable=1")


def _checked_games(backup: sqlite3.Connection, file: Path) -> list[Saved]:
    backup.execute("BEGIN")
    database.require_known_version(backup, file)
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    names, version = {name for (name,) in backup.execute(query)}, database.version(backup)
    if version < 1 or not names >= {"games", "entries"}:
        raise BadBackup(f"{file}: {NOT_A_BACKUP}", WRONG_FILE)
    database.require_intact(backup)
    games = tables.last_played_first(backup)
    if unread := _numbers_in(backup) - {game.id for game in games}:
        raise database.Damaged(f"game {min(unread, key=str)} cannot be read")
    if "checksums" not in names:
        spoilt = [game.id for game in games if not _seems_whole(backup, game)]
    else:
        promised = set(backup.execute("SELECT game, sha256 FROM checksums"))
        found = {
            (game.id, checksum(game, tables.entries(backup, game.id), version)) for game in games
        }
        spoilt = [number for number, _checksum in found ^ promised]
    if spoilt:
        raise database.Damaged(f"game {min(spoilt)} is not as it was saved")
    return games


def _seems_whole(backup: sqlite3.Connection, game: Saved) -> bool:
    """One that the box itself has set aside as damaged is taken as it is."""
    if game.status == "damaged":
        return True
    entries = list(tables.entries(backup, game.id))
    try:
        for text in (game.header.encode(), *entries):
            msgspec.json.decode(text, type=dict)
    except (ValueError, RecursionError):
        return False
    return len(entries) == game.steps


def _missing(
    db: sqlite3.Connection, ours: list[Saved], backup: sqlite3.Connection, games: list[Saved]
) -> list[Saved]:
    """A game is here already, however far either copy has been played since.

    Copies share an origin, as do games from version 1 that began alike. Each that is here then
    stands for one in the backup: for one with the same journal if there is any, or else the next.
    """
    missing, ours_by_origin = set(), _by_origin(ours)
    for origin, group in _by_origin(games).items():
        journals = Counter(_journal(db, here) for here in ours_by_origin[origin])
        without_a_twin = []
        for game in group:
            if journals and journals[journal := _journal(backup, game)]:
                journals[journal] -= 1
            else:
                without_a_twin.append(game)
        missing.update(without_a_twin[journals.total() :])
    return [game for game in games if game in missing]


def _journal(db: sqlite3.Connection, game: Saved) -> int:
    return hash(tuple(tables.entries(db, game.id)))


def _by_origin(games: list[Saved]) -> defaultdict[str, list[Saved]]:
    groups = defaultdict(list)
    for game in sorted(games, key=lambda game: game.id):
        groups[origin_of(game.uid)].append(game)
    return groups


def _numbers_in(db: sqlite3.Connection) -> set[int]:
    return {number for (number,) in db.execute("SELECT id FROM games")}


def _numbers_for(db: sqlite3.Connection, games: list[Saved]) -> dict[int, int]:
    """Each keeps its ID if that is free."""
    taken = _numbers_in(db)
    wanted = sorted(game.id for game in games)
    numbers = {each: each for each in wanted if each not in taken and 0 < each <= HIGHEST_KEPT_ID}
    last = max([tables.last_id(db), *numbers])
    for each in wanted:
        if each not in numbers:
            numbers[each] = last = last + 1
    return numbers
