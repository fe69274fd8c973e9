"""A television with no desktop, played by SDL's dummy driver."""

import os

import pygame
import pytest

from companion.engine.view import TableView
from companion.io.clocks import VirtualClock
from companion.io.displays.pygame import probe
from companion.io.displays.pygame.window import Window
from companion.io.events import KeyLegends
from companion.settings.sections import ScreenSettings


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
def window(monkeypatch, clock):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "kmsdrm"})  # SDL still sees "dummy"
    monkeypatch.setattr(probe, "monitor_connected", lambda: True)
    window = Window(ScreenSettings(keyboard="azerty"), clock.post, clock.now)
    yield window
    window.close()


def test_it_asks_for_vsync(window):
    assert os.environ["SDL_RENDER_VSYNC"] == "1"


@pytest.mark.parametrize(
    ("modes", "chosen"),
    [
        ([(3840, 2160), (1920, 1080)], (1920, 1080)),
        ([(4096, 2160), (1920, 1080)], (1920, 1080)),
        ([(3840, 1100)], (3840, 1100)),
        ([(1366, 768), (1920, 1080)], (1366, 768)),
    ],
)
def test_a_4k_television_is_asked_for_1080p(window, monkeypatch, modes, chosen):
    asked, set_mode = [], pygame.display.set_mode

    def note_the_size(size, flags):
        asked.append(size)
        return set_mode((480, 320))

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: modes[:1])
    monkeypatch.setattr(pygame.display, "list_modes", lambda: modes)
    monkeypatch.setattr(pygame.display, "set_mode", note_the_size)
    window.tend(0)
    assert asked == [chosen]


def test_the_loop_and_not_sdl_waits_for_the_last_frame_to_be_shown(window, monkeypatch):
    frames = []
    monkeypatch.setattr(pygame.display, "update", frames.append)
    monkeypatch.setattr(pygame.display, "get_current_refresh_rate", lambda: 50)
    window.tend(0)
    window.show(TableView("", "Too soon"))
    assert (window.tend(0.005), len(frames)) == (0.02, 1)
    window.tend(0.02)
    assert len(frames) == 2


def test_the_keys_on_show_are_those_of_the_chosen_layout(window, clock):
    window.tend(0)
    (event,) = [each for each in clock.waiting() if isinstance(each, KeyLegends)]
    assert (event.legends["q"], event.legends["w"]) == ("a", "z")
