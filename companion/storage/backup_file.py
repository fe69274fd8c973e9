"""A backup to take away: a database of every game, with a checksum for each."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import asdict

from companion.engine.archive import Saved
from companion.reading.mistakes import BadInput
from companion.storage import database, tables
from companion.storage.edits import reading
from companion.storage.folder import flush_to_disk

LIMIT_MB = 1000  # the most that `restore` takes: some 5,000 games


def checksum(game: Saved, entries: Iterable[bytes], version: int = database.VERSION) -> str:
    """SQLite notices damage to its own structure, and none to the text that it holds."""
    from hashlib import sha256

    fields = asdict(game)
    if version == 1:
        del fields["uid"]
    return sha256(b"\n".join([msgspec.json.encode(fields), *entries])).hexdigest()


def write_backup(folder: Path, file: Path) -> int:
    """Returns how many games it holds. An older file goes only once the new one is whole."""
    target = Path(os.path.realpath(file))
    if target.exists() and not target.is_file():
        raise BadInput(f"{file}: that is not a file; name one, such as games.backup")
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(b"")
        try:
            count = _copy_games(folder, draft)
            flush_to_disk(draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise BadInput(f"{file}: {error}") from None
    return count


def _copy_games(folder: Path, draft: Path) -> int:
    with closing(database.connect(draft, "mode=rw")) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is simply thrown away
        copy.executescript(database.SCHEMA)
        copy.execute("CREATE TABLE checksums (game INTEGER PRIMARY KEY, sha256 TEXT NOT NULL)")
        tables.add(copy, _every_game(folder))
        sums = [(row.id, checksum(row, tables.entries(copy, row.id))) for row in tables.games(copy)]
        copy.executemany("INSERT INTO checksums VALUES (?, ?)", sums)
        copy.commit()
    return len(sums)


def _every_game(folder: Path) -> Iterator[tuple[Saved, list[bytes]]]:
    with reading(folder) as db:
        for game in tables.last_played_first(db):
            yield game, list(tables.entries(db, game.id))
