"""Finding the serial ports that may be pods, and opening one."""

import errno
import glob
import os
import sys
import termios
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.io.inputs.pods import faults

BAUD = 115200  # USB ignores it, except that 1200 sends some boards to their bootloader
PORT_ERRORS = (OSError, termios.error)  # pyserial lets both out of an unplugged port


class Port:
    """An open port that never keeps its caller waiting, and fails only with a `Fault`."""

    def __init__(self, path: str) -> None:
        try:
            import serial
        except ImportError:
            raise faults.no_pyserial() from None
        self._write_timeout = serial.SerialTimeoutException
        try:
            # mpremote takes the same lock, so neither talks over the other.
            self._serial = serial.Serial(path, BAUD, timeout=0, write_timeout=0.02, exclusive=True)
        except PORT_ERRORS as error:
            code = getattr(error, "errno", None)
            if code in (errno.EACCES, errno.EPERM):
                raise faults.no_permission() from error
            if code in (errno.EAGAIN, errno.EBUSY):
                raise faults.in_use() from error
            raise faults.broken(error) from error

    def fileno(self) -> int:
        return self._serial.fileno()

    def read(self) -> bytes:
        try:
            return self._serial.read(4096)
        except PORT_ERRORS as error:
            raise faults.lost(error) from error

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except self._write_timeout:
            pass  # every line is said again within a second
        except PORT_ERRORS as error:
            raise faults.lost(error) from error

    def abandon(self) -> None:
        """Close at once. Linux would wait 30 seconds for a deaf device to take its bytes."""
        with suppress(*PORT_ERRORS):
            self._serial.reset_output_buffer()
        self.close()

    def close(self) -> None:
        with suppress(*PORT_ERRORS):
            self._serial.close()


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
