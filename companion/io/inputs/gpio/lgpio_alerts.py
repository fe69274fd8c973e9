"""Looks after the two threads by which lgpio delivers edges.

Its alert thread, in C, finds that no pin is watched, and then waits without looking again. If the
pins are claimed in between, it sleeps for ever. Closing any handle to the chip wakes it.
"""

import threading
from ctypes import CDLL
from types import ModuleType

from companion.io.worker import Worker

# A thread that is not yet asleep misses this wake-up too, so it is given time, and two chances.
WAKE_PAUSES = (0.25, 1.0)


class LgpioAlerts:
    def __init__(self, lgpio: ModuleType, chip: int) -> None:
        self._lgpio = lgpio
        self._closing = threading.Event()
        self._chip = chip
        self._waker: Worker[int] = Worker("lgpio-wake", self._close_spare_handles)

    def wake(self) -> None:
        self._waker.give(self._chip)

    def alive(self) -> bool:
        """One Python thread runs every pin's callbacks, and lgpio never restarts it."""
        thread = getattr(self._lgpio, "_notify_thread", None)
        return thread is None or bool(thread.is_alive())

    def close(self) -> None:
        self._closing.set()
        self._waker.close()

    def _close_spare_handles(self, chip: int) -> None:
        for pause in WAKE_PAUSES:
            if self._closing.wait(pause):
                return
            close_spare_handle(self._lgpio, chip)


def close_spare_handle(lgpio: ModuleType, chip: int) -> None:
    """Closing takes 0.1 s. lgpio's own wrapper holds the GIL for it, and ctypes does not."""

    library = CDLL(lgpio._lgpio.__file__)
    handle = library.lgGpiochipOpen(chip)
    if handle >= 0:
        library.lgGpiochipClose(handle)
