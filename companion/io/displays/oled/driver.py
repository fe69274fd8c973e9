"""luma's driver for the OLED, and what it is known to be showing. Every call may block or raise."""

from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Literal

from PIL import Image

from companion.io.displays.oled.bus import Bus, I2cLink, SpiLink
from companion.io.inputs.gpio.backend import Backend
from companion.settings.sections import OledSettings

Brightness = Literal["full", "dim", "off"]
CONTRAST = {"full": 0x9F, "dim": 0x10}
ALL_PIXELS_OFF = 0xA4  # on the SSD1322


class OledDriver:
    def __init__(
        self, settings: OledSettings, backend: Callable[[], Backend | None], bus: Bus
    ) -> None:
        self._settings = settings
        self._backend = backend  # asked each time, as GPIO may open late
        self._bus = bus
        self._link: I2cLink | SpiLink | None = None
        self._luma: Any = None
        self._pixels: bytes | None = None
        self._brightness: Brightness | None = None
        self._has_status = False

    def show(self, image: Image.Image, brightness: Brightness) -> None:
        if self._brightness == "off" and brightness != "off":
            self.disconnect()  # asleep, it cannot say if it lost power, so start afresh
        if self._luma is None:
            self._connect()
        if brightness != "off" and (pixels := image.tobytes()) != self._pixels:
            self._luma.display(image)
            self._pixels = pixels
        if brightness != self._brightness:
            if brightness == "off":
                self._luma.hide()
            else:
                self._luma.contrast(CONTRAST[brightness])
                self._luma.show()
            self._brightness = brightness

    def check(self) -> None:
        """Make sure that the next `show` mends a panel that has lost power, and so its set-up."""
        lit = self._brightness != "off"
        if isinstance(self._link, I2cLink):
            self._link.probe()
            if lit and self._has_status and not self._link.says_lit():
                self.disconnect()
        elif self._link is not None and lit:
            # SPI cannot be asked, so assume the worst. A new driver would blink the picture.
            _repeat_set_up(self._luma)
            self._luma.framebuffer.prev_image = None
            self._pixels = self._brightness = None

    def blank(self) -> None:
        if self._luma is not None:
            with suppress(Exception):
                self._luma.hide()
                self._luma.clear()

    def disconnect(self) -> None:
        if self._link is not None:
            with suppress(Exception):
                self._link.close()
        self._link = self._luma = self._pixels = self._brightness = None

    def _connect(self) -> None:
        if self._settings.on_spi:
            self._link = SpiLink(self._bus, self._settings, self._backend())
            self._luma = _start_driver(self._settings, self._link)
        else:
            self._link = I2cLink(self._bus, self._settings.address)
            self._link.probe()
            self._luma = _start_driver(self._settings, self._link)
            self._has_status = self._link.says_lit()  # it is lit now, so "no" means it cannot say
        self._pixels = Image.new("1", self._luma.size).tobytes()


def _repeat_set_up(driver: Any) -> None:
    """Send the SSD1322 luma's set-up again, less the command that would blink the picture."""

    def command(code: int, *arguments: int) -> None:
        if code != ALL_PIXELS_OFF:
            driver.command(code, *arguments)

    type(driver)._init_sequence(SimpleNamespace(command=command))


def _start_driver(settings: OledSettings, link: I2cLink | SpiLink) -> Any:
    """Making a driver sends the controller its set-up, and leaves it blank and lit."""
    import luma.core.device
    import luma.oled.device
    from luma.core.framebuffer import diff_to_previous

    # luma gives every driver, even one that fails to start, an exit hook that cannot be taken
    # back and keeps it alive. A loose wire would pile them up, and `close` does their work.
    luma.core.device.atexit = SimpleNamespace(register=lambda hook: None)
    driver = getattr(luma.oled.device, settings.driver)
    rotate = 2 if settings.upside_down else 0
    if settings.on_spi:
        return driver(link, rotate=rotate, mode="1", framebuffer=diff_to_previous(num_segments=1))
    return driver(link, rotate=rotate)
