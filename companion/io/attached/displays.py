"""Finds the displays and opens them."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from companion.io.attached.devices import Devices
from companion.io.attached.lookout import Awaited
from companion.io.clocks import VirtualClock
from companion.io.devices import Display
from companion.io.displays.pygame import probe
from companion.io.inputs.gpio.board import on_a_pi
from companion.io.systemd import is_the_service, slow_step
from companion.typography.fonts import own_font

if TYPE_CHECKING:
    from companion.io.displays.pygame.window import Window

log = logging.getLogger(__name__)


def attach_displays(devices: Devices, wanted: Sequence[str]) -> None:
    if named := wanted or devices.settings.displays:
        for name in dict.fromkeys(named):
            _attach(devices, name)
    else:
        _attach_what_is_there(devices)
    if not devices.displays and "none" not in named and not wanted and _has_terminal():
        _attach(devices, "terminal")
    if not devices.displays and not named:
        log.warning("No screen or terminal was found, so nothing is shown. Try --display.")


def keep_pictures(devices: Devices, folder: Path) -> None:
    """On a virtual clock, nobody waits for a picture."""
    if (window := devices.opened.get("pygame")) and not isinstance(devices.clock, VirtualClock):
        games = devices.config.games.values()
        large = [picture for game in games for picture in game.large_pictures()]
        cast("Window", window).keep_pictures(folder, large)


def _attach(devices: Devices, name: str) -> None:
    openers = {"pygame": _window, "oled": _oled, "terminal": _terminal}
    if name in openers:
        devices.add_display(name, partial(openers[name], devices))


def _attach_what_is_there(devices: Devices) -> None:
    if probe.has_screen():
        _attach(devices, "pygame")
    elif _has_terminal():
        _attach(devices, "terminal")
    elif "SSH_CONNECTION" not in os.environ and on_a_pi():
        _wait_for(devices, "pygame", probe.monitor_connected)
    if on_a_pi() and not devices.mock:
        from companion.io.displays.oled.panel import oled_fault

        _wait_for(devices, "oled", lambda: not oled_fault(devices.settings.oled))


def _wait_for(devices: Devices, name: str, is_there: Callable[[], bool]) -> None:
    """A display that nobody asked for is missed only once it has been there."""
    if is_there():
        _attach(devices, name)
    else:
        devices.look_out_for(Awaited(is_there, lambda _found: _attach(devices, name)))


def _window(devices: Devices) -> Display:
    from companion.io.displays.pygame.window import Window

    screen, clock = devices.settings.screen, devices.clock
    virtual = isinstance(clock, VirtualClock)
    screen = replace(screen, font=_own_font(devices), animation=screen.animation and not virtual)
    window = Window(
        screen,
        clock.post,
        clock.now,
        pumps=not virtual,
        slow_step=partial(slow_step, devices.alive),
    )
    if window.is_on_the_console:
        devices.look_out_for(window)
    return window


def _terminal(devices: Devices) -> Display:
    from companion.io.displays.terminal.display import Terminal

    return Terminal(devices.clock.post, devices.clock.now, devices.settings.screen.keyboard)


def _oled(devices: Devices) -> Display:
    from companion.io.displays.oled.display import Oled
    from companion.io.displays.oled.panel import OledPanel

    settings, clock = devices.settings.oled, devices.clock
    if devices.mock:
        from companion.io.displays.oled.fake_bus import FakeBus

        devices.fake_oled = FakeBus(settings)
    panel = OledPanel(settings, clock.post, clock.now, lambda: devices.backend, devices.fake_oled)
    devices.look_out_for(panel)
    return Oled(panel, _own_font(devices))


def _own_font(devices: Devices) -> str:
    font, fault = own_font(devices.config.font)
    if fault:
        devices.tell("font", fault)
    return font


def _has_terminal() -> bool:
    """Under systemd the console is a terminal too, but not one that anybody is reading."""
    return bool(sys.stdout) and sys.stdout.isatty() and os.isatty(0) and not is_the_service()
