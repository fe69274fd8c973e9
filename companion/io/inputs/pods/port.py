"""Moves bytes over one serial port."""

import errno
import termios
from contextlib import suppress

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
