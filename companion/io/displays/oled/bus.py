"""The wires to the OLED, and what to say when they do not work.

    I2C: SSD1306, SSD1309, SH1106        SPI: SSD1322, with its jumpers set for 4-wire SPI

    VCC  3.3 V    pin 1                  VCC  3.3 V    pin 17      CS   GPIO8    pin 24
    SDA  GPIO2    pin 3                  DIN  GPIO10   pin 19      DC   `oled.dc_pin`
    SCL  GPIO3    pin 5                  CLK  GPIO11   pin 23      RES  `oled.reset_pin`
    GND  ground   pin 9                  GND  ground   pin 20

A link is what a luma driver talks through: it has `command` and `data`.
"""

import errno
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Literal

from companion.api.text import Text, _
from companion.io.devices import Unavailable
from companion.io.inputs.gpio.backend import Backend, reason
from companion.settings.sections import OledSettings

I2C_DEVICES = Path("/sys/bus/i2c/devices")
# The device tree's names for the controller on pins 3 and 5: up to the Pi 4, and on the Pi 5.
HEADER_CONTROLLERS = ("i2c@7e804000", "i2c@74000")
USUAL_I2C_BUS = 1
SPI_PORT, SPI_SELECT = 0, 0
COMMANDS, PIXELS = 0x00, 0x40  # the first byte of an I2C message says which follows
NO_OPERATION = 0xE3
STATUS_DARK = 0x40


def header_i2c_bus() -> int:
    """Raspberry Pi's kernel numbers it 1, but a mainline kernel numbers buses as it finds them."""
    for node in I2C_DEVICES.glob("i2c-*/of_node"):
        number = node.parent.name.removeprefix("i2c-")
        if number.isdecimal() and node.resolve().name in HEADER_CONTROLLERS:
            return int(number)
    return USUAL_I2C_BUS


class Bus:
    """The Pi's own I2C and SPI ports. `FakeBus` stands in for them."""

    def __init__(self, i2c_bus: int | Literal["auto"] = "auto") -> None:
        self._i2c_bus = i2c_bus

    def i2c(self) -> Any:
        from smbus2 import SMBus

        return SMBus(header_i2c_bus() if self._i2c_bus == "auto" else self._i2c_bus)

    def spi(self) -> Any:
        from spidev import SpiDev

        return SpiDev()


class I2cLink:
    """Writes just what luma's `i2c` writes, and can also read the controller's status."""

    def __init__(self, bus: Bus, address: int) -> None:
        self._port = bus.i2c()
        self._address = address

    def command(self, *command: int) -> None:
        self._port.write_i2c_block_data(self._address, COMMANDS, list(command))

    def data(self, data: Sequence[int]) -> None:
        from smbus2 import i2c_msg

        self._port.i2c_rdwr(i2c_msg.write(self._address, bytes((PIXELS, *data))))

    def probe(self) -> None:
        """Raise OSError unless something answers."""
        self.command(NO_OPERATION)

    def says_lit(self) -> bool:
        """False also for a module that cannot be read."""
        try:
            return not self._port.read_byte_data(self._address, COMMANDS) & STATUS_DARK
        except OSError:
            return False

    def close(self) -> None:
        self._port.close()


class SpiLink:
    """luma's `spi`, with DC and RES on our pins. Left alone it would import RPi.GPIO for them."""

    OUT, LOW, HIGH = 0, False, True  # these, `setup` and `output` are all it wants of RPi.GPIO

    def __init__(self, bus: Bus, settings: OledSettings, backend: Backend | None) -> None:
        from luma.core.interface.serial import spi

        if backend is None:
            raise Unavailable(
                _("The SPI OLED needs two GPIO pins: `companion doctor` has the cure.")
            )
        self._factory = backend.factory
        self._pins: dict[int, Any] = {}
        with ExitStack() as self._opened:
            link = spi(
                spi=self._opened.enter_context(closing(bus.spi())),
                gpio=self,
                port=SPI_PORT,
                device=SPI_SELECT,
                gpio_DC=settings.dc_pin,
                gpio_RST=None if settings.reset_pin == "none" else settings.reset_pin,
                reset_hold_time=settings.reset_seconds,
                reset_release_time=settings.reset_seconds,
            )
            self.close = self._opened.pop_all().close
        self.command = link.command
        self.data = link.data

    def setup(self, pin: int, _direction: int) -> None:
        from gpiozero import OutputDevice

        try:
            device = OutputDevice(pin, pin_factory=self._factory)
        except Exception as error:
            raise Unavailable(
                _(
                    "The OLED cannot use GPIO {pin} ({reason}): "
                    "give oled.dc_pin and oled.reset_pin pins of their own.",
                    pin=pin,
                    reason=reason(error),
                )
            ) from error
        self._pins[pin] = self._opened.enter_context(device)

    def output(self, pin: int, level: bool) -> None:
        self._pins[pin].value = level


def cure(error: Exception, settings: OledSettings) -> Text:
    """One line that says what to plug in, switch on or install."""
    bus = "spi" if settings.on_spi else "i2c"
    if isinstance(error, Unavailable):
        return error.text
    if isinstance(error, ImportError):
        if error.name == "fcntl":
            return _("The OLED needs Linux.")
        if error.name == "spidev":
            return _needs("spidev", "sudo apt install python3-spidev", panel="SPI OLED")
        return _needs(error.name or "luma", "pip install luma.oled")
    # luma wraps some of the system's errors in its own, which are not OSErrors.
    cause = error if isinstance(error, OSError) else error.__context__
    number = cause.errno if isinstance(cause, OSError) else None
    if number == errno.ENOENT and not settings.on_spi and settings.bus != "auto":
        device = f"/dev/i2c-{settings.bus}"
        return _("There is no {bus}: switch that bus on, or change oled.bus.", bus=device)
    if number == errno.ENOENT:
        return _needs(bus.upper(), f"sudo raspi-config nonint do_{bus} 0")
    if number in (errno.EACCES, errno.EPERM):
        return _(
            "The OLED may not be opened: run `sudo adduser $USER {bus}`, then log in again.",
            bus=bus,
        )
    if number == errno.EBUSY:
        return _("A kernel driver has the OLED: take its overlay out of config.txt.")
    if number is not None and not settings.on_spi:
        address = f"0x{settings.address:02X}"
        return _(
            "No OLED answers at {address}: "
            "plug it in (SDA to pin 3, SCL to pin 5), bridge an SSD1309's D2, or set oled.address.",
            address=address,
        )
    return _("The OLED failed ({reason}): check its wires and oled.driver.", reason=reason(error))


def _needs(what: str, command: str, panel: str = "OLED") -> Text:
    return _("The {panel} needs {what}: run `{command}`.", panel=panel, what=what, command=command)
