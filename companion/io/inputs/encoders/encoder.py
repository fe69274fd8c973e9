"""One open joystick or keyboard, turning the kernel's events into the box's."""

import os

from companion.io.events import Jammed, KeyLegends, Now, Post, Switch, Typed, Unplugged
from companion.io.inputs.encoders import evdev, keys
from companion.io.inputs.encoders.evdev import EV_KEY, EV_SYN, EVENT, SYN_DROPPED, SYN_REPORT
from companion.io.inputs.encoders.layouts import legends, system_layout
from companion.io.inputs.encoders.nodes import Node

UP, DOWN = 0, 1  # 2 is auto-repeat


class Encoder:
    def __init__(self, node: Node, post: Post, now: Now, grab: bool) -> None:
        self._node = node
        self._post = post
        self._now = now
        self._fd = evdev.open_device(node.path)
        if grab:
            evdev.grab(self._fd)
        self._layout = system_layout() if node.is_keyboard else None
        if self._layout and (printed := legends(self._layout)):
            post(KeyLegends(now(), printed))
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
            elif kind == EV_KEY and not self._overrun:
                if value == DOWN and code not in self._down:
                    self._press(code)
                elif value == UP and code in self._down:
                    self._release(code)
        return True

    def let_go(self) -> None:
        self._post(Unplugged(self._now(), self._node.device))

    def close(self) -> None:
        os.close(self._fd)
        if self._layout:
            self._layout.close()

    def _take_stock(self) -> None:
        if self._layout:
            for code in self._down:
                self._layout.release(code)  # or a Shift whose release was lost would stay down
        self._down = evdev.keys_down(self._fd)
        for code in sorted(self._down):
            if control := self._control(code):
                self._post(Jammed(self._now(), control))

    def _press(self, code: int) -> None:
        self._down.add(code)
        at = self._now()
        if control := self._control(code):
            self._post(Switch(at, control, True))
        if self._layout:
            by_layout = self._layout.press(code)
            if text := keys.SAME_IN_EVERY_LAYOUT.get(keys.NAMES.get(code, ""), by_layout):
                self._post(Typed(at, text))

    def _release(self, code: int) -> None:
        self._down.remove(code)
        if control := self._control(code):
            self._post(Switch(self._now(), control, False))
        if self._layout:
            self._layout.release(code)

    def _control(self, code: int) -> str:
        """A key is named by its position, whatever the layout. Empty if it has no name."""
        name = keys.NAMES.get(code) if self._node.is_keyboard else str(code)
        return f"{self._node.device}:{name}" if name else ""
