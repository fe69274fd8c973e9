"""Finds the displays and opens them."""

import logging
import os
import sys
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.io.attached.devices import Devices
from companion.io.clocks import VirtualClock
from companion.io.devices import Display
from companion.io.displays.pygame.probe import has_screen, monitor_connected
from companion.io.events import Notice
from companion.io.inputs.gpio.board import on_a_pi
from companion.io.systemd import is_the_service, slow_step
from companion.typography.fonts import own_font

log = logging.getLogger(__name__)


def attach_displays(devices: Devices, wanted: Sequence[str]) -> None:
    named = wanted or devices.settings.displays
    names = dict.fromkeys(named or _found(devices))
    openers = {
        "pygame": partial(_window, devices),
        "oled": partial(_oled, devices, named=bool(named)),
        "terminal": partial(_terminal, devices),
    }
    for name in names:
        if name in openers:
            devices.displays += devices.add(name, openers[name])
    if not devices.displays and "none" not in names and not wanted and _has_terminal():
        devices.displays += devices.add("terminal", openers["terminal"])


def _found(devices: Devices) -> list[str]:
    names = ["pygame"] if has_screen() else []
    if on_a_pi() and not devices.mock:
        from companion.io.displays.oled.panel import oled_fault

        # With nothing else to show on, keep trying the OLED until it is plugged in.
        if not oled_fault(devices.settings.oled) or not (monitor_connected() or _has_terminal()):
            names.append("oled")
    if "pygame" not in names and _has_terminal():
        names.append("terminal")
    if not names:
        log.warning("No screen or terminal was found, so nothing is shown. Try --display.")
    return names


def _window(devices: Devices) -> Display:
    from companion.io.displays.pygame.window import Window

    screen, clock = devices.settings.screen, devices.clock
    virtual = isinstance(clock, VirtualClock)
    screen = replace(screen, font=_own_font(devices), animation=screen.animation and not virtual)
    return Window(
        screen,
        clock.post,
        clock.now,
        pumps=not virtual,
        slow_step=partial(slow_step, devices.alive),
    )


def _terminal(devices: Devices) -> Display:
    from companion.io.displays.terminal.display import Terminal

    return Terminal(devices.clock.post, devices.clock.now, devices.settings.screen.keyboard)


def _oled(devices: Devices, named: bool) -> Display:
    from companion.io.displays.oled.display import Oled
    from companion.io.displays.oled.panel import OledPanel, oled_fault

    settings, clock = devices.settings.oled, devices.clock
    if devices.mock:
        from companion.io.displays.oled.fake_bus import FakeBus

        devices.fake_oled = FakeBus(settings)
    expected = named or not oled_fault(settings, devices.fake_oled)
    panel = OledPanel(
        settings, clock.post, clock.now, lambda: devices.backend, devices.fake_oled, expected
    )
    return Oled(panel, _own_font(devices))


def _own_font(devices: Devices) -> str:
    font, fault = own_font(devices.config.font)
    if fault:
        devices.clock.post(Notice(devices.clock.now(), "font", fault))
    return font


def _has_terminal() -> bool:
    """Under systemd the console is a terminal too, but not one that anybody is reading."""
    return bool(sys.stdout) and sys.stdout.isatty() and os.isatty(0) and not is_the_service()
