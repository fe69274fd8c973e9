"""Finds the serial ports that may be pods."""

import glob
import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

DEVICES = Path("/dev")
PICO = (0x2E8A, 0x0005)  # the USB vendor and product of a Pico running MicroPython
SETTLE_SECONDS = 1.0


class Plug(NamedTuple):
    """One plugging-in. A port's name is reused, but its node is made anew each time."""

    path: str
    made: int


class PlugFinder:
    """Finds the Picos, and whatever `patterns` name. Nothing is opened."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = patterns
        self._picos: list[str] = []
        self._listed_for: float | None = None  # the time stamp of /dev that `_picos` goes with

    def find(self) -> list[Plug]:
        # Without pyserial, a port that is named says so as it is opened. pyserial raises the
        # others for a port that goes while it is being listed, and the next scan tries again.
        with suppress(ImportError, OSError, TypeError, ValueError):
            self._list_picos()
        named = (path for each in self._patterns for path in glob.glob(each))  # noqa: PTH207
        plugs = []
        for path in sorted({os.path.realpath(path) for path in (*self._picos, *named)}):
            with suppress(OSError):
                plugs.append(Plug(path, Path(path).stat().st_ctime_ns))
        return plugs

    def _list_picos(self) -> None:
        """Listing is costly for an idle box, so it waits for /dev to change."""
        changed = DEVICES.stat().st_mtime
        if changed == self._listed_for:
            return
        self._picos = _pico_ports()
        # Time stamps are coarse, so a fresh one may yet come to stand for a second change.
        if abs(time.time() - changed) > SETTLE_SECONDS:
            self._listed_for = changed


def _pico_ports() -> list[str]:
    if sys.platform == "linux" and not any(DEVICES.glob("ttyACM*")):
        return []  # so a box with no pods never loads pyserial
    from serial.tools.list_ports import comports

    return [port.device for port in comports() if (port.vid, port.pid) == PICO]
