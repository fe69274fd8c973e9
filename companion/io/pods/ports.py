"""Finding the serial ports that may be pods, and moving bytes over one."""

import errno
import glob
import os
import termios
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.io.pods import faults

TTYS = Path("/sys/class/tty")
DEVICES = Path("/dev")
PICO = ("2e8a", "0005")  # the USB vendor and product of a Pico running MicroPython
BAUD = 115200  # USB ignores it, except that 1200 sends some boards to their bootloader
PORT_ERRORS = (OSError, termios.error)  # pyserial lets both out of an unplugged port


class Plug(NamedTuple):
    """One plugging-in. A port's name is reused, but its node is made anew each time."""

    path: str
    made: int


def find_plugs(patterns: Iterable[str]) -> list[Plug]:
    """The Picos, and whatever `patterns` name. Nothing is opened."""
    named = (path for pattern in patterns for path in glob.glob(pattern))  # noqa: PTH207
    plugs = []
    for path in sorted({os.path.realpath(path) for path in (*_picos(), *named)}):
        with suppress(OSError):
            plugs.append(Plug(path, Path(path).stat().st_ctime_ns))
    return plugs


def _picos() -> Iterator[str]:
    try:
        names = os.listdir(TTYS)  # noqa: PTH208 (a Path for each of 100 ttys, on every scan)
    except OSError:
        return
    for name in names:
        if name.startswith("ttyACM") and _usb_identity(name) == PICO:
            yield str(DEVICES / name)


def _usb_identity(tty: str) -> tuple[str, ...]:
    board = TTYS / tty / "device" / ".."
    try:
        return tuple((board / part).read_text().strip() for part in ("idVendor", "idProduct"))
    except OSError:
        return ()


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
