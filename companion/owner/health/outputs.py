"""Checks of the OLED, the screen, the font and the sound."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from ctypes.util import find_library

from companion.api.text import _
from companion.io.audio.sound_cards import alsa_cards, speakers
from companion.io.devices import Unavailable
from companion.io.displays.pygame import probe
from companion.io.inputs.gpio.board import on_a_pi
from companion.owner.health.findings import Finding
from companion.settings.config import Config
from companion.settings.sections import ScreenSettings
from companion.typography.fonts import own_font


def check_oled(config: Config, mock: bool, wanted: bool) -> Iterator[Finding]:
    from companion.io.displays.oled.fake_bus import FakeBus
    from companion.io.displays.oled.panel import oled_fault

    settings = config.settings.oled
    if fault := oled_fault(settings, FakeBus(settings) if mock else None):
        yield "FAULT" if wanted else "--", fault
    else:
        bus = "SPI opens" if settings.on_spi else f"It answers on I2C at {settings.address:#x}"
        yield "ok", f"{bus}. If the picture is noise, it is no {settings.driver}: set oled.driver."


def check_screen(wanted: bool) -> Iterator[Finding]:
    from companion.io.displays.pygame.window import Window

    if probe.on_desktop():
        try:
            Window(ScreenSettings(), lambda event: None, float).close()
            yield "ok", "A window opens on the desktop."
        except Unavailable as fault:
            yield "FAULT", str(fault)
    elif probe.monitor_connected():
        if all(find_library(name) for name in ("EGL", "gbm", "drm")):
            yield "ok", "A monitor is connected, and KMSDRM has its libraries."
        else:
            yield (
                "FAULT",
                "Run `sudo apt install libegl1 libgles2 libgl1-mesa-dri libgbm1 libdrm2`.",
            )
    else:
        yield "FAULT" if wanted else "--", "No monitor: plug one in, or use the OLED or a terminal."


def check_font(config: Config) -> Iterator[Finding]:
    path, fault = own_font(config.font)
    if fault:
        yield "FAULT", fault
    elif path:
        font = config.settings.screen.font
        yield "ok", _("{font} draws the letters that the box's own faces lack.", font=font)


def check_sound(config: Config) -> Iterator[Finding]:
    from companion.io.audio.mixer import Mixer, sound_cards

    sound = config.settings.sound
    found = speakers(sound.device) if sound.output == "auto" and on_a_pi() else []
    try:
        with closing(Mixer(next(iter(found), sound.device), {}, lambda: False)):
            yield "ok", f"Sound cards: {_quoted(sound_cards())}"
    except Unavailable as fault:
        yield "FAULT" if sound.output == "mixer" else "--", str(fault)
        if cards := alsa_cards():
            yield "--", f"Sound cards: {_quoted(cards.values())}"


def _quoted(names: Iterable[str]) -> str:
    """A sound card's name has a comma in it."""
    return ", ".join(f'"{name}"' for name in names)
