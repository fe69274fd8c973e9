"""Everything that is attached, called so that no device's failure stops the game."""

import logging
from collections.abc import Callable
from math import inf
from typing import Any

from companion.api.actions import Lamp
from companion.api.sound import Cue, Sound
from companion.engine.view import TableView
from companion.io.devices import Device, Display, Flashes, Lamps, Speaker
from companion.settings.sections import Settings

log = logging.getLogger(__name__)

BLINK_SECONDS = 0.6
RETRY_SECONDS = 1.0


class Outputs:
    def __init__(self) -> None:
        self.devices: list[Device] = []  # all of them, closed last to first
        self.displays: list[Display] = []
        self.lamps: list[Lamps] = []
        self.speakers: list[Speaker] = []
        self.flashes: list[Flashes] = []
        self._view = TableView("", "", resting=True)
        self._lit: set[str] = set()
        self._blinking: dict[str, float] = {}  # since when
        self._failed: set[tuple[type, str]] = set()

    def light(self, lamps: dict[str, Lamp], now: float) -> float:
        """Returns when a lamp next blinks."""
        blinking, next_blink = {}, inf
        for name, lamp in (dict.fromkeys(self._lit, Lamp.OFF) | lamps).items():
            on = lamp is Lamp.GOT_IT
            if lamp is Lamp.TURN:
                blinking[name] = since = self._blinking.get(name, now)
                blinks = int((now - since) / BLINK_SECONDS + 1e-6)
                on = blinks % 2 == 0
                next_blink = min(next_blink, since + (blinks + 1) * BLINK_SECONDS)
            self.switch(name, on)
        self._blinking = blinking
        return next_blink

    def switch(self, lamp: str, on: bool = True) -> None:
        if on == (lamp in self._lit):
            return
        for device in self.lamps:
            self._call(device.light, lamp, on)
        if on:
            self._lit.add(lamp)
        else:
            self._lit.remove(lamp)

    def relight(self) -> None:
        """Tell the devices again which lamps are lit, for one that has just been attached."""
        for device in self.lamps:
            for lamp in self._lit:
                self._call(device.light, lamp, True)

    def show(self, view: TableView) -> None:
        for display in self.displays:
            self._call(display.show, view)
        if view.resting and not self._view.resting:
            self.silence()  # a theme may outlast its game, and the idle show is silent
        self._view = view

    def play(self, sound: Sound) -> None:
        for speaker in self.speakers:
            self._call(speaker.play, sound)

    def flash(self, sound: Sound) -> None:
        for device in self.flashes:
            self._call(device.flash, sound)

    def silence(self) -> None:
        for speaker in self.speakers:
            self._call(speaker.silence)

    def set_volume(self, percent: int) -> None:
        for device in self.devices:
            self._call(device.set_volume, percent)

    def follow_settings(self, before: Settings, now: Settings) -> None:
        if now.screen != before.screen:
            for device in self.devices:
                self._call(device.set_screen, now.screen)
        if (now.sound.enabled, now.sound.volume) != (before.sound.enabled, before.sound.volume):
            self.set_volume(now.sound.volume)
            if now.sound.enabled:
                self.play(Cue.TURN)  # as a sample
            else:
                self.silence()

    def tend(self, now: float) -> float:
        """Returns when a device next wants tending."""
        soonest = inf
        for device in list(self.devices):  # a lookout changes it
            due = self._call(device.tend, now)
            soonest = min(soonest, now + RETRY_SECONDS if due is None else due)
        return soonest

    def listen(self) -> None:
        for device in self.devices:
            self._call(device.listen)

    def alive(self) -> bool:
        return all(device.alive() for device in self.devices)

    def settle(self) -> None:
        for device in self.devices:
            device.settle()

    def close(self) -> None:
        while self.devices:
            self._call(self.devices.pop().close)

    def _call(self, method: Callable[..., Any], *arguments: object) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            if (fault := (type(error), method.__qualname__)) not in self._failed:
                self._failed.add(fault)
                log.exception("%s failed, and the game goes on", method.__qualname__)
            return None
