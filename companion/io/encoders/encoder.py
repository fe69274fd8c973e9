"""One open joystick or keyboard, turning the kernel's events into the box's."""

import os
from pathlib import Path

from companion.contracts.events import Jammed, Now, Post, Switch, Typed, Unplugged
from companion.io.encoders import evdev, keys
from companion.io.encoders.evdev import EV_KEY, EV_SYN, EVENT, SYN_DROPPED, SYN_REPORT, Socket

UP, DOWN = 0, 1  # 2 is auto-repeat


class Encoder:
    def __init__(self, socket: Socket, path: Path, post: Post, now: Now) -> None:
        self._socket = socket
        self._post = post
        self._now = now
        self._fd = evdev.open_device(path)
        self._overrun = False
        self._down: set[int] = set()
        self._take_stock()

    def fileno(self) -> int:
        return self._fd

    def read(self) -> bool:
        """Post whatever has happened. False if the device has gone."""
        try:
            data = os.read(self._fd, 64 * EVENT.size)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        if not data or len(data) % EVENT.size:
            return False
        for _, _, kind, code, value in EVENT.iter_unpack(data):
            if (kind, code) == (EV_SYN, SYN_DROPPED):
                self._overrun = True
            elif (kind, code) == (EV_SYN, SYN_REPORT) and self._overrun:
                # The kernel lost events, perhaps a release: start again from what is down now.
                self._overrun = False
                self.let_go()
                self._take_stock()
            elif kind == EV_KEY and value in (UP, DOWN) and not self._overrun:
                self._switch(code, value == DOWN)
        return True

    def let_go(self) -> None:
        self._post(Unplugged(self._now(), self._socket.device))

    def close(self) -> None:
        os.close(self._fd)

    def _take_stock(self) -> None:
        self._down = evdev.keys_down(self._fd)
        for code in sorted(self._down):
            if name := self._name(code):
                self._post(Jammed(self._now(), f"{self._socket.device}:{name}"))

    def _switch(self, code: int, down: bool) -> None:
        name = self._name(code)
        if not name or down == (code in self._down):
            return
        self._down ^= {code}
        at = self._now()
        self._post(Switch(at, f"{self._socket.device}:{name}", down))
        shifted = bool(self._down & keys.SHIFTS)
        if down and self._socket.keyboard and (text := keys.text_of(name, shifted)):
            self._post(Typed(at, text))

    def _name(self, code: int) -> str:
        return keys.NAMES.get(code, "") if self._socket.keyboard else str(code)
