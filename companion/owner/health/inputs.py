"""Checks of the pins, pods and encoders."""

import os
from collections.abc import Iterator
from contextlib import closing

from companion.api.text import _
from companion.io.devices import Unavailable
from companion.io.events import Event, Jammed
from companion.io.inputs.gpio import board
from companion.io.inputs.gpio.backend import mock_backend, open_backend
from companion.io.inputs.usb_reader import has_unix_devices
from companion.owner.health.findings import Finding
from companion.settings.config import Config

GROUPS = ("gpio", "i2c", "spi", "video", "render", "input", "audio", "dialout")


def check_pins(config: Config, mock: bool) -> Iterator[Finding]:
    from companion.io.inputs.gpio.pins import Pins

    gpio = config.settings.gpio
    try:
        backend = mock_backend() if mock else open_backend(gpio)
    except Unavailable as fault:
        expected = gpio.backend != "none" and (board.on_a_pi() or gpio.backend != "auto")
        yield "FAULT" if expected else "--", str(fault)
        return
    events: list[Event] = []
    with closing(backend), closing(Pins(backend, gpio, events.append, float)) as pins:
        yield "ok", f"{backend.name} ({backend.detail}) {board.model()}"
        for pin, why in pins.faults.items():
            yield "FAULT", f"GPIO {pin}: {why}. Stop what is using it, or choose another pin."
        for event in events:
            if isinstance(event, Jammed):
                yield "FAULT", f"{event.control} is down. Free the button, or use its NO terminal."


def check_groups() -> Iterator[Finding]:
    if not board.on_a_pi() or os.geteuid() == 0:
        yield "ok", _("None is needed here.")
        return
    import grp

    lacking = [
        each.gr_name
        for each in grp.getgrall()
        if each.gr_name in GROUPS and each.gr_gid not in os.getgroups()
    ]
    if lacking:
        command = f"sudo usermod -aG {','.join(lacking)} $USER"
        yield "FAULT", _("Run `{command}`, then log in again.", command=command)
    else:
        yield "ok", _("This user is in every group that the devices need.")


def check_pods(config: Config) -> Iterator[Finding]:
    if not has_unix_devices():
        yield "--", "Pods need Linux or macOS."
        return
    from companion.io.inputs.pods.survey import survey_pods

    found = survey_pods(config.settings.pods)
    for pod in found:
        if pod.fault:
            yield "FAULT", f"{pod.port}: {pod.fault}"
        elif pod.is_tower:
            yield "ok", f"A Tower, {pod.id}, on {pod.port}"
        else:
            yield "ok", f"{pod.id} on {pod.port}"
    if not found:
        yield (
            "--",
            "None found. A pod or a Tower needs its firmware, and a cable that carries data.",
        )


def check_encoders() -> Iterator[Finding]:
    if not has_unix_devices():
        yield "--", "USB encoders need Linux."
        return
    from companion.io.inputs.encoders.survey import survey_encoders

    found = survey_encoders()
    for each in found:
        if not each.fault:
            yield "ok", f"{each.device} on {each.path}"
        elif each.device == "key" and not board.on_a_pi():
            # On a desktop the keyboard is not ours to open, and its keys come through the window.
            yield "--", f"{each.path}: {each.fault}"
        else:
            yield "FAULT", f"{each.path}: {each.fault}"
    if not found:
        yield "--", "None found."
