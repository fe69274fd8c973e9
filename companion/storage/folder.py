"""The data folder: one box at a time, and the small file of learned wiring."""

import fcntl
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.contracts.errors import BadInput

log = logging.getLogger(__name__)
WIRING = "wiring.json"


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """The lock is on the folder itself, so it needs no writing and dies with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
    except OSError as error:  # the archive will say that it is not saving, and play goes on
        log.warning("%s: %s", folder, error.strerror)
        handle = None
    if handle is None:
        yield
        return
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput(
                f"{folder}: another box is running on this data folder; stop it, or use --data-dir"
            ) from None
        yield
    finally:
        os.close(handle)


def replace_file(path: Path, data: bytes) -> None:
    """All or nothing, even if the plug is pulled."""
    draft = path.with_suffix(".new")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
