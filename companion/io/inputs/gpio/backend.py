"""Chooses the library that drives the pins: lgpio first, then RPi.GPIO.

gpiozero can choose for itself, but it only warns about what it passed over, guesses the chip's
number, and accepts an RPi.GPIO that will fail at the first button.
"""

import logging
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from companion.api.text import Text, _
from companion.io.devices import Unavailable
from companion.io.inputs.gpio import board
from companion.io.inputs.gpio.lgpio_alerts import LgpioAlerts
from companion.settings.sections import GpioSettings

log = logging.getLogger(__name__)

OLDEST_GPIOZERO = "2.0.1.post3"  # earlier ones ignore the chip that they are given

OnEdge = Callable[[float, int], None]  # takes the time in seconds, and the new level


class Backend(NamedTuple):
    factory: Any  # a gpiozero pin factory
    name: str  # "lgpio", "rpi.gpio" or "mock"
    detail: str = ""  # the chip or the module, for the log and the doctor
    polled: bool = False  # it reports no edges, so buttons must be read over and over
    alerts: LgpioAlerts | None = None  # set when lgpio, directly or not, delivers the edges

    @property
    def stamps_edges(self) -> bool:
        """Whether an edge comes with the kernel's time for it, however late it is delivered."""
        return self.alerts is not None

    def watch(self, pin: Any, on_edge: OnEdge) -> None:
        """Report both edges of a gpiozero pin. The caller must keep `on_edge`'s object alive."""
        pin.bounce = None
        pin.edges = "both"
        pin.when_changed = on_edge

    def wake(self) -> None:
        """Call this after watching pins, and whenever their edges seem to have stopped."""
        if self.alerts:
            self.alerts.wake()

    def alive(self) -> bool:
        return self.alerts is None or self.alerts.alive()

    def close(self) -> None:
        """Call this after closing everything that uses a pin."""
        if self.alerts:
            self.alerts.close()
        try:
            self.factory.close()
        except Exception as error:
            log.warning("The pins did not close cleanly: %s", error)


def open_backend(settings: GpioSettings, quietly: bool = False) -> Backend:
    """Real pins, or `Unavailable`. Never mock ones: a box with dead buttons must say so."""
    if settings.backend == "none":
        raise Unavailable(_('The pins are switched off: set gpio.backend to "auto" to use them.'))
    if not board.on_a_pi():
        raise Unavailable(_("GPIO needs a Raspberry Pi: use --mock-pins to try it without one."))
    _check_gpiozero()
    faults = []
    for name, attempt in (("lgpio", _open_lgpio), ("rpi.gpio", _open_rpi_gpio)):
        if settings.backend not in ("auto", name):
            continue
        try:
            backend = attempt(settings)
        except Exception as error:  # each library has its own kinds, some raised on import
            faults.append(_explain(name, error))
            if not quietly:
                log.warning("Passed over the %s pin back end: %s", name, faults[-1])
        else:
            log.info("Took the %s pin back end (%s) on %s", name, backend.detail, board.model())
            return backend
    # The first choice is the one worth curing. The log has the rest.
    raise Unavailable(_no_gpio(faults[0]))


def _no_gpio(reason: str) -> Text:
    # Translators: {reason} is a clause in English, with a command for whoever installed the box.
    return _("No GPIO, as {reason}.", reason=reason)


def mock_backend() -> Backend:
    """Pins in memory. Press a button with `backend.factory.pin(17).drive_low()`."""
    from companion.io.inputs.gpio.mock import mock_factory

    return Backend(mock_factory(), "mock", "gpiozero")


def button_pins(settings: GpioSettings) -> list[int]:
    pins = [pin for station in settings.stations for pin in (station.a, station.b, station.c)]
    return pins if settings.menu == "none" else [*pins, settings.menu]


def reason(error: Exception) -> str:
    """A library's complaint, on one line and without the quotes that lgpio puts round it."""
    return " ".join(str(error).split()).strip("'.") or type(error).__name__


def _explain(name: str, error: Exception) -> str:
    if isinstance(error, Unavailable):
        return str(error)
    package = "python3-lgpio" if name == "lgpio" else "python3-rpi-lgpio"
    if isinstance(error, ImportError):
        return (
            f"{name} is missing: run `sudo apt install {package}`, "
            "and make the venv with --system-site-packages"
        )
    return f"{name} failed ({reason(error)}): check gpio.chip, and that you are in the gpio group"


