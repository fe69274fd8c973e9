"""The check of the data folder and its games."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.app.doctor.finding import Finding
from companion.storage import database

LOW_DISK = 50_000_000


def check_storage(folder: Path) -> Iterator[Finding]:
    path = folder / database.FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free < LOW_DISK:
            yield "FAULT", f"{folder} has under 50 MB free. Make room on its disk."
        if path.exists():
            with closing(database.open_to_read(path)) as db:
                if not database.check(db):
                    raise sqlite3.DatabaseError("it fails its check")
    except OSError as error:
        yield "FAULT", f"{folder}: {error.strerror}. Mend its permissions or disk, or set data_dir."
    except database.TooNew as error:
        yield "FAULT", f"{error}. Upgrade, or set another data_dir."
    except sqlite3.Error as error:
        yield "FAULT", f"{path} is damaged ({error}). The box recovers it on meeting the damage."
    else:
        yield "ok", f"{folder} can be written, and its games are sound."
