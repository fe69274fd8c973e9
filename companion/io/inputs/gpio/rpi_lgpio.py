"""gpiozero's RPi.GPIO pins, for when that module is really rpi-lgpio.

Its callbacks give neither an edge's level nor its time, so a tap that is delivered late looks just
like a spike. These pins take their edges from the lgpio underneath, which gives both.
"""

from typing import Any

import lgpio
from gpiozero.pins.local import LocalPiPin
from gpiozero.pins.rpigpio import RPiGPIOFactory, RPiGPIOPin
from RPi import GPIO


class RpiLgpioPin(RPiGPIOPin):  # type: ignore[misc]
    _callback: Any = None

    def _enable_event_detect(self) -> None:
        GPIO.add_event_detect(self._number, GPIO.BOTH)
        self._callback = lgpio.callback(GPIO._chip, self._number, lgpio.BOTH_EDGES, self._edge)

    def _disable_event_detect(self) -> None:
        if self._callback:
            self._callback.cancel()
        super()._disable_event_detect()

    def _edge(self, _chip: int, _pin: int, level: int, nanoseconds: int) -> None:
        LocalPiPin._call_when_changed(self, nanoseconds / 1e9, level)


class RpiLgpioFactory(RPiGPIOFactory):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.pin_class = RpiLgpioPin


def chip_in_use() -> int:
    """lgpio keeps the chip's number in the top half of a handle."""
    return int(GPIO._chip) >> 16
