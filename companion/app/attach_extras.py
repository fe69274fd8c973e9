"""USB, sound and installed games: all that the first screen need not wait for."""

from functools import partial

from companion.api.text import join
from companion.app.assemble import BoxDevices
from companion.app.attach import Attached
from companion.app.attach_sound import attach_sound, open_buzzer
from companion.app.config.loading import Config
from companion.app.games import find_installed
from companion.app.loop import Loop
from companion.app.owner.own_texts import use_own_texts
from companion.io.events import Notice
from companion.screens.services import Services


def attach_extras(loop: Loop, devices: BoxDevices, config: Config) -> None:
    services = loop.box.services
    devices.usb()
    config.games.add_installed()  # before the sound, which makes each game's theme
    fault = use_own_texts(config, devices.data_folder)
    services.notices.fault("own texts", fault, devices.clock.now())
    services.has_voice = attach_sound(devices, devices.data_folder, services.is_narrating)
    devices.set_volume(devices.settings.sound.volume)
    if services.has_voice:
        devices.show(loop.box.buttons.shown)
    devices.on_late_pins.append(partial(_attach_late_buzzer, devices, services))
    faults = join(" ", [*find_installed().faults.values(), *config.ignored])
    devices.clock.post(Notice(devices.clock.now(), "games", faults))


def _attach_late_buzzer(devices: Attached, services: Services) -> None:
    output, backend = devices.settings.sound.output, devices.backend
    if backend and output in ("auto", "buzzer") and not devices.speakers:
        devices.clock.post(Notice(devices.clock.now(), "sound", ""))
        opener = partial(open_buzzer, devices, services.is_narrating)
        devices.speakers += devices.add("sound", opener, quietly=output == "auto")
        devices.set_volume(devices.settings.sound.volume)
