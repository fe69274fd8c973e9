"""`companion doctor`: looks at each part of the box, and gives the cure for each fault."""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from companion.app.commands.run import flags_in, run
from companion.owner.health.disk import check_storage
from companion.owner.health.doctor_socket import ask_running_box
from companion.owner.health.findings import Checked, Finding, listed
from companion.owner.health.inputs import (
    check_encoders,
    check_groups,
    check_pins,
    check_pods,
)
from companion.owner.health.network import check_hotspot, check_port
from companion.owner.health.outputs import check_font, check_oled, check_screen, check_sound
from companion.owner.health.power import check_power
from companion.owner.health.setup import check_games, check_sources
from companion.owner.health.voice import check_voice
from companion.owner.own_texts import use_own_texts
from companion.reading.mistakes import BadInput
from companion.settings.choices import read_settings
from companion.settings.config import Config, load_config
from companion.storage.folder import claim


def doctor(options: Namespace) -> int:
    config = load_config(options.config)
    if options.guided:
        return run(options, test_buttons=True)
    folder = config.data_dir(options.data_dir)
    if findings := ask_running_box(folder):
        print("The running box reports:\n")
    faults = 0
    for each in findings or _check_from_outside(config, folder, options):
        print(f"{each.verdict:<6}{each.part:<9}{each.text}", flush=True)
        if each.verdict == "FAULT":
            faults += 1
    advice = (
        "choose Test the buttons in its menu" if findings else "run `companion doctor --guided`"
    )
    print(f"\nFaults: {faults}. To try each button and lamp, {advice}.")
    return 1 if faults else 0


def _check_from_outside(config: Config, folder: Path, options: Namespace) -> Iterator[Checked]:
    config.games.add_installed()
    config.flags |= flags_in(options)
    texts_fault = use_own_texts(config, folder)
    settings, fault = read_settings(config, folder)
    config.settings, mock = settings.now, options.mock_pins
    wanted = config.settings.displays
    busy = _box_is_running(folder)
    checks = {
        "pins": _left_alone() if busy else check_pins(config, mock),
        "power": check_power(),
        "groups": check_groups(),
        "oled": check_oled(config, mock, "oled" in wanted),
        "screen": check_screen("pygame" in wanted),
        "font": check_font(config),
        "pods": _left_alone() if busy else check_pods(config),
        "encoders": check_encoders(),
        "sound": check_sound(config),
        "voice": check_voice(config, folder),
        "phones": check_port(config.settings.phones, busy),
        "hotspot": check_hotspot(config.settings.phones),
        "games": check_games(config),
        "storage": check_storage(folder),
        "settings": check_sources(settings),
    }
    yield from listed(checks)
    for mistake in filter(None, [config.boot_fault, fault, texts_fault]):
        yield Checked("FAULT", "settings", mistake)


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
