"""Puts a box together from its config, its devices and its data folder."""

import logging
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from companion.app.attach import Attached
from companion.app.attach_displays import attach_displays
from companion.app.attach_sound import attach_sound
from companion.app.clocks import RealClock
from companion.app.config import Config
from companion.app.loop import Loop
from companion.app.wiring_file import WiringFile
from companion.contracts.events import Notice, Stop
from companion.io import systemd
from companion.io.gpio.board import on_a_pi
from companion.session.box import Box
from companion.session.mode import Venue
from companion.session.wiring import Learned, Wiring
from companion.storage.archive import DiskArchive
from companion.storage.folder import WIRING, claim

log = logging.getLogger(__name__)
SYNCHRONIZED = Path("/run/systemd/timesync/synchronized")


@contextmanager
def assemble(
    config: Config,
    folder: Path,
    clock: RealClock,
    displays: Sequence[str] = (),
    mock_pins: bool = False,
    seed: int | None = None,
) -> Iterator[tuple[Loop, Attached]]:
    def switch_off() -> str:
        if systemd.can_power_off():
            return systemd.power_off()
        clock.post(Stop(clock.now()))
        return ""

    with claim(folder):
        devices = Attached(config, clock, mock_pins)
        try:
            devices.pins()  # first: lgpio's import changes directory, which no thread must see
            attach_displays(devices, displays)
            archive = DiskArchive(folder, clock.post, clock.now)
            keeper = WiringFile(folder / WIRING, clock)
            devices.devices += [keeper, archive]
            wiring = Wiring(
                config.settings.gpio if devices.backend else None, keeper.read(), keeper.give
            )
            wiring.keyboard = devices.takes_keys
            keeper.on_found = wiring.learn
            devices.on_late_pins.append(partial(_wire_pins, wiring, config))
            venue = Venue(
                config.games,
                archive,
                wiring,
                seed=lambda: int.from_bytes(os.urandom(7)) if seed is None else seed,
                clock_time=_clock_time,
                today=lambda: time.strftime("%Y-%m-%d %H:%M"),
                switch_off=switch_off,
                powers_down=systemd.can_power_off(),
            )
            loop = Loop(Box(venue, clock.now(), devices.switch), clock, devices, archive)
            try:
                yield loop, devices
            finally:
                loop.box.stop(clock.now())
        finally:
            devices.close()


def attach_extras(loop: Loop, devices: Attached, config: Config) -> None:
    """USB and sound, which run on real time and which a box need not wait for."""
    venue = loop.box.venue
    devices.usb()
    if attach_sound(devices, lambda: bool(venue.narration)):
        venue.narration = config.settings.sound.narration
        devices.show(loop.box.switchboard.shown)
    devices.on_late_pins.append(partial(_attach_late_buzzer, devices))


def _attach_late_buzzer(devices: Attached) -> None:
    from companion.io.gpio.buzzer import Buzzer

    output, backend = devices.settings.sound.output, devices.backend
    if backend and output in ("auto", "buzzer") and not devices.speakers:
        devices.clock.post(Notice(devices.clock.now(), "sound", ""))
        opener = partial(Buzzer, backend, devices.settings.gpio)
        devices.speakers += devices.add("sound", opener, quietly=output == "auto")


def _wire_pins(wiring: Wiring, config: Config) -> None:
    """Add the config's pins to a map that was made without them. What was learned still wins."""
    pins = Wiring(config.settings.gpio, Learned(), keep=lambda learned: None)
    wiring.buttons = pins.buttons | wiring.buttons
    wiring.lamps = pins.lamps | wiring.lamps


def _clock_time(minutes: int) -> str:
    """A Pi has no clock battery, so it tells the time only once the network has set it."""
    if on_a_pi() and not SYNCHRONIZED.exists():
        return ""
    return time.strftime("%H:%M", time.localtime(time.time() + 60 * minutes))
