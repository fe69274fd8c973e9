"""The buttons and lamps on the header.

    GPIO ---- button ---- ground            the Pi's own pull-up holds the pin high

    GPIO --+-- 1k -- NPN base               emitter to ground, collector to the lamp's -,
           +-- 10k -- ground                the lamp's + to 5 V; or use one ULN2803

A pin gives a few milliamps at 3.3 V, too little for an arcade lamp. The 10k keeps the lamp dark
when no program holds the pin.

Edges can stop coming with no error to show for it, so the levels are checked as well. While a
button's edges are missing, every button is polled.
"""

import logging
import threading
from contextlib import suppress
from math import inf
from typing import Any

from gpiozero import OutputDevice

from companion.api.text import Text, _
from companion.io.devices import Lamps, Pluggable
from companion.io.events import Notice, Now, Post
from companion.io.inputs.gpio.backend import Backend, button_pins, reason
from companion.io.inputs.gpio.button import Button
from companion.settings.sections import GpioSettings

log = logging.getLogger(__name__)

POLL_SECONDS = 0.005  # a quick tap lasts about 15 ms
CHECK_SECONDS = 0.1  # between looks for a change of level that had no edge
PINS_NAMED = 5


class Pins(Lamps, Pluggable):
    def __init__(self, backend: Backend, settings: GpioSettings, post: Post, now: Now) -> None:
        self.faults: dict[int, str] = {}  # the pins that cannot be used, and why
        self._backend = backend
        self._post = post
        self._now = now
        self._button_pins = button_pins(settings)
        self._lamp_pins = {
            f"gpio:{station.lamp}": station.lamp
            for station in settings.stations
            if station.lamp != "none"
        }
        self._buttons: dict[int, Button] = {}
        self._lamps: dict[int, Any] = {}
        self._lit: dict[int, bool] = {}  # kept for busy pins too, against their coming free
        self._closing = threading.Event()
        self._poller: threading.Thread | None = None
        self._check_at = now() + CHECK_SECONDS
        self._open_pins()
        if backend.polled:
            self._start_polling()

    def light(self, lamp: str, on: bool) -> None:
        if (number := self._lamp_pins.get(lamp)) is None:
            return
        self._lit[number] = on
        if (device := self._lamps.get(number)) is None:
            return
        try:
            device.pin.state = on  # straight to the pin: a player is waiting for this
        except Exception as error:
            if number not in self.faults:
                self._set_faults(self.faults | {number: reason(error)})

    def tend(self, now: float) -> float:
        due = min((button.confirm(now) for button in self._buttons.values()), default=inf)
        if now >= self._check_at:
            self._check_at = now + CHECK_SECONDS
            self._check_buttons()
        if self._backend.name != "mock":  # mock pins are checked too, but not worth waking for
            due = min(due, self._check_at)
        return due

    def is_out_of_step(self) -> bool:
        return bool(self.faults)

    def follow_the_plug(self) -> None:
        self._open_pins()

    def alive(self) -> bool:
        return self._is_polling() if self._backend.polled else self._backend.alive()

    def close(self) -> None:
        self._closing.set()
        if self._poller:
            self._poller.join(0.4)
        while self._buttons:
            _, button = self._buttons.popitem()
            button.close()
        while self._lamps:
            _, device = self._lamps.popitem()
            with suppress(Exception), device:
                device.off()  # closing only lets the pin float

    def _open_pins(self) -> None:
        """Open each pin that is not open yet, and see whether the rest work."""
        faults, buttons_before = {}, len(self._buttons)
        for number in self._button_pins:
            try:
                if number not in self._buttons:
                    self._buttons[number] = Button(number, self._backend, self._post, self._now)
                elif fault := self._buttons[number].fault:
                    faults[number] = fault
            except Exception as error:
                faults[number] = reason(error)
        for number in self._lamp_pins.values():
            try:
                if number not in self._lamps:
                    self._lamps[number] = OutputDevice(number, pin_factory=self._backend.factory)
                self._lamps[number].pin.state = self._lit.get(number, False)
            except Exception as error:
                faults[number] = reason(error)
        if len(self._buttons) > buttons_before:
            self._backend.wake()
        self._set_faults(faults)

    def _check_buttons(self) -> None:
        # An edge that was merely on its way at the last check has come by now.
        if self._edges_are_missing() and not self._is_polling() and not self._backend.polled:
            log.warning("A pin changed with no edge, so the buttons are polled until edges return")
            self._backend.wake()
            self._start_polling()
        for number, button in self._buttons.items():
            button.poll()
            if button.fault and number not in self.faults:
                self._set_faults(self.faults | {number: button.fault})

    def _edges_are_missing(self) -> bool:
        return any(button.missed_edge for button in list(self._buttons.values()))

    def _is_polling(self) -> bool:
        return self._poller is not None and self._poller.is_alive()

    def _start_polling(self) -> None:
        self._poller = threading.Thread(target=self._poll, name="gpio-poll", daemon=True)
        self._poller.start()

    def _poll(self) -> None:
        while self._backend.polled or self._edges_are_missing():
            if self._closing.wait(POLL_SECONDS):
                return
            for button in list(self._buttons.values()):
                button.poll()

    def _set_faults(self, faults: dict[int, str]) -> None:
        if faults == self.faults:
            return
        for number, why in faults.items():
            if number not in self.faults:
                log.warning("GPIO %d cannot be used: %s", number, why)
        self.faults = faults
        self._post(Notice(self._now(), "gpio", _describe(faults)))


def _describe(faults: dict[int, str]) -> Text:
    """One line however many pins, as a second copy of the program finds them all busy."""
    if not faults:
        return ""
    numbers = sorted(faults)
    named: Text = ", ".join(map(str, numbers[:PINS_NAMED]))
    if len(numbers) > PINS_NAMED:
        named = _("{pins} and {count} more", pins=named, count=len(numbers) - PINS_NAMED)
    return _(
        "Cannot use GPIO {pins} ({reason}): "
        "stop the program or overlay that has the pin, or choose another.",
        pins=named,
        reason=faults[numbers[0]],
    )
