"""The check of the data folder, its games and their backups."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.api.text import _, ngettext
from companion.owner.health.findings import Finding
from companion.storage import database, tables
from companion.storage.backups import list_backups
from companion.storage.salvage import was_emptied

LOW_DISK = 50_000_000


def check_storage(folder: Path) -> Iterator[Finding]:
    path = folder / database.FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free < LOW_DISK:
            yield (
                "FAULT",
                _("{folder} has under 50 MB free. Make room on its disk.", folder=str(folder)),
            )
        if path.exists():
            database.require_writable(path)
            if was_emptied(path):
                raise database.Damaged("it is empty")
            with closing(database.open_to_read(path)) as db:
                database.require_intact(db)
    except OSError as error:
        yield (
            "FAULT",
            _(
                "{folder}: {reason}. Mend its permissions or disk, or set data_dir.",
                folder=str(folder),
                reason=str(error.strerror),
            ),
        )
    except database.TooNew as error:
        yield "FAULT", _("{reason}. Upgrade, or set another data_dir.", reason=str(error))
    except (sqlite3.Error, UnicodeError) as error:
        yield (
            "FAULT",
            _(
                "{file} is damaged ({reason}). The box recovers it on meeting the damage.",
                file=str(path),
                reason=str(error),
            ),
        )
    else:
        yield "ok", _("{folder} can be written, and its games are sound.", folder=str(folder))
    yield from _check_backups(folder)


def _check_backups(folder: Path) -> Iterator[Finding]:
    backups = list_backups(folder)
    if not backups:
        yield "--", _("There is no backup yet. The box makes one each time that a game ends.")
    for backup in backups:
        try:
            made = time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.stat().st_mtime))
            with closing(database.open_to_read(backup)) as db:
                database.require_intact(db)
                games = tables.count_games(db)
                last = tables.last_id(db)
        except database.FAULTS as error:
            yield (
                "FAULT",
                _(
                    "{file} cannot be read ({reason}). Delete it.",
                    file=str(backup),
                    reason=str(error),
                ),
            )
        else:
            yield (
                "ok",
                ngettext(
                    "{file}, made {time}, holds {n} game, up to game {id}.",
                    "{file}, made {time}, holds {n} games, up to game {id}.",
                    games,
                    file=backup.name,
                    time=made,
                    id=last,
                ),
            )
