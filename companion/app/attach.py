"""Finds the devices and opens them. Each library is imported only if its device is wanted."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from companion.app.clocks import RealClock, VirtualClock
from companion.app.config import Config
from companion.app.outputs import Outputs
from companion.contracts.devices import Device, Display, Speaker, Unavailable
from companion.contracts.events import Notice
from companion.io.gpio.board import on_a_pi

if TYPE_CHECKING:
    from companion.io.gpio.backend import Backend
    from companion.io.oled.fake_bus import FakeBus

Opened = TypeVar("Opened", bound=Device)
log = logging.getLogger(__name__)


class Attached(Outputs):
    def __init__(self, config: Config, clock: RealClock, mock: bool) -> None:
        super().__init__()
        self.backend: Backend | None = None
        self.fake_oled: FakeBus | None = None
        self.takes_keys = self._has_window = False
        self._config, self._settings, self._clock, self._mock = config, config.settings, clock, mock
        self._screens: list[Callable[[], bool]] = []  # each says if it is reading the keyboard

    def close(self) -> None:
        super().close()
        if self.backend:
            self.backend.close()

    def add(
        self, source: str, open_it: Callable[[], Opened], quietly: bool = False
    ) -> list[Opened]:
        """The device in a list, or an empty list and one line that says what is missing."""
        try:
            self.devices.append(device := open_it())
        except Exception as error:
            if quietly:
                log.info("%s", error)
            else:
                self._report(source, error)
            return []
        return [device]

    def _report(self, source: str, error: Exception) -> None:
        text = str(error) if isinstance(error, Unavailable) else f"No {source}: {error}."
        if isinstance(error, ImportError):
            text = f"No {source}: {error.name} is missing. Install Table Companion again."
        self._clock.post(Notice(self._clock.now(), source, text))

    def pins(self) -> None:
        gpio, clock = self._settings.gpio, self._clock
        if not self._mock and (
            gpio.backend == "none" or (gpio.backend == "auto" and not on_a_pi())
        ):
            return
        try:
            from companion.io.gpio.backend import mock_backend, open_backend
            from companion.io.gpio.pins import Pins

            self.backend = backend = mock_backend() if self._mock else open_backend(gpio)
        except (Unavailable, ImportError) as error:
            self._report("gpio", error)
            return
        self.lamps += self.add("gpio", lambda: Pins(backend, gpio, clock.post, clock.now))

    def usb(self) -> None:
        from companion.io.encoders import Encoders
        from companion.io.pods import Pods

        post, now, pi = self._clock.post, self._clock.now, on_a_pi()

        def keyboards() -> bool:
            return pi and not any(reading() for reading in self._screens)

        self.lamps += self.add("pods", lambda: Pods(self._settings.pods, post, now))
        self.add("encoders", lambda: Encoders(post, now, keyboards))

    def screens(self, wanted: Sequence[str]) -> None:
        names = dict.fromkeys(wanted or self._settings.displays or self._found())
        for name in names:
            if opener := {
                "pygame": self._window,
                "oled": self._oled,
                "terminal": self._terminal,
            }.get(name):
                self.displays += self.add(name, opener)
        if not self.displays and "none" not in names and not wanted and _has_terminal():
            self.displays += self.add("terminal", self._terminal)

    def _found(self) -> list[str]:
        from companion.io.sdl.probe import has_screen, monitor_connected

        names = ["pygame"] if has_screen() else []
        if on_a_pi() and not self._mock:
            from companion.io.oled.panel import oled_fault

            # With nothing else to show on, keep trying the OLED until it is plugged in.
            if not oled_fault(self._settings.oled) or not (monitor_connected() or _has_terminal()):
                names.append("oled")
        if "pygame" not in names and _has_terminal():
            names.append("terminal")
        if not names:
            log.warning("No screen or terminal was found, so nothing is shown. Try --display.")
        return names

    def _window(self) -> Display:
        from companion.io.sdl.window import Window

        screen, clock = self._settings.screen, self._clock
        virtual = isinstance(clock, VirtualClock)
        font = str(self._config.path(screen.font)) if screen.font else ""
        screen = replace(screen, font=font, animation=screen.animation and not virtual)
        window = Window(screen, clock.post, clock.now, pumps=not virtual)
        self._screens.append(window.is_open)
        self._has_window = True
        self.takes_keys |= not self.backend or self._mock
        return window

    def _terminal(self) -> Display:
        from companion.io.terminal.display import Terminal

        terminal = Terminal(self._clock.post, self._clock.now)
        self._screens.append(lambda: True)
        self.takes_keys = True
        return terminal

    def _oled(self) -> Display:
        from companion.io.oled.display import Oled
        from companion.io.oled.panel import OledPanel

        settings, clock = self._settings.oled, self._clock
        if self._mock:
            from companion.io.oled.fake_bus import FakeBus

            self.fake_oled = FakeBus(settings)
        font = self._settings.screen.font and str(self._config.path(self._settings.screen.font))
        return Oled(OledPanel(settings, clock.post, clock.now, self.backend, self.fake_oled), font)

    def sound(self, narrating: Callable[[], bool]) -> bool:
        """Returns whether there is a voice."""
        from companion.io.voice import Voice, can_speak

        sound = self._settings.sound
        output = sound.output
        if output == "auto":
            buzzer = self.backend and not self._mock and self._settings.gpio.buzzer != "none"
            output = "buzzer" if buzzer else "mixer" if self._has_window else "none"
        if output != "none":
            opener = self._buzzer if output == "buzzer" else self._mixer
            self.speakers += self.add("sound", opener, quietly=sound.output == "auto")
        if not sound.narration and not can_speak(sound.speech_command):
            return False
        voice = self.add("narration", lambda: Voice(sound.speech_command, narrating))
        self.displays += voice
        return bool(voice)

    def _buzzer(self) -> Speaker:
        from companion.io.gpio.buzzer import Buzzer

        if not self.backend:
            raise Unavailable('The buzzer needs GPIO: set sound.output to "mixer" or "none".')
        return Buzzer(self.backend, self._settings.gpio)

    def _mixer(self) -> Speaker:
        from companion.io.sdl.mixer import Mixer

        return Mixer(self._settings.sound.device)


def _has_terminal() -> bool:
    """Under systemd the console is a terminal too, but not one that anybody is reading."""
    return sys.stdout.isatty() and os.isatty(0) and "NOTIFY_SOCKET" not in os.environ
