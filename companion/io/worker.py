"""A thread for a slow output, which only ever does the newest job. The first job starts it."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Job = TypeVar("Job")
log = logging.getLogger(__name__)


class Worker(Generic[Job]):
    def __init__(self, name: str, do: Callable[[Job], None]) -> None:
        self._do = do
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._busy = False
        self._closed = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def give(self, job: Job) -> None:
        with self._changed:
            self._waiting = [job]
            if self._thread.ident is None and not self._closed:
                self._thread.start()
            self._changed.notify_all()

    def nudge(self, job: Job) -> None:
        """As `give`, unless another job is waiting."""
        with self._changed:
            if not self._waiting:
                self.give(job)

    def has_a_job(self) -> bool:
        """One is waiting for the job in hand to end."""
        return bool(self._waiting)

    def settle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting and not self._busy)

    def close(self, patience: float = 0.4) -> None:
        """Finish the job in hand and the one waiting, unless the device hangs."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join(patience)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if not self._waiting:
                    return
                job = self._waiting.pop()
                self._busy = True
            try:
                self._do(job)
            except Exception:
                log.exception("%s failed", self._thread.name)
