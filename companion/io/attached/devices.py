"""The devices that a box has, and the opening of its pins and its USB."""

import logging
from collections.abc import Callable
from contextlib import suppress
from importlib import invalidate_caches
from typing import TYPE_CHECKING, TypeVar

from companion.api.text import Text, _
from companion.io.attached.lookout import Awaited, Lookout
from companion.io.attached.outputs import Outputs
from companion.io.clocks import RealClock
from companion.io.devices import Device, Display, Pluggable, Tower, Unavailable
from companion.io.events import Notice
from companion.io.inputs.gpio.backend import Backend, mock_backend, open_backend
from companion.io.inputs.gpio.board import on_a_pi
from companion.io.inputs.usb_reader import has_unix_devices
from companion.io.lighting import Lighting
from companion.io.systemd import is_the_service
from companion.settings.config import Config
from companion.settings.live import LiveSettings
from companion.settings.sections import Settings

if TYPE_CHECKING:
    from companion.io.displays.oled.fake_bus import FakeBus

Opened = TypeVar("Opened", bound=Device)
log = logging.getLogger(__name__)


class Devices(Outputs):
    def __init__(self, config: Config, live: LiveSettings, clock: RealClock, mock: bool) -> None:
        super().__init__()
        self.config, self.clock, self.mock, self.live = config, clock, mock, live
        self.backend: Backend | None = None
        self.fake_oled: FakeBus | None = None
        self.opened: dict[str, Device] = {}  # by the source that its notices have
        self._on_late_pins: list[Callable[[], None]] = []
        live.watchers.append(lambda before: self.follow_settings(before, live.now))

    @property
    def settings(self) -> Settings:
        return self.live.now

    @property
    def takes_keys(self) -> bool:
        has_pins = self.backend and not self.mock
        return "terminal" in self.opened or ("pygame" in self.opened and not has_pins)

    def close(self) -> None:
        super().close()
        if self.backend:
            self.backend.close()

    def remove(self, source: str) -> None:
        if device := self.opened.pop(source, None):
            self.devices.remove(device)
            self.speakers[:] = [each for each in self.speakers if each is not device]
            self._call(device.close)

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
        self.opened[source] = device
        return [device]

    def look_out_for(self, sought: Pluggable, at_once: bool = False) -> None:
        self.devices.append(Lookout(sought, self.clock, at_once))

    def _report(self, source: str, error: Exception) -> None:
        # Translators: {device} is the box's own name for it, such as "gpio". {reason} is English.
        text: Text = _("No {device}: {reason}.", device=source, reason=str(error))
        if isinstance(error, Unavailable):
            text = error.text
        elif isinstance(error, ImportError):
            text = _(
                "No {device}: {library} is missing. Install Table Companion again.",
                device=source,
                library=str(error.name),
            )
        self.tell(source, text)

    def tell(self, source: str, fault: Text) -> None:
        self.clock.post(Notice(self.clock.now(), source, fault))

    def is_working(self, source: str) -> bool:
        """Any thread may ask."""
        device = self.opened.get(source)
        return device is not None and device.is_working()

    def add_display(self, source: str, open_it: Callable[[], Display]) -> None:
        for display in self.add(source, open_it):
            self.displays.append(display)
            if self._view.screen:
                self._call(display.show, self._view)

    def pins(self) -> None:
        gpio = self.settings.gpio
        if not self.mock and (gpio.backend == "none" or (gpio.backend == "auto" and not on_a_pi())):
            return

        try:
            self._use_pins(mock_backend() if self.mock else open_backend(gpio))
        except (Unavailable, ImportError) as error:
            self._report("gpio", error)
            if not self.mock and on_a_pi():
                self.look_out_for(Awaited(self._open_late_pins, self._use_late_pins))

    def when_pins_open(self, do: Callable[[], None]) -> None:
        if self.backend:
            do()
        else:
            self._on_late_pins.append(do)

    def _use_pins(self, backend: Backend) -> None:
        from companion.io.inputs.gpio.pins import Pins

        self.backend, gpio, clock = backend, self.settings.gpio, self.clock
        for pins in self.add("gpio", lambda: Pins(backend, gpio, clock.post, clock.now)):
            self.lamps.append(pins)
            if not self.mock:
                self.look_out_for(pins)

    def _open_late_pins(self) -> Backend | None:
        invalidate_caches()  # the library may have been installed since the last try
        with suppress(Unavailable):
            return open_backend(self.settings.gpio, quietly=True)
        return None

    def _use_late_pins(self, backend: Backend) -> None:
        self.tell("gpio", "")  # first, as a busy pin may post a notice of its own
        self._use_pins(backend)
        self.relight()
        for follow_up in self._on_late_pins:
            follow_up()

    def usb(self) -> None:
        if not has_unix_devices():
            return
        from companion.io.inputs.encoders.device import Encoders
        from companion.io.inputs.pods.device import Pods

        post, now, pi = self.clock.post, self.clock.now, on_a_pi()

        def keyboards() -> bool:
            return pi and not any(display.reads_keys() for display in self.displays)

        for pods in self.add("pods", lambda: Pods(self.settings.pods, post, now)):
            self.lamps.append(pods)
            self.tower(pods)
            self.look_out_for(pods, at_once=True)
        grab = is_the_service()
        for encoders in self.add("encoders", lambda: Encoders(post, now, keyboards, grab)):
            self.look_out_for(encoders, at_once=True)

    def tower(self, tower: Tower) -> None:
        self.devices.append(lighting := Lighting(tower, self._view))
        self.displays.append(lighting)
        self.flashes.append(lighting)
