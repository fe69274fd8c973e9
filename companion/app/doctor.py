"""`companion doctor`: looks at each part of the box, and gives the cure for each fault."""

import grp
import os
import shutil
import sqlite3
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal

from companion.app.config import Config, load_config
from companion.app.run import run
from companion.contracts.devices import Unavailable
from companion.contracts.errors import BadInput
from companion.contracts.events import Event, Jammed
from companion.io.encoders import survey_encoders
from companion.io.gpio import board
from companion.io.pods import survey_pods
from companion.io.sdl import probe
from companion.io.voice import can_speak
from companion.storage import database
from companion.storage.folder import claim

Finding = tuple[Literal["ok", "--", "FAULT"], str]  # "--" is absent, which need not be a fault
GROUPS = ("gpio", "i2c", "spi", "video", "render", "input", "audio", "dialout")
LOW_DISK = 50_000_000


def doctor(options: Namespace) -> int:
    config = load_config(options.config)
    if options.guided:
        return run(options, guided=True)
    folder, mock = config.data_dir(options.data_dir), options.mock_pins
    wanted = options.display or config.settings.displays
    busy = _box_is_running(folder)
    checks = {
        "pins": _left_alone() if busy else _pins(config, mock),
        "groups": _groups(),
        "oled": _oled(config, mock, "oled" in wanted),
        "screen": _screen("pygame" in wanted),
        "pods": _left_alone() if busy else _pods(config),
        "encoders": _encoders(),
        "sound": _sound(config),
        "storage": _storage(folder),
    }
    faults = 0
    for part, findings in checks.items():
        for verdict, text in findings:
            print(f"{verdict:<6}{part:<9}{text}", flush=True)
            faults += verdict == "FAULT"
    print(f"\nFaults: {faults}. To try each button and lamp, run `companion doctor --guided`.")
    return int(faults > 0)


def _box_is_running(folder: Path) -> bool:
    try:
        if os.path.isdir(folder):  # noqa: PTH112 (this one never raises)
            with claim(folder):
                pass
    except BadInput:
        return True
    return False


def _left_alone() -> Iterator[Finding]:
    yield (
        "--",
        "A running box has these. Stop it to check them: sudo systemctl stop table-companion",
    )


def _pins(config: Config, mock: bool) -> Iterator[Finding]:
    from companion.io.gpio.backend import mock_backend, open_backend
    from companion.io.gpio.pins import Pins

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


def _groups() -> Iterator[Finding]:
    if not board.on_a_pi() or os.geteuid() == 0:
        yield "ok", "None is needed here."
        return
    lacking = [
        each.gr_name
        for each in grp.getgrall()
        if each.gr_name in GROUPS and each.gr_gid not in os.getgroups()
    ]
    if lacking:
        yield "FAULT", f"Run `sudo usermod -aG {','.join(lacking)} $USER`, then log in again."
    else:
        yield "ok", "This user is in every group that the devices need."


def _oled(config: Config, mock: bool, wanted: bool) -> Iterator[Finding]:
    from companion.io.oled.fake_bus import FakeBus
    from companion.io.oled.panel import oled_fault

    settings = config.settings.oled
    if fault := oled_fault(settings, FakeBus(settings) if mock else None):
        yield "FAULT" if wanted else "--", fault
    else:
        bus = "SPI opens" if settings.on_spi else f"It answers on I2C at {settings.address:#x}"
        yield "ok", f"{bus}. If the picture is noise, it is no {settings.driver}: set oled.driver."


def _screen(wanted: bool) -> Iterator[Finding]:
    from companion.contracts.settings import ScreenSettings
    from companion.io.sdl.window import Window

    if probe.on_desktop():
        try:
            Window(ScreenSettings(), lambda event: None, float).close()
            yield "ok", "A window opens on the desktop."
        except Unavailable as fault:
            yield "FAULT", str(fault)
    elif probe.monitor_connected():
        from ctypes.util import find_library

        if all(find_library(name) for name in ("EGL", "gbm", "drm")):
            yield "ok", "A monitor is connected, and KMSDRM has its libraries."
        else:
            yield (
                "FAULT",
                "Run `sudo apt install libegl1 libgles2 libgl1-mesa-dri libgbm1 libdrm2`.",
            )
    else:
        yield "FAULT" if wanted else "--", "No monitor: plug one in, or use the OLED or a terminal."


def _pods(config: Config) -> Iterator[Finding]:
    found = survey_pods(config.settings.pods)
    for pod in found:
        yield (
            ("FAULT", f"{pod.port}: {pod.fault}")
            if pod.fault
            else ("ok", f"{pod.id} on {pod.port}")
        )
    if not found:
        yield "--", "None found. A pod needs its firmware, and a cable that carries data."


def _encoders() -> Iterator[Finding]:
    found = survey_encoders()
    for each in found:
        # On a desktop the keyboard is not ours to open, and its keys come through the window.
        needed = each.device != "key" or board.on_a_pi()
        yield ("FAULT" if needed else "--", each.fault) if each.fault else ("ok", str(each.path))
    if not found:
        yield "--", "None found."


def _sound(config: Config) -> Iterator[Finding]:
    from companion.io.sdl.mixer import Mixer, sound_cards

    sound = config.settings.sound
    try:
        with closing(Mixer(sound.device)):
            yield "ok", f"Sound cards: {', '.join(sound_cards())}"
    except Unavailable as fault:
        yield "FAULT" if sound.output == "mixer" else "--", str(fault)
    if can_speak(sound.speech_command):
        yield "ok", f"{sound.speech_command[0]} can narrate."
    else:
        yield (
            "FAULT" if sound.narration else "--",
            f"To narrate, install {sound.speech_command[0]}.",
        )


def _storage(folder: Path) -> Iterator[Finding]:
    path = folder / database.FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free < LOW_DISK:
            yield "FAULT", f"{folder} has under 50 MB free. Make room on its disk."
        if path.exists():
            with closing(database.open_to_read(path)) as db:
                if not database.check(db):
                    raise sqlite3.DatabaseError("it fails its check")
    except OSError as error:
        yield "FAULT", f"{folder}: {error.strerror}. Mend its permissions or disk, or set data_dir."
    except database.TooNew as error:
        yield "FAULT", f"{error}. Upgrade, or set another data_dir."
    except sqlite3.Error as error:
        yield "FAULT", f"{path} is damaged ({error}). The box recovers it on meeting the damage."
    else:
        yield "ok", f"{folder} can be written, and its games are sound."
