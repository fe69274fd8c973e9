"""The loop's one queue of events, and the clock that it sleeps by: real, or virtual."""

import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue

from companion.io.events import Event

LONGEST_SLEEP = 3600
Chore = Callable[[], float]  # it returns the seconds until it is next wanted


class RealClock:
    def __init__(self, speed: float = 1.0) -> None:
        self._speed = speed
        self._queue: SimpleQueue[Event] = SimpleQueue()
        self.post = self._queue.put  # safe from any thread, and from a signal handler

    def now(self) -> float:
        return time.monotonic() * self._speed

    def wait(self, until: float, settle: Callable[[], None]) -> list[Event]:
        """Every event that is waiting or, with none, the first to come before `until`."""
        sleep = (until - self.now()) / self._speed
        try:
            first = self._queue.get(timeout=min(max(sleep, 0), LONGEST_SLEEP))
        except Empty:
            return []
        return [first] if self._queue.empty() else [first, *self.waiting()]

    def waiting(self) -> list[Event]:
        return [self._queue.get() for _ in range(self._queue.qsize())]

    def repeat(self, chore: Chore, first_in: float, stop: threading.Event) -> None:
        """On a thread of its own, so that it neither wakes the loop nor holds it up."""

        def run(seconds: float) -> None:
            while not stop.wait(seconds / self._speed):
                seconds = chore()

        threading.Thread(target=run, args=[first_in], name="chore", daemon=True).start()


class VirtualClock(RealClock):
    """Jumps to the next deadline, once every worker has caught up."""

    def __init__(self) -> None:
        super().__init__()
        self._now = 0.0
        self._chores: dict[tuple[Chore, threading.Event], float] = {}  # and when each is due

    def now(self) -> float:
        return self._now

    def wait(self, until: float, settle: Callable[[], None]) -> list[Event]:
        settle()
        if not (events := self.waiting()):
            soonest = min(until, self._now + LONGEST_SLEEP, *self._chores.values())
            self._now = max(self._now, soonest)
            self._do_chores()
        return events

    def repeat(self, chore: Chore, first_in: float, stop: threading.Event) -> None:
        self._chores[chore, stop] = self._now + first_in

    def _do_chores(self) -> None:
        for (chore, stop), due in list(self._chores.items()):
            if stop.is_set():
                del self._chores[chore, stop]
            elif due <= self._now:
                self._chores[chore, stop] = self._now + chore()
