"""The check of the data folder, its games and their backups."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.app.commands.doctor.finding import Finding
from companion.storage import database
from companion.storage.backups import list_backups
from companion.storage.salvage import was_emptied

LOW_DISK = 50_000_000


def check_storage(folder: Path) -> Iterator[Finding]:
    path = folder / database.FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free < LOW_DISK:
            yield "FAULT", f"{folder} has under 50 MB free. Make room on its disk."
        if path.exists():
            database.require_writable(path)
            if was_emptied(path):
                raise database.Damaged("it is empty")
            with closing(database.open_to_read(path)) as db:
                database.require_sound(db)
    except OSError as error:
        yield "FAULT", f"{folder}: {error.strerror}. Mend its permissions or disk, or set data_dir."
    except database.TooNew as error:
        yield "FAULT", f"{error}. Upgrade, or set another data_dir."
    except (sqlite3.Error, UnicodeError) as error:
        yield "FAULT", f"{path} is damaged ({error}). The box recovers it on meeting the damage."
    else:
        yield "ok", f"{folder} can be written, and its games are sound."
    yield from _check_backups(folder)


def _check_backups(folder: Path) -> Iterator[Finding]:
    backups = list_backups(folder)
    if not backups:
        yield "--", "There is no backup yet. The box makes one each time that a game ends."
    for backup in backups:
        try:
            made = time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.stat().st_mtime))
            with closing(database.open_to_read(backup)) as db:
                database.require_sound(db)
                games = database.count_games(db)
                last = database.last_id(db)
        except database.FAULTS as error:
            yield "FAULT", f"{backup} cannot be read ({error}). Delete it."
        else:
            held = "1 game" if games == 1 else f"{games} games"
            yield "ok", f"{backup.name}, made {made}, holds {held}, up to game {last}."
