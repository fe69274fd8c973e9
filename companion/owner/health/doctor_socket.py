"""How `companion doctor` asks a running box: a Unix socket in the data folder, which only tells."""

import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.io.devices import Device
from companion.owner.health.findings import Checked
from companion.storage.folder import DOCTOR_SOCKET

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 60


class DoctorSocket(Device):
    """Raises OSError. The box must have claimed the folder, so any socket there is a dead one's."""

    def __init__(self, folder: Path, check: Callable[[], list[Checked]]) -> None:
        self._path, self._check = folder / DOCTOR_SOCKET, check
        self._path.unlink(missing_ok=True)
        self._listener = socket.socket(socket.AF_UNIX)
        try:
            self._listener.bind(str(self._path))
            self._listener.listen()
        except OSError:
            self._listener.close()
            raise
        threading.Thread(target=self._answer_each, name="doctor", daemon=True).start()

    def close(self) -> None:
        with suppress(OSError), self._listener:
            self._path.unlink(missing_ok=True)
            self._listener.shutdown(socket.SHUT_RDWR)

    def _answer_each(self) -> None:
        while True:
            try:
                line, _address = self._listener.accept()
            except OSError:  # it is closed
                return
            try:
                with line:
                    line.settimeout(PATIENCE_SECONDS)
                    line.sendall(msgspec.json.encode(self._check()))
            except Exception:
                log.exception("The doctor could not be answered")


def ask_running_box(folder: Path) -> list[Checked] | None:
    """None if no box answers."""
    if not hasattr(socket, "AF_UNIX"):  # as on Windows
        return None
    try:
        with socket.socket(socket.AF_UNIX) as line:
            line.settimeout(PATIENCE_SECONDS)
            line.connect(str(folder / DOCTOR_SOCKET))
            with line.makefile("rb") as answer:
                return msgspec.json.decode(answer.read(), type=list[Checked])
    except (OSError, ValueError):
        return None
