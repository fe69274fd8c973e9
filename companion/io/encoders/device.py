"""Every encoder on the box, found and read by one thread."""

import logging
import os
import select
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from companion.contracts.devices import Device
from companion.contracts.events import Notice, Now, Post
from companion.io.encoders.encoder import Encoder
from companion.io.encoders.evdev import INPUT, Socket, explain, find_sockets

SCAN_SECONDS = 2.0
NO_PERMISSION = "USB buttons need the input group"
log = logging.getLogger(__name__)


class Encoders(Device):
    """Posts `joy:<port>:<code>` for joysticks, and `key:<name>` and text for keyboards.

    Keyboards are read only while `keyboards()` is true, since a window or a terminal would
    deliver the same keys again. It is asked from this device's thread.
    """

    def __init__(
        self, post: Post, now: Now, keyboards: Callable[[], bool], root: Path = INPUT
    ) -> None:
        self._post = post
        self._now = now
        self._keyboards = keyboards
        self._root = root
        self._open: dict[Socket, Encoder] = {}
        self._errors: dict[Socket, OSError] = {}
        self._notice = ""
        self._closed = False
        self._woken, self._wake = os.pipe()
        self._thread = threading.Thread(target=self._run, name="encoders", daemon=True)
        self._thread.start()

    def alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            os.close(self._wake)
            self._thread.join(0.25)

    def _run(self) -> None:
        next_scan = 0.0
        try:
            while not self._closed:
                if monotonic() >= next_scan:
                    self._scan()
                    next_scan = monotonic() + SCAN_SECONDS
                self._serve(until=next_scan)
        except Exception:
            log.exception("the encoders' thread failed")
        finally:
            for encoder in self._open.values():
                encoder.close()
            os.close(self._woken)

    def _scan(self) -> None:
        earlier, self._errors = self._errors, {}
        for socket, path in find_sockets(self._root).items():
            if socket not in self._open and self._wanted(socket):
                try:
                    self._open[socket] = Encoder(socket, path, self._post, self._now)
                except OSError as error:
                    self._errors[socket] = error
                    if socket not in earlier:
                        log.warning("%s: %s", path, explain(error))
        # Only a refusal that has lasted a scan is shown: udev takes a moment to grant access.
        lasting = (error for socket, error in self._errors.items() if socket in earlier)
        refused = any(isinstance(error, PermissionError) for error in lasting)
        notice = NO_PERMISSION if refused else ""
        if notice != self._notice:
            self._notice = notice
            self._post(Notice(self._now(), "encoders", notice))

    def _serve(self, until: float) -> None:
        sources: list[int | Encoder] = [self._woken, *self._open.values()]
        ready, _, _ = select.select(sources, [], [], max(0, until - monotonic()))
        for socket, encoder in list(self._open.items()):
            if not self._wanted(socket) or (encoder in ready and not encoder.read()):
                del self._open[socket]
                encoder.close()
                encoder.let_go()

    def _wanted(self, socket: Socket) -> bool:
        return not socket.keyboard or self._keyboards()
