"""Finds each device whenever it comes: a driver may load after the box, and a plug go in later."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, TypeVar

from companion.io.devices import Device
from companion.io.events import Now, Post, Wake
from companion.io.worker import Worker

Found = TypeVar("Found")
LOOK_SECONDS = 2.0


class Lookout(Device):
    def __init__(self, post: Post, now: Now) -> None:
        self._post, self._now = post, now
        self._watches: list[tuple[Callable[[], Any], Callable[[Any], object]]] = []
        self._to_do: list[Callable[[], object]] = []
        self._is_looking = False
        self._due = inf
        self._worker: Worker[None] = Worker("lookout", self._look)

    def watch(self, look: Callable[[], Found | None], act: Callable[[Found], object]) -> None:
        """`look` is on another thread, and may be slow. If it finds anything, `act` is given it."""
        self._watches.append((look, act))
        self._due = min(self._due, self._now() + LOOK_SECONDS)

    def tend(self, now: float) -> float:
        is_idle = not self._is_looking
        while self._to_do:
            self._to_do.pop(0)()
        if now >= self._due:
            self._due = now + LOOK_SECONDS
            if is_idle:  # or one device could be found twice
                self._is_looking = True
                self._worker.give(None)
        return self._due

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.close()

    def _look(self, _: None) -> None:
        try:
            for look, act in list(self._watches):
                if found := look():
                    self._to_do.append(partial(act, found))
                    self._post(Wake(self._now()))
        finally:
            self._is_looking = False
