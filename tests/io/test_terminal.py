"""The real command in a real pty, read back through a terminal emulator."""

import os
import pty
import select
import subprocess
import sys
import termios
import time
from contextlib import closing

import pyte
import pytest

from companion.io import key_layouts
from companion.io.displays.terminal.display import Terminal


@pytest.fixture
def terminal(request, tmp_path):
    """It answers none of blessed's questions."""
    (tmp_path / "config.toml").write_text(getattr(request, "param", ""))
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    unseen = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "LINES")
    environment = {key: value for key, value in os.environ.items() if key not in unseen}
    environment |= {"TERM": "xterm", "LC_ALL": "C.UTF-8", "SSH_CONNECTION": "yes"}
    box = subprocess.Popen(
        [sys.executable, "-m", "companion", "run", "--config", tmp_path / "config.toml"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment,
    )
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)

    def type_and_see(keys, words):
        time.sleep(0.55)  # or the same key twice would be a double press
        os.write(ours, keys.encode())
        give_up = time.monotonic() + 30
        while not any(words in line for line in screen.display):
            assert time.monotonic() < give_up, "\n".join(screen.display)
            if select.select([ours], [], [], 1)[0]:
                stream.feed(os.read(ours, 65536))

    yield type_and_see
    box.terminate()
    assert box.wait() == 0
    assert termios.tcgetattr(theirs)[3] & termios.ECHO
    os.close(ours)
    os.close(theirs)


@pytest.mark.sweep
def test_with_no_screen_the_box_plays_in_the_terminal(terminal):
    terminal("", "Press any button")
    terminal("x", "Choose a game")
    terminal("e", "> Dwarves")
    terminal("w", "take a seat")
    terminal("q", "Hold B to begin")
    terminal("W", "Who are you?")
    terminal("w", "How long")
    terminal("w", "At what pace?")
    terminal("w", "may touch on")
    terminal("w", "You are going to war")
    terminal("w", "Words keep you alive")
    terminal("\x1b[B", "name your character")
    terminal("Zoë qwee\x7f\r", "Zoë qwe: add Trait 1 of 2")
    terminal("\x1b[1;2C", "a b c")
    terminal("\x1b", "Paused")


@pytest.mark.sweep
def test_russian_and_greek_letters_work_the_stations_at_their_places(terminal):
    terminal("", "Press any button")
    terminal("ч", "Choose a game")
    terminal("\u0443", "> Dwarves")
    terminal("ς", "take a seat")
    terminal("й", "Hold B to begin")
    terminal("Ц", "Who are you?")


@pytest.mark.sweep
@pytest.mark.parametrize("terminal", ['[screen]\nkeyboard = "azerty"'], indirect=True)
def test_an_azerty_keyboard_is_named_in_the_config_and_its_keys_are_shown(terminal):
    terminal("", "Press any button")
    terminal("x", "Choose a game")
    terminal("z", "[aze]")


def test_a_silent_terminal_is_not_waited_for():
    program = (
        "import companion.io.displays.terminal.display, blessed.keyboard as keyboard;"
        "print(keyboard.TERMINAL_QUERY_TIMEOUT_SECONDS)"
    )
    assert float(subprocess.check_output([sys.executable, "-c", program])) < 0.5


@pytest.mark.parametrize(
    ("system", "over_ssh", "layout"),
    [
        ('XKBLAYOUT="fr"\nXKBVARIANT=""', False, "azerty"),
        ("XKBLAYOUT=de,us", False, "qwertz"),
        ('XKBLAYOUT="cz"\nXKBVARIANT="qwerty"', False, "qwerty"),
        ('XKBLAYOUT="gb"', False, "qwerty"),
        ('XKBLAYOUT="fr"', True, "qwerty"),
    ],
)
def test_the_systems_layout_counts_only_at_its_own_keyboard(
    monkeypatch, tmp_path, system, over_ssh, layout
):
    (tmp_path / "keyboard").write_text(system)
    monkeypatch.setattr(key_layouts, "SYSTEM_KEYBOARD", tmp_path / "keyboard")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    if over_ssh:
        monkeypatch.setenv("SSH_CONNECTION", "yes")
    assert key_layouts.chosen_layout("auto") == layout


def test_a_late_answer_to_blessed_is_no_press(monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda file: False)
    events = []
    with closing(Terminal(events.append, float, "qwerty")) as terminal:
        terminal._term.ungetch("\x1b[12;40R\x1b[1;1Rq")
        while key := terminal._term.inkey(timeout=0):
            terminal._hear(key)
    assert [event.control for event in events] == ["key:q", "key:q"]
