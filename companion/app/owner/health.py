"""The doctor's findings from inside a running box. A device that it holds is not opened again."""

from collections.abc import Iterator

from companion.api.text import Text, _
from companion.app.assemble import BoxDevices
from companion.app.commands.doctor.disk import check_storage
from companion.app.commands.doctor.finding import Finding, listed
from companion.app.commands.doctor.games import check_games
from companion.app.commands.doctor.inputs import check_groups
from companion.app.commands.doctor.network import check_hotspot
from companion.app.commands.doctor.outputs import check_font
from companion.app.commands.doctor.sources import check_sources
from companion.io.inputs.gpio import board
from companion.io.owner import Checked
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
}
CHECKED_AFRESH = ("font", "games")


def check_running_box(devices: BoxDevices, services: Services) -> list[Checked]:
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
        "phones": _phones(services),
    }
    faults = [
        Checked("FAULT", part, text)
        for source, text in services.notices.faults().items()
        if (part := PART_OF.get(source.partition(":")[0], "box")) not in CHECKED_AFRESH
    ]
    failing = {fault.part for fault in faults}
    checks = {part: check for part, check in of_held_devices.items() if part not in failing} | {
        "groups": check_groups(),
        "font": check_font(devices.config),
        "hotspot": check_hotspot(settings.phones),
        "games": check_games(devices.config),
        "storage": check_storage(devices.data_folder),
        "settings": check_sources(services.settings),
    }
    return [*faults, *listed(checks)]


def _pins(devices: BoxDevices) -> Iterator[Finding]:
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


def _plugged_in(devices: BoxDevices, source: str) -> Iterator[Finding]:
    from companion.io.inputs.hotplug import HotplugThread

    device = devices.opened.get(source)
    names: list[Text] = [*device.plugged_in()] if isinstance(device, HotplugThread) else []
    for name in names:
        yield "ok", name
    if not names:
        yield "--", _("None is plugged in.")


def _voice(services: Services) -> Iterator[Finding]:
    sound = services.settings.now.sound
    if services.has_voice:
        yield "ok", _("The box can narrate.")
    else:
        cure = _("To narrate, install {program}.", program=sound.speech_command[0])
        yield "FAULT" if sound.narration else "--", cure


def _phones(services: Services) -> Iterator[Finding]:
    phones = services.phones
    if not phones or not phones.is_on:
        yield "--", _("Phones are off.")
    elif phones.listening:
        yield "ok", _("Phones can join at {address}.", address=phones.listening.address)
    else:
        yield "--", _("Phones are starting")
