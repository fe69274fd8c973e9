"""Puts a box together from its config, its devices and its data folder."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from companion.api.text import Language
from companion.app.attach import Attached
from companion.app.attach_displays import attach_displays
from companion.app.box import Box
from companion.app.clocks import RealClock
from companion.app.config.choices_file import ChoicesFile, read_settings
from companion.app.config.loading import Config
from companion.app.follow_settings import follow_settings
from companion.app.loop import Loop
from companion.app.owner.desk import OwnersDesk
from companion.app.wiring_file import WiringFile
from companion.buttons.button_map import ButtonMap
from companion.buttons.presence import Presence
from companion.io import systemd
from companion.io.events import Stop
from companion.io.inputs.gpio.board import on_a_pi
from companion.screens.services import Services
from companion.storage.archive import DiskArchive
from companion.storage.folder import WIRING, claim

SYNCHRONIZED = Path("/run/systemd/timesync/synchronized")


class BoxDevices(Attached):
    """Those of a whole box, which keeps its sounds and its voice in its data folder."""

    desk: OwnersDesk

    def __init__(self, config: Config, clock: RealClock, mock: bool, data_folder: Path) -> None:
        super().__init__(config, clock, mock)
        self.data_folder = data_folder


@contextmanager
def assemble(
    config: Config,
    folder: Path,
    clock: RealClock,
    displays: Sequence[str] = (),
    mock_pins: bool = False,
    seed: int | None = None,
) -> Iterator[tuple[Loop, BoxDevices]]:
    def switch_off() -> str:
        if systemd.can_power_off():
            return systemd.power_off()
        clock.post(Stop(clock.now()))
        return ""

    with claim(folder):
        devices = BoxDevices(config, clock, mock_pins, folder)
        settings, fault = read_settings(config, folder)
        devices.settings = settings.now
        try:
            devices.pins()  # first: lgpio's import changes directory, which no thread must see
            attach_displays(devices, displays)
            archive = DiskArchive(folder, clock.post, clock.now)
            map_file = WiringFile(folder / WIRING, clock)
            devices.devices += [map_file, ChoicesFile(folder, settings, fault, clock), archive]
            button_map = _button_map(devices, map_file)
            services: Services = Services(
                config.games,
                archive,
                button_map,
                Presence(button_map),
                new_seed=lambda: int.from_bytes(os.urandom(7)) if seed is None else seed,
                time_in=lambda minutes: _time_in(minutes, services.language),
                today=_today,
                switch_off=switch_off,
                powers_down=systemd.can_power_off(),
                settings=settings,
                has_display=bool(devices.displays),
            )
            follow_settings(services, devices, config.games)
            services.notices.fault("boot file", config.boot_fault, clock.now())
            loop = Loop(Box(services, clock.now(), devices.switch), clock, devices, archive)
            devices.desk = OwnersDesk(loop, devices)
            try:
                yield loop, devices
            finally:
                loop.box.stop(clock.now())
        finally:
            devices.close()


def _button_map(devices: Attached, file: WiringFile) -> ButtonMap:
    button_map = ButtonMap(file.read(), file.give)
    button_map.has_keyboard = devices.takes_keys
    file.on_found = button_map.learn
    add_pins = partial(button_map.add_pins, devices.settings.gpio)
    if devices.backend:
        add_pins()
    else:
        devices.on_late_pins.append(add_pins)
    return button_map


def _knows_the_time() -> bool:
    """A Pi has no clock battery, so it knows only once the network has told it."""
    return not on_a_pi() or SYNCHRONIZED.exists()


def _today() -> str:
    return time.strftime("%Y-%m-%d %H:%M") if _knows_the_time() else ""


def _time_in(minutes: int, language: Language) -> str:
    if not _knows_the_time():
        return ""
    return time.strftime(language.about.time_format, time.localtime(time.time() + 60 * minutes))
