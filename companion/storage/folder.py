"""The data folder: one box at a time, and files that are replaced whole or not at all."""

import errno
import logging
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from companion.reading.mistakes import BadInput
from companion.storage.locks import lock

log = logging.getLogger(__name__)
WIRING = "wiring.json"
DAMAGED_WIRING = "damaged-wiring.json"
PHONES = "phones.json"
DAMAGED_SETTINGS = "damaged-settings.toml"
PIN = "pin.json"
FIRST_BOOT = "first-boot"  # a fresh install leaves it
DOCTOR_SOCKET = "doctor.socket"


class _Claim:
    """The lock on whichever folder is at a path now, since a disk may be mounted there later."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locked: os.stat_result | None = None
        self._held = ExitStack()
        self._renewing = threading.Lock()

    def renew(self) -> None:
        with self._renewing:
            present = self._folder.stat()
            if self._locked and os.path.samestat(present, self._locked):
                return
            self.release()
            self._held.enter_context(lock(self._folder, wait=False))
            self._locked = present

    def release(self) -> None:
        self._locked = None
        self._held.close()


_claims: dict[Path, _Claim] = {}


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keeps other boxes out. A folder that is not there yet is locked by `renew_claim`."""
    ours = _Claim(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        ours.renew()
    except BlockingIOError:
        raise BadInput(
            f"{folder}: another box is running on this data folder; stop it, or use --data-dir"
        ) from None
    except OSError as error:  # the archive will say that it is not saving, and play goes on
        log.warning("%s: %s", folder, error.strerror)
    _claims[folder] = ours
    try:
        yield
    finally:
        _claims.pop(folder, None)
        ours.release()


def renew_claim(folder: Path) -> None:
    """Call before writing. Raises OSError if the folder is missing or is another box's."""
    if not folder.is_dir():
        raise FileNotFoundError(errno.ENOENT, "the data folder is missing")
    if ours := _claims.get(folder):
        try:
            ours.renew()
        except BlockingIOError:
            raise OSError(errno.EBUSY, "another box is running on the data folder") from None


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def save_file(path: Path, data: bytes, is_secret: bool = False) -> None:
    """For a running box. Raises OSError."""
    renew_claim(path.parent)
    replace_file(path, data)
    if is_secret:
        path.chmod(0o600)


def replace_file(path: Path, data: bytes) -> None:
    """All or nothing, even if the plug is pulled."""
    draft = path.with_name(f"{path.name}.new")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
