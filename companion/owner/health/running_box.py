"""The doctor's findings from inside a running box. A device that it holds is not opened again."""

from collections.abc import Iterator
from pathlib import Path

from companion.api.text import Text, _
from companion.io.attached.devices import Devices
from companion.io.inputs.gpio import board
from companion.io.inputs.hotplug import HotplugThread
from companion.owner.health.disk import check_storage
from companion.owner.health.findings import Checked, Finding, listed
from companion.owner.health.inputs import check_groups
from companion.owner.health.network import check_hotspot
from companion.owner.health.outputs import check_font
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
    settings, opened = services.settings.now, devices.opened
    of_held_devices = {
        "pins": _pins(devices),
        "oled": _in_use("oled" in opened),
        "screen": _in_use("pygame" in opened or "terminal" in opened),
        "pods": _plugged_in(devices, "pods"),
        "encoders": _plugged_in(devices, "encoders"),
        "sound": _in_use(bool(devices.speakers)),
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


def _in_use(is_open: bool) -> Iterator[Finding]:
    yield (
        ("ok", _("The box is using it."))
        if is_open
        else ("--", _("The box is running without it."))
    )


def _plugged_in(devices: Devices, source: str) -> Iterator[Finding]:
    device = devices.opened.get(source)
    names: list[Text] = [*device.plugged_in()] if isinstance(device, HotplugThread) else []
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
