"""Keeps the newest picture on the OLED, through unplugging and power cuts. `bus` has the wiring.

A frame takes up to 100 ms on I2C, so everything that touches the wires, and even the import of
luma, happens on a worker.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import closing

from PIL import Image

from companion.api.text import Text
from companion.io.devices import Device, Pluggable
from companion.io.displays.oled.bus import SPI_PORT, SPI_SELECT, Bus, I2cLink, cure
from companion.io.displays.oled.driver import Brightness, OledDriver
from companion.io.events import Notice, Now, Post
from companion.io.inputs.gpio.backend import Backend
from companion.io.worker import Worker
from companion.settings.sections import OledSettings

log = logging.getLogger(__name__)

SPI_REFRESH_SECONDS = 10.0


def oled_fault(settings: OledSettings, bus: Bus | None = None) -> str:
    """Empty if the OLED answers, or else the fault and its cure. It leaves the picture alone.

    SPI carries no answers, so there it can only tell that the port opens.
    """
    bus = bus or Bus(settings.bus)
    try:
        if settings.on_spi:
            with closing(bus.spi()) as port:
                port.open(SPI_PORT, SPI_SELECT)
        else:
            with closing(I2cLink(bus, settings.address)) as link:
                link.probe()
    except (ImportError, OSError) as error:
        return str(cure(error, settings))
    return ""


class OledPanel(Device, Pluggable):
    def __init__(
        self,
        settings: OledSettings,
        post: Post,
        now: Now,
        backend: Callable[[], Backend | None],
        bus: Bus | None = None,
    ) -> None:
        self.size = (256, 64) if settings.on_spi else (128, 64)
        self._settings = settings
        self._post = post
        self._now = now
        self._driver = OledDriver(settings, backend, bus or Bus(settings.bus))
        self._wanted: tuple[Image.Image, Brightness] = (Image.new("1", self.size), "full")
        self._fault: Text = ""
        self._closed = False
        # A flag and not a job, as the next picture would push a waiting job aside.
        self._check_wanted = threading.Event()
        self._worker: Worker[None] = Worker("oled", self._work)
        self._worker.give(None)

    def put(self, image: Image.Image, brightness: Brightness = "full") -> None:
        # A copy, in the one mode and size that the driver takes.
        self._wanted = (image.convert("1").crop((0, 0, *self.size)), brightness)
        self._wake()

    def is_out_of_step(self) -> bool:
        return True  # only the worker may touch the wires, so it must always be asked

    def follow_the_plug(self) -> None:
        self._check_wanted.set()
        self._wake()

    def seconds_between_looks(self) -> float:
        if self._settings.on_spi and not self._fault:
            return SPI_REFRESH_SECONDS
        return super().seconds_between_looks()

    def is_working(self) -> bool:
        return not self._fault

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._worker.give(None)
            self._worker.close()

    def _wake(self) -> None:
        if not self._closed:
            self._worker.give(None)

    def _work(self, _: None) -> None:
        if self._closed:
            self._driver.blank()
            self._driver.disconnect()
            return
        checking = self._check_wanted.is_set()
        if checking:
            self._check_wanted.clear()
        elif self._fault:
            return  # new pictures must not hurry the retries
        try:
            if checking:
                self._driver.check()
            self._driver.show(*self._wanted)
        except Exception as error:  # the system, luma and the pin library each have their own
            self._driver.disconnect()
            self._report(cure(error, self._settings))
        else:
            self._report("")

    def _report(self, fault: Text) -> None:
        if fault == self._fault:
            return
        self._fault = fault
        log.log(logging.WARNING if fault else logging.INFO, fault or "The OLED is back.")
        self._post(Notice(self._now(), "oled", fault))
