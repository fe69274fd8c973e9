"""Keeps trying a pin back end that would not open, as when udev is late to grant access."""

from collections.abc import Callable
from contextlib import suppress
from importlib import invalidate_caches
from math import inf

from companion.io.devices import Device, Unavailable
from companion.io.events import Notice, Now, Post, Wake
from companion.io.inputs.gpio.backend import Backend, open_backend
from companion.io.worker import Worker
from companion.settings.sections import GpioSettings

RETRY_SECONDS = 5.0


class BackendRetry(Device):
    """Tries on a thread of its own, as opening is slow. `use` is called on the main thread."""

    def __init__(
        self, settings: GpioSettings, post: Post, now: Now, use: Callable[[Backend], None]
    ) -> None:
        self._settings = settings
        self._post = post
        self._now = now
        self._use = use
        self._due = now() + RETRY_SECONDS
        self._opened: Backend | None = None
        self._handed_over = False
        self._worker = Worker("gpio-retry", self._try_to_open)

    def tend(self, now: float) -> float:
        if self._handed_over:
            return inf
        if self._opened:
            self._handed_over = True
            self._post(Notice(now, "gpio", ""))  # first, as a busy pin may post one of its own
            self._use(self._opened)
            return inf
        if now >= self._due:
            self._due = now + RETRY_SECONDS
            self._worker.give(self._settings)
        return self._due

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.close()
        if self._opened and not self._handed_over:
            self._opened.close()

    def _try_to_open(self, settings: GpioSettings) -> None:
        if self._opened:
            return
        invalidate_caches()  # the library may have been installed since the last try
        with suppress(Unavailable):
            self._opened = open_backend(settings, quietly=True)
            self._post(Wake(self._now()))
