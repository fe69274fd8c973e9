"""What an idle box has not loaded, since each import costs it time and memory."""

import os
import subprocess
import sys

IDLE_BOX = """
import sys

from companion.app.cli import main
from companion.app.loop import Loop


def only_turn(loop, turn=Loop.turn):
    turn(loop)
    loop.stopped = True


Loop.turn = only_turn
main(["run", "--display", "none", "--mock-pins", *sys.argv[1:]])
print(*sys.modules)
"""


def test_an_idle_box_with_no_display_loads_no_engine_lobby_or_heavy_library(tmp_path):
    command = [sys.executable, "-c", IDLE_BOX, "--data-dir", tmp_path, "--config", os.devnull]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert {"gpiozero", "companion.screens.idle"} <= loaded
    assert not loaded & {"companion.engine.match", "companion.screens.lobby"}
    assert not loaded & {"aiohttp", "jinja2", "luma", "PIL", "polib", "pygame", "reportlab"}
