"""Finds each device whenever it comes: a driver may load after the box, and a plug go in later."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from companion.io.devices import Device, Pluggable
from companion.io.events import Now, Post, Wake
from companion.io.worker import Worker

Found = TypeVar("Found")
log = logging.getLogger(__name__)


class Lookout(Device):
    """Each device has its own, so that a bus that hangs hides nothing else."""

    def __init__(self, sought: Pluggable, post: Post, now: Now, at_once: bool = False) -> None:
        self._sought, self._post, self._now = sought, post, now
        self._due = now() if at_once else self._next_look(now())
        self._has_news = self._has_failed = False
        self._worker: Worker[None] = Worker("lookout", self._look)

    def tend(self, now: float) -> float:
        if self._has_news:
            self._has_news = False
            self._sought.follow_the_plug()
        if now >= self._due:
            self._due = self._next_look(now)
            self._worker.give(None)
        return self._due

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.close()

    def _next_look(self, now: float) -> float:
        """On a round number, so that an idle box wakes once for all of them."""
        seconds = self._sought.seconds_between_looks()
        return now - now % seconds + seconds

    def _look(self, _: None) -> None:
        try:
            if self._sought.is_out_of_step():
                self._has_news = True
                self._post(Wake(self._now()))
        except Exception:
            if not self._has_failed:
                log.exception("A look for a device failed, and the box goes on looking")
            self._has_failed = True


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
