"""Builds a box, once, from its config, its devices and its data folder."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.api.locale_folder import language_faults
from companion.api.text import join
from companion.app.box import Box
from companion.app.loop import Loop
from companion.engine.games import find_installed
from companion.io.attached.devices import Devices
from companion.io.attached.displays import attach_displays, keep_pictures
from companion.io.attached.sound import attach_sound
from companion.io.clocks import RealClock
from companion.io.inputs.gpio.board import on_a_pi
from companion.io.machine import Machine
from companion.io.systemd import is_upgrading
from companion.owner.menu.first_boot import FirstBoot
from companion.owner.menu.main import OwnersMenuLine
from companion.owner.own_texts import use_own_texts
from companion.owner.pin import Pin
from companion.owner.service import OwnerService
from companion.owner.upgrading import Upgrading
from companion.phones.service import PhoneService
from companion.screens.services import Services
from companion.screens.stack import ScreenStack
from companion.settings.choices import read_settings
from companion.settings.config import Config
from companion.storage.archive import DiskArchive
from companion.storage.folder import PIN, WIRING, claim
from companion.storage.settings_file import SettingsFile
from companion.storage.wiring_file import WiringFile
from companion.typography.fonts import own_font

if TYPE_CHECKING:
    from companion.phones.site.chronicles import Chronicles
    from companion.web.server import Site


class Assembled(NamedTuple):
    loop: Loop
    devices: Devices
    phones: PhoneService
    owner: OwnerService

    def choose_first_screen(self) -> None:
        stack, now = self.loop.box.stack, self.devices.clock.now()
        if is_upgrading():
            stack.push(now, Upgrading(stack))
        elif self.owner.is_new():
            stack.push(now, FirstBoot(self.owner))

    def add_extras(self) -> None:
        """USB, sound and installed games: all that the first screen need not wait for."""
        devices, services, folder = self.devices, self.loop.box.services, self.owner.folder
        config, now = devices.config, devices.clock.now()
        devices.usb()
        config.games.add_installed()  # before the sound, which makes each game's theme
        services.notices.fault("own texts", use_own_texts(config, folder), now)
        services.machine.has_voice = attach_sound(devices, folder, services.is_narrating)
        keep_pictures(devices, folder)
        if services.machine.has_voice:
            devices.show(self.loop.box.buttons.shown)
        faults = join(" ", [*find_installed().faults.values(), *config.ignored, *language_faults()])
        services.notices.fault("games", faults, now)
        self.loop.refresh()

    def start_phones(self) -> None:
        other_sites = [] if is_upgrading() else [partial(_owners_site, self.owner)]
        self.phones.start(self.devices.config, other_sites)


@contextmanager
def assemble(
    config: Config,
    folder: Path,
    clock: RealClock,
    displays: Sequence[str] = (),
    mock_pins: bool = False,
    seed: int | None = None,
) -> Iterator[Assembled]:
    settings, settings_fault = read_settings(config, folder)
    with claim(folder), closing(Devices(config, settings, clock, mock_pins)) as devices:
        devices.pins()  # first: lgpio's import changes directory, which no thread must see
        attach_displays(devices, displays)
        archive = DiskArchive(folder, clock.post, clock.now)
        wiring = WiringFile(folder / WIRING, clock)
        devices.devices += [wiring, SettingsFile(folder, settings, settings_fault, clock), archive]
        font, _fault = own_font(config.font)
        button_map, machine = wiring.button_map, Machine(clock, seed, font)
        button_map.has_keyboard = devices.takes_keys
        machine.has_display = bool(devices.displays) or on_a_pi()  # where one may yet come
        devices.when_pins_open(partial(button_map.add_pins, settings.now.gpio))

        pin = Pin(
            folder / PIN, None if config.boot_fault else settings.now.table.forget_pin, clock.now
        )
        services = Services(config.games, archive, button_map, settings, machine, pin.is_set)
        services.notices.fault("boot file", config.boot_fault, clock.now())
        stack = ScreenStack(services)
        phones = PhoneService(stack, clock, folder)
        owner = OwnerService(stack, devices, folder, archive, pin, phones)
        stack.features += [phones, OwnersMenuLine(owner)]
        devices.devices += [owner.jobs, phones]

        loop = Loop(Box(stack, clock.now(), devices.switch), clock, devices, archive)
        try:
            yield Assembled(loop, devices, phones, owner)
        finally:
            loop.box.stop(clock.now())


def _owners_site(owner: OwnerService, chronicles: "Chronicles") -> "Site":
    from companion.owner.page.routes import OwnersSite  # which needs aiohttp

    return OwnersSite(owner, chronicles)
