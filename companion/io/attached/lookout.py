"""Finds each device whenever it comes: a driver may load after the box, and a plug go in later."""

import logging
import threading
from collections.abc import Callable
from math import inf
from typing import Generic, TypeVar

from companion.io.clocks import RealClock
from companion.io.devices import Device, Pluggable
from companion.io.events import Wake

Found = TypeVar("Found")
log = logging.getLogger(__name__)


class Lookout(Device):
    """Each device has its own, so that a bus that hangs hides nothing else."""

    def __init__(self, sought: Pluggable, clock: RealClock, at_once: bool = False) -> None:
        self._sought, self._clock = sought, clock
        self._has_news = self._has_failed = False
        self._closed = threading.Event()
        clock.repeat(self._look, 0 if at_once else sought.seconds_between_looks(), self._closed)

    def tend(self, now: float) -> float:
        if self._has_news:
            try:
                self._sought.follow_the_plug()
            finally:
                self._has_news = False
        return inf

    def close(self) -> None:
        self._closed.set()

    def _look(self) -> float:
        try:
            if not self._has_news and self._sought.is_out_of_step():
                self._has_news = True
                self._clock.post(Wake(self._clock.now()))
        except Exception:
            if not self._has_failed:
                log.exception("A look for a device failed, and the box goes on looking")
            self._has_failed = True
        return self._sought.seconds_between_looks()


class Awaited(Pluggable, Generic[Found]):
    """A device that has never been there. `attach` is called once, with what `find` found."""

    def __init__(self, find: Callable[[], Found | None], attach: Callable[[Found], None]) -> None:
        self._find, self._attach = find, attach
        self._found: Found | None = None

    def is_out_of_step(self) -> bool:
        if self._found:
            return False
        self._found = self._find()
        return bool(self._found)

    def follow_the_plug(self) -> None:
        if self._found:
            self._attach(self._found)
