"""Reading Linux's event devices."""

import fcntl
import os
import struct
from contextlib import suppress
from pathlib import Path

EVENT = struct.Struct("LLHHi")  # struct input_event: seconds, microseconds, type, code, value
EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3
KEY_BYTES = 96
EVIOCGKEY = 0x80004518 | KEY_BYTES << 16
EVIOCGRAB = 0x40044590


def open_device(path: Path) -> int:
    return os.open(path, os.O_RDONLY | os.O_NONBLOCK)


def grab(fd: int) -> None:
    """Keep its keys from the console, where an encoder's Ctrl, Alt and arrows are commands."""
    with suppress(OSError):  # another program has grabbed it, so the console is spared anyway
        fcntl.ioctl(fd, EVIOCGRAB, 1)


def keys_down(fd: int) -> set[int]:
    try:
        bits = int.from_bytes(fcntl.ioctl(fd, EVIOCGKEY, bytes(KEY_BYTES)), "little")
    except OSError:
        return set()
    return {code for code in range(bits.bit_length()) if bits >> code & 1}


def explain(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "no permission to read it: run `sudo adduser $USER input`, then log in again"
    return f"it cannot be read ({error.strerror}): unplug it and plug it back in"
