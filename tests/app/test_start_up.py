"""What an idle box has not loaded, since each import costs it time and memory."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import companion

EXAMPLE = Path(companion.__file__).with_name("config.example.toml")
IDLE_BOX = """
import sys

from companion.app.cli import main
from companion.app.loop import Loop


def only_turn(loop, turn=Loop.turn):
    turn(loop)
    loop.stopped = True


Loop.turn = only_turn
main(["run", "--mock-pins", *sys.argv[1:]])
print(*sys.modules)
"""


def modules_loaded(folder, config, display):
    flags = ["--data-dir", folder, "--config", config, "--display", display]
    command = [sys.executable, "-c", IDLE_BOX, *flags]
    return set(subprocess.check_output(command, text=True).split())


@pytest.mark.parametrize("config", [os.devnull, EXAMPLE], ids=["empty", "as installed"])
def test_an_idle_box_with_no_display_loads_no_game_server_or_heavy_library(tmp_path, config):
    loaded = modules_loaded(tmp_path, config, "none")
    assert {"gpiozero", "companion.screens.idle"} <= loaded
    assert not loaded & {"companion.games", "companion.web.server", "companion.chronicle"}
    assert not loaded & {"aiohttp", "jinja2", "luma", "PIL", "polib", "pygame", "reportlab"}
    assert not loaded & {"bidi", "fontpkg", "hashlib", "ifaddr", "uharfbuzz", "wcwidth"}


def test_the_first_picture_waits_only_for_its_own_game(tmp_path):
    loaded = modules_loaded(tmp_path, EXAMPLE, "oled")
    assert "companion.games.glass_towers.views.moments" in loaded
    assert "companion.games.dwarves_and_trolls" not in loaded
