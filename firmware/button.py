"""A debounced button between a pin and ground."""

from time import ticks_diff, ticks_ms

from machine import Pin

# Quick to close, so that the lightest tap counts. Slow to open, so that a bounce is no release.
CLOSE_MS = 3
OPEN_MS = 20


class Button:
    def __init__(self, name: str, pin: int) -> None:
        self.name = name
        self._pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self.down = not self._pin.value()  # one that is down at power-on is no press
        self._agreed = ticks_ms()  # when the contact last agreed with `down`

    def changed(self, now: int) -> bool:
        """Look at the contact. True if `down` has just changed."""
        closed = not self._pin.value()
        if closed == self.down:
            self._agreed = now
            return False
        if ticks_diff(now, self._agreed) < (CLOSE_MS if closed else OPEN_MS):
            return False
        self.down = closed
        self._agreed = now
        return True
