"""One button on a pin: its edges, less the spikes that a long wire picks up.

Each library means something different by `bounce_time`, and each loses presses by it, so bounces
are passed on, and debouncing is left to the code that reads the events.
"""

import logging
import threading
import time
from contextlib import suppress
from math import inf
from typing import NamedTuple

from gpiozero import InputDevice

from companion.io.events import Closing, Jammed, Now, Post, Switch
from companion.io.inputs.gpio.backend import Backend, reason

log = logging.getLogger(__name__)

SHORTEST_PRESS = 0.0005  # anything shorter is a spike
BOUNCE_SECONDS = 0.015  # closing this soon after opening is a bounce, which the debouncer must see
STALE_SECONDS = 3.0  # an edge that was held up this long was not meant for the present screen


class FallingEdge(NamedTuple):
    """One that may yet prove to be a spike."""

    heard: float  # by the box's clock
    happened: float  # by the kernel's, where the back end gives it


class Button:
    """It uses the bare pin, since gpiozero's `Button` would add a thread and filter edges."""

    def __init__(self, number: int, backend: Backend, post: Post, now: Now) -> None:
        self.fault = ""  # why the pin could not be read last time
        self.missed_edge = False  # its level changed with no edge, and none has come since
        self._control = f"gpio:{number}"
        self._post = post
        self._now = now
        self._stamped = backend.stamps_edges
        self._lock = threading.Lock()
        self._closing: FallingEdge | None = None
        self._down = False  # as last posted
        self._opened_at = self._polled_at = -inf
        self._device = InputDevice(number, pull_up=True, pin_factory=backend.factory)
        self._pin = self._device.pin
        opened = now()
        try:
            with self._lock:
                if not backend.polled:
                    backend.watch(self._pin, self._edge)
                self._down = not self._pin.state
                if self._down:
                    post(Jammed(opened, self._control))
        except Exception:
            self.close()
            raise

    def is_down(self) -> bool:
        try:
            down = not self._device.closed and not self._pin.state
        except Exception as error:
            self.fault = reason(error)
            return False
        self.fault = ""
        return down

    def confirm(self, now: float) -> float:
        """Post a closing that has lasted long enough. Returns when to ask again."""
        if self._closing is None:  # nearly always, so it is worth sparing the lock
            return inf
        with self._lock:
            if closing := self._closing:
                due = closing.heard + SHORTEST_PRESS
                if now < due:
                    return due
                if self.is_down():
                    self._report(True, closing.heard)
        return inf

    def poll(self) -> None:
        """Read the pin, and post a change that no edge has told of."""
        if self._closing or self.is_down() == self._down:
            return
        time.sleep(SHORTEST_PRESS)
        with self._lock:
            down = self.is_down()
            if down != self._down:
                self.missed_edge = True
                self._polled_at = time.monotonic()
                self._report(down, self._now())

    def close(self) -> None:
        with suppress(Exception):
            self._device.close()

    def _edge(self, ticks: float, level: int) -> None:
        with self._lock:
            self.missed_edge = False
            heard = self._now()
            if self._device.closed or (self._stamped and self._is_old_news(ticks)):
                return
            happened = ticks if self._stamped else heard
            if level:
                self._opened(heard, happened)
            else:
                self._closed(heard, happened)

    def _is_old_news(self, ticks: float) -> bool:
        return ticks <= self._polled_at or time.monotonic() - ticks > STALE_SECONDS

    def _closed(self, heard: float, happened: float) -> None:
        bouncing = heard - self._opened_at < BOUNCE_SECONDS
        # lgpio has already held the edge for as long as a spike lasts, so there is no need to wait.
        if bouncing or (self._stamped and self.is_down()):
            self._report(True, heard)
        else:
            self._closing = FallingEdge(heard, happened)
            self._send(Closing(heard, self._control, self.is_down))  # the loop then calls `confirm`

    def _opened(self, heard: float, happened: float) -> None:
        closing, self._closing = self._closing, None
        if closing and happened - closing.happened >= SHORTEST_PRESS:
            self._report(True, closing.heard)  # a tap that was over before anything could read it
        if self._down:
            self._report(False, heard)

    def _report(self, down: bool, at: float) -> None:
        self._down, self._closing = down, None
        if not down:
            self._opened_at = at
        self._send(Switch(at, self._control, down, self.is_down))

    def _send(self, event: Switch | Closing) -> None:
        try:
            self._post(event)
        except Exception:  # it would end lgpio's one thread, and with it every button
            log.exception("Lost an edge of %s", self._control)