def _check_gpiozero() -> None:
    from importlib.metadata import PackageNotFoundError, version

    def numbers(text: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", text)]

    cure = f"run `pip install 'gpiozero>={OLDEST_GPIOZERO}'`"
    try:
        found = version("gpiozero")
    except PackageNotFoundError:
        raise Unavailable(_no_gpio(f"gpiozero is missing: {cure}")) from None
    if numbers(found) < numbers(OLDEST_GPIOZERO):
        raise Unavailable(_no_gpio(f"gpiozero {found} is too old: {cure}"))


def _open_lgpio(settings: GpioSettings) -> Backend:
    lgpio = _import_library("lgpio")
    if not hasattr(lgpio, "gpiochip_open"):
        raise Unavailable(
            "pip's lgpio is an empty placeholder: "
            "run `pip uninstall lgpio` and `sudo apt install python3-lgpio`"
        )
    from gpiozero.pins.lgpio import LGPIOFactory

    def label_of(chip: int) -> str:
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            return ""
        try:
            _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
            return str(label)
        finally:
            lgpio.gpiochip_close(handle)

    chip = board.header_chip(label_of) if settings.chip == "auto" else settings.chip
    return Backend(LGPIOFactory(chip), "lgpio", f"gpiochip{chip}", alerts=LgpioAlerts(lgpio, chip))


def _open_rpi_gpio(settings: GpioSettings) -> Backend:
    if settings.chip != "auto":
        os.environ["RPI_LGPIO_CHIP"] = str(settings.chip)
    module = _import_library("RPi.GPIO")
    from gpiozero.pins.rpigpio import RPiGPIOFactory

    # Two packages install this same module, and one in the venv hides the system's.
    if hasattr(module, "lgpio"):
        from companion.io.inputs.gpio.rpi_lgpio import RpiLgpioFactory, chip_in_use

        factory = RpiLgpioFactory()
        alerts = LgpioAlerts(module.lgpio, chip_in_use())
        return Backend(factory, "rpi.gpio", f"rpi-lgpio from {module.__file__}", alerts=alerts)
    detail = f"the original RPi.GPIO from {module.__file__}"
    factory = RPiGPIOFactory()
    try:
        polled = not _reports_edges(factory, button_pins(settings))
    except Exception as error:
        factory.close()
        if "peripheral base address" not in str(error):  # the original's words on a Pi 5
            raise
        raise Unavailable(
            f"{detail} cannot reach this Pi's pins ({reason(error)}): "
            "run `pip uninstall RPi.GPIO` and `sudo apt install python3-rpi-lgpio`"
        ) from error
    if polled:
        detail += ", polled as it has no edge detection"
    return Backend(factory, "rpi.gpio", detail, polled=polled)


def _reports_edges(factory: Any, pins: list[int]) -> bool:
    """Try a real pin: the original RPi.GPIO has no edges since Linux 6.6, and no pins on a Pi 5."""
    from gpiozero import DigitalInputDevice, InputDevice

    for pin in pins:
        try:
            InputDevice(pin, pull_up=True, pin_factory=factory).close()
        except Exception:
            if pin == pins[-1]:
                raise
            continue  # one busy pin says nothing about the library
        try:
            DigitalInputDevice(pin, pull_up=True, bounce_time=None, pin_factory=factory).close()
        except RuntimeError:
            return False
        break
    return True


def _import_library(name: str) -> ModuleType:
    # Other threads are running during a retry, so the directory changes only when it must.
    if name in sys.modules or find_spec(name) is None:
        return import_module(name)
    with _private_directory():
        return import_module(name)


@contextmanager
def _private_directory() -> Iterator[None]:
    """Importing lgpio makes a FIFO in the working directory, or in LG_WD, and opens both ends.

    There it could be refused, or could replace the FIFO of a box that is running. Once open it
    needs no name, so it gets a directory of its own that lasts only for the import.
    """
    home = Path.cwd()
    chosen = os.environ.pop("LG_WD", None)
    try:
        with tempfile.TemporaryDirectory(prefix="companion-lgpio-") as directory:
            os.chdir(directory)
            yield
    finally:
        if chosen is not None:
            os.environ["LG_WD"] = chosen
        os.chdir("/")
        with suppress(OSError):  # under `sudo -u`, it may be a directory that we cannot enter
            os.chdir(home)
