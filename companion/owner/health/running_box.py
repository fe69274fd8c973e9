"""The doctor's findings from inside a running box. A device that it holds is not opened again."""

from collections.abc import Iterator
from pathlib import Path

from companion.api.text import Text, _
from companion.io.attached.devices import Devices
from companion.io.inputs.gpio import board
from companion.io.inputs.usb_reader import UsbReader
from companion.owner.health.disk import check_storage
from companion.owner.health.findings import Checked, Finding, listed
from companion.owner.health.inputs import check_groups
from companion.owner.health.network import check_hotspot
from companion.owner.health.outputs import check_font, check_oled
from companion.owner.health.power import check_power
from companion.owner.health.setup import check_games, check_sources
from companion.owner.own_texts import words_never_offered
from companion.phones.service import PhoneService
from companion.screens.services import Services

# The part that each source of a notice belongs to. Any other is the box's.
PART_OF = {
    "gpio": "pins",
    "buttons": "pins",
    "wiring": "pins",
    "oled": "oled",
    "pygame": "screen",
    "terminal": "screen",
    "font": "font",
    "pod": "pods",
    "pods": "pods",
    "encoders": "encoders",
    "sound": "sound",
    "buzzer": "sound",
    "narration": "voice",
    "phones": "phones",
    "games": "games",
    "storage": "storage",
    "stall": "storage",
    "salvage": "storage",
    "scrubbing": "storage",
    "settings": "settings",
    "boot file": "settings",
    "own texts": "settings",
    "family": "settings",
}
CHECKED_AFRESH = ("font", "games")


def check_running_box(
    devices: Devices, services: Services, phones: PhoneService, folder: Path
) -> list[Checked]:
    """It only reads the box's state, so any thread may call it."""
    settings = services.settings.now
    of_held_devices = {
        "pins": _pins(devices),
        "oled": _oled(devices),
        "screen": _screen(devices),
        "pods": _plugged_in(devices, "pods"),
        "encoders": _plugged_in(devices, "encoders"),
        "sound": _sound(devices),
        "voice": _voice(services),
        "phones": _phones(phones),
    }
    faults = [
        Checked("FAULT", part, text)
        for source, text in services.notices.faults().items()
        if (part := PART_OF.get(source.partition(":")[0], "box")) not in CHECKED_AFRESH
    ]
    faults += [
        Checked("FAULT", "games", text) for text in words_never_offered(devices.config, folder)
    ]
    failing = {fault.part for fault in faults}
    checks = {part: check for part, check in of_held_devices.items() if part not in failing} | {
        "power": check_power(),
        "groups": check_groups(),
        "font": check_font(devices.config),
        "hotspot": check_hotspot(settings.phones),
        "games": check_games(devices.config),
        "storage": check_storage(folder),
        "settings": check_sources(services.settings),
    }
    return [*faults, *listed(checks)]


def _pins(devices: Devices) -> Iterator[Finding]:
    if backend := devices.backend:
        yield "ok", f"{backend.name} ({backend.detail}) {board.model()}".strip()
    else:
        yield from _in_use(False)


def _oled(devices: Devices) -> Iterator[Finding]:
    if "oled" in devices.opened or not board.on_a_pi():
        yield from _in_use(devices.is_working("oled"))
    else:
        yield from check_oled(devices.config, devices.mock, wanted=False)


def _screen(devices: Devices) -> Iterator[Finding]:
    has_screen = devices.is_working("pygame") or devices.is_working("terminal")
    wants_none = "none" in devices.settings.displays
    if has_screen or devices.is_working("oled") or wants_none or not board.on_a_pi():
        yield from _in_use(has_screen)
    else:
        yield "FAULT", _("The box has found no monitor and no OLED. Plug one in.")


def _sound(devices: Devices) -> Iterator[Finding]:
    if "buzzer" in devices.opened:
        yield "--", _("Sound goes to the buzzer's pin. With no buzzer, plug in a USB speaker.")
    else:
        yield from _in_use("sound" in devices.opened)


def _in_use(is_open: bool) -> Iterator[Finding]:
    yield (
        ("ok", _("The box is using it."))
        if is_open
        else ("--", _("The box is running without it."))
    )


def _plugged_in(devices: Devices, source: str) -> Iterator[Finding]:
    device = devices.opened.get(source)
    names: list[Text] = [*device.plugged_in()] if isinstance(device, UsbReader) else []
    for name in names:
        yield "ok", name
    if not names:
        yield "--", _("None is plugged in.")


def _voice(services: Services) -> Iterator[Finding]:
    sound = services.settings.now.sound
    if services.machine.has_voice:
        yield "ok", _("The box can narrate.")
    else:
        cure = _("To narrate, install {program}.", program=sound.speech_command[0])
        yield "FAULT" if sound.narration else "--", cure


def _phones(phones: PhoneService) -> Iterator[Finding]:
    if not phones.guests:
        yield "--", _("Phones are off.")
    elif phones.listening:
        yield "ok", _("Phones can join at {address}.", address=phones.listening.address)
    else:
        yield "--", _("Phones are starting")
