"""An OLED in memory, for the real drivers to talk to. It turns their bytes back into pixels.

    oled = FakeBus(OledSettings(driver="sh1106"))
    panel = oled.panel(post, now)
    panel.put(picture, "full")
    panel.settle()
    oled.image().save("glass.png")

The controllers know only the commands that decide what is seen, and pass over the rest.
"""

import errno
import os
from collections.abc import Sequence
from random import Random
from typing import Any, Self

from msgspec.structs import replace
from PIL import Image

from companion.io.displays.oled.bus import PIXELS, STATUS_DARK, Bus
from companion.io.displays.oled.panel import OledPanel
from companion.io.events import Now, Post
from companion.io.inputs.gpio.backend import mock_backend
from companion.settings.sections import OledSettings

DISPLAY_OFF, DISPLAY_ON = 0xAE, 0xAF


def _noise(length: int) -> bytearray:
    """What a controller's memory holds when the power comes on."""
    return bytearray(Random(0).randbytes(length))


class PagedController:
    """An SSD1306, SSD1309 or SH1106. A byte is a column of 8 pixels, in one of 8 pages."""

    size = (128, 64)

    def __init__(self, driver: str) -> None:
        self.on = False
        self.contrast = 0x7F
        self._argument_counts = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
        if driver != "sh1106":  # which has no window, and must be told each page
            self._argument_counts |= {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
        self._width = 132 if driver == "sh1106" else 128
        self._has_voltage = driver != "ssd1306"  # whose charge pump must be started
        self._memory = _noise(self._width * 8)  # column by column
        self._pending: list[int] = []
        self._windowed = False
        self._columns, self._pages = range(self._width), range(8)
        self._column = self._page = 0
        self._mirrored = self._flipped = True  # modules have their glass on upside down

    def command(self, byte: int) -> None:
        self._pending.append(byte)
        if len(self._pending) <= self._argument_counts.get(self._pending[0], 0):
            return
        command, self._pending = self._pending, []
        match command:
            case [0x81, level]:
                self.contrast = level
            case [0x8D, pump]:
                self._has_voltage |= bool(pump & 0x04)
            case [0x20, mode]:
                self._windowed = mode == 0
            case [0x21, first, last]:
                self._columns, self._column = range(first, last + 1), first
            case [0x22, first, last]:
                self._pages, self._page = range(first, last + 1), first
            case [0xA0 | 0xA1]:
                self._mirrored = byte == 0xA0
            case [0xC0 | 0xC8]:
                self._flipped = byte == 0xC0
            case [0xAE | 0xAF]:
                self.on = byte == DISPLAY_ON
            case [_] if byte < 0x10:
                self._column = self._column & 0xF0 | byte
            case [_] if byte < 0x20:
                self._column = self._column & 0x0F | (byte & 0x0F) << 4
            case [_] if 0xB0 <= byte <= 0xB7:
                self._page = byte & 0x07

    def data(self, data: bytes) -> bool:
        """True if this was the end of a frame."""
        while data:
            if self._column >= self._columns.stop:
                self._column = self._columns.start
                if self._windowed:
                    following = self._page + 1
                    self._page = following if following in self._pages else self._pages.start
            room = self._columns.stop - self._column
            run, data = data[:room], data[room:]
            start = self._column * 8 + self._page
            self._memory[start : start + len(run) * 8 : 8] = run
            self._column += len(run)
        return self._page == self._pages[-1]

    def image(self) -> Image.Image:
        if not self._has_voltage:
            return Image.new("1", self.size)
        columns = Image.frombytes("1", (64, self._width), bytes(self._memory), "raw", "1;R")
        margin = (self._width - 128) // 2
        image = columns.transpose(Image.Transpose.TRANSPOSE).crop((margin, 0, margin + 128, 64))
        if self._mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if self._flipped else image


class GreyController:
    """An SSD1322. A byte is 2 pixels side by side, and the glass shows the middle of each row."""

    size = (256, 64)
    ROW_BYTES = 240

    def __init__(self) -> None:
        self.on = False
        self.contrast = 0x7F
        self._memory = _noise(self.ROW_BYTES * 64)
        self._command = 0
        self._left, self._right, self._top, self._bottom = 0, self.ROW_BYTES, 0, 64
        self._written = 0
        self._flipped = True
        self._all_dark = False

    def command(self, byte: int) -> None:
        self._command, self._written = byte, 0
        if byte in (DISPLAY_OFF, DISPLAY_ON):
            self.on = byte == DISPLAY_ON
        elif byte in (0xA4, 0xA6):
            self._all_dark = byte == 0xA4

    def data(self, data: bytes) -> bool:
        """Pixels, or the last command's arguments. True if this was the end of a frame."""
        match self._command:
            case 0x5C:
                return self._fill_window(data)
            case 0x15:
                self._left, self._right = data[0] * 2, (data[1] + 1) * 2
            case 0x75:
                self._top, self._bottom = data[0], data[1] + 1
            case 0xA0:
                self._flipped = not data[0] & 0x10
            case 0xC1:
                self.contrast = data[0]
        return False

    def image(self) -> Image.Image:
        if self._all_dark:
            return Image.new("1", self.size)
        greys = Image.frombytes("L", (480, 64), bytes(self._memory), "raw", "L;4")
        image = greys.crop((112, 0, 368, 64)).convert("1", dither=Image.Dither.NONE)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if self._flipped else image

    def _fill_window(self, data: bytes) -> bool:
        width, height = self._right - self._left, self._bottom - self._top
        while data:
            row, across = divmod(self._written, width)
            run, data = data[: width - across], data[width - across :]
            start = (self._top + row % height) * self.ROW_BYTES + self._left + across
            self._memory[start : start + len(run)] = run
            self._written += len(run)
        return self._written == width * height


class FakeBus(Bus):
    """Both ports, with the OLED that `settings` describes on the end of one."""

    def __init__(self, settings: OledSettings) -> None:
        self.frames = 0  # pictures received, counting the blank one in a driver's set-up
        self.bytes_sent = 0
        self.open_ports = 0
        # DC and RES have mock pins to themselves, and there is no reset to wait for.
        self.backend = mock_backend() if settings.on_spi else None
        self._settings = replace(settings, reset_seconds=0)
        self._dc = self.backend.factory.pin(settings.dc_pin) if self.backend else None
        self._plugged = True
        self._controller = self._power_on()

    def panel(self, post: Post, now: Now) -> OledPanel:
        return OledPanel(self._settings, post, now, lambda: self.backend, self)

    def image(self) -> Image.Image:
        """What the glass shows, in mode "1"."""
        return self._controller.image() if self.on else Image.new("1", self._controller.size)

    @property
    def on(self) -> bool:
        return self._controller.on

    @property
    def contrast(self) -> int:
        return self._controller.contrast

    @property
    def plugged(self) -> bool:
        return self._plugged

    @plugged.setter
    def plugged(self, plugged: bool) -> None:
        self._plugged = plugged
        if not plugged:
            self._controller = self._power_on()

    def i2c(self) -> Self:
        self.open_ports += 1
        return self

    def spi(self) -> Self:
        self.open_ports += 1
        return self

    def close(self) -> None:
        self.open_ports -= 1

    # As smbus2.SMBus.

    def write_i2c_block_data(self, address: int, control: int, data: Sequence[int]) -> None:
        self._acknowledge(address)
        self._receive(bytes(data), is_data=control == PIXELS)

    def i2c_rdwr(self, *messages: Any) -> None:
        for message in messages:
            content = bytes(message)
            self.write_i2c_block_data(message.addr, content[0], content[1:])

    def read_byte_data(self, address: int, _control: int) -> int:
        self._acknowledge(address)
        return 0 if self.on else STATUS_DARK

    # As spidev.SpiDev, which cannot tell whether anything is listening.

    def open(self, _port: int, _select: int) -> None:
        return

    def writebytes(self, data: Sequence[int]) -> None:
        if self._plugged and self._dc is not None:
            self._receive(bytes(data), is_data=bool(self._dc.state))

    def _acknowledge(self, address: int) -> None:
        if not self._plugged or self._settings.on_spi or address != self._settings.address:
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def _receive(self, data: bytes, is_data: bool) -> None:
        self.bytes_sent += len(data)
        if is_data:
            if self._controller.data(data):
                self.frames += 1
        else:
            for byte in data:
                self._controller.command(byte)

    def _power_on(self) -> PagedController | GreyController:
        return GreyController() if self._settings.on_spi else PagedController(self._settings.driver)
