"""The buttons and lamps on the header.

    GPIO ---- button ---- ground            the Pi's own pull-up holds the pin high

    GPIO --+-- 1k -- NPN base               emitter to ground, collector to the lamp's -,
           +-- 10k -- ground                the lamp's + to 5 V; or use one ULN2803

A pin gives a few milliamps at 3.3 V, too little for an arcade lamp. The 10k keeps the lamp dark
when no program holds the pin.

Every edge is posted as it comes. Each library means something different by `bounce_time`, and
each loses presses by it, so debouncing is left to the code that reads the events.
"""

import logging
import threading
from contextlib import suppress
from typing import Any

from gpiozero import InputDevice, OutputDevice

from companion.contracts.devices import Lamps
from companion.contracts.events import Jammed, Notice, Now, Post, Switch
from companion.contracts.settings import GpioSettings
from companion.io.gpio.backend import Backend, button_pins, reason

log = logging.getLogger(__name__)

POLL_SECONDS = 0.005  # a quick tap lasts about 15 ms


class Button:
    """One contact, on the bare pin: gpiozero's `Button` would add a thread and filter edges."""

    def __init__(self, number: int, backend: Backend, post: Post, now: Now) -> None:
        self._control = f"gpio:{number}"
        self._post = post
        self._now = now
        self._device = InputDevice(number, pull_up=True, pin_factory=backend.factory)
        self._pin = self._device.pin
        self._unreadable = False
        opened = now()
        try:
            if not backend.polled:
                self._pin.bounce = None
                self._pin.edges = "both"
                self._pin.when_changed = self._edge  # held weakly, so `Pins` keeps each button
            self._was_down = not self._pin.state
        except Exception:
            self.close()
            raise
        if self._was_down:
            post(Jammed(opened, self._control))

    def is_down(self) -> bool:
        try:
            return not self._device.closed and not self._pin.state
        except Exception as error:
            if not self._unreadable:
                self._unreadable = True
                log.warning("%s cannot be read: %s", self._control, reason(error))
            return False

    def poll(self) -> None:
        down = self.is_down()
        if down != self._was_down:
            self._was_down = down
            self._edge(None, level=not down)

    def close(self) -> None:
        with suppress(Exception):
            self._device.close()

    def _edge(self, _ticks: object, level: int) -> None:
        try:
            if not self._device.closed:
                self._post(Switch(self._now(), self._control, not level, self.is_down))
        except Exception:  # it would end lgpio's one thread, and with it every button
            log.exception("Lost an edge of %s", self._control)


class Pins(Lamps):
    def __init__(self, backend: Backend, settings: GpioSettings, post: Post, now: Now) -> None:
        self.faults: dict[int, str] = {}  # the pins that cannot be used, and why
        self._backend = backend
        self._post = post
        self._now = now
        self._buttons: list[Button] = []
        self._lamps: dict[str, Any] = {}
        for number in button_pins(settings):
            try:
                self._buttons.append(Button(number, backend, post, now))
            except Exception as error:
                self.faults[number] = reason(error)
        for number in (station.lamp for station in settings.stations if station.lamp != "none"):
            try:
                self._lamps[f"gpio:{number}"] = OutputDevice(number, pin_factory=backend.factory)
            except Exception as error:
                self.faults[number] = reason(error)
        if self.faults:
            self._report_faults()
        self._closing = threading.Event()
        self._poller = threading.Thread(target=self._poll, name="gpio-poll", daemon=True)
        if backend.polled:
            self._poller.start()

    def light(self, lamp: str, on: bool) -> None:
        if (device := self._lamps.get(lamp)) is None:
            return
        try:
            device.pin.state = on  # straight to the pin: a player is waiting for this
        except Exception as error:
            number = int(lamp.removeprefix("gpio:"))
            if number not in self.faults:
                self.faults[number] = reason(error)
                self._report_faults()

    def alive(self) -> bool:
        return self._poller.is_alive() if self._backend.polled else self._backend.alive()

    def close(self) -> None:
        self._closing.set()
        if self._poller.is_alive():
            self._poller.join(0.4)
        while self._buttons:
            self._buttons.pop().close()
        while self._lamps:
            _, device = self._lamps.popitem()
            with suppress(Exception), device:
                device.off()  # closing only lets the pin float

    def _poll(self) -> None:
        while not self._closing.wait(POLL_SECONDS):
            for button in self._buttons:
                button.poll()

    def _report_faults(self) -> None:
        """One line however many pins, as a second copy of the program finds them all busy."""
        for number, why in self.faults.items():
            log.warning("GPIO %d cannot be used: %s", number, why)
        numbers = sorted(self.faults)
        named = ", ".join(map(str, numbers[:5]))
        more = f" and {len(numbers) - 5} more" if len(numbers) > 5 else ""
        text = (
            f"Cannot use GPIO {named}{more} ({self.faults[numbers[0]]}): "
            "stop the program or overlay that has the pin, or choose another."
        )
        self._post(Notice(self._now(), "gpio", text))
