"""Finding and reading Linux's event devices."""

import fcntl
import os
import re
import struct
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

INPUT = Path("/dev/input")
EVENT = struct.Struct("LLHHi")  # struct input_event: seconds, microseconds, type, code, value
EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3
KEY_BYTES = 96
EVIOCGKEY = 0x80004518 | KEY_BYTES << 16


class Socket(NamedTuple):
    """Where an encoder is plugged in: the only thing that tells two cheap ones apart."""

    port: str
    keyboard: bool

    @property
    def device(self) -> str:
        return "key" if self.keyboard else f"joy:{self.port}"


class FoundEncoder(Struct, frozen=True):
    path: Path
    device: str  # `joy:<port>`, or `key` for any keyboard
    fault: str = ""  # one line, with its cure


def find_sockets(root: Path) -> dict[Socket, Path]:
    folder = root / "by-path"
    try:
        links = sorted(folder.iterdir())
    except OSError:
        return {}
    sockets: dict[Socket, Path] = {}
    for link in links:
        port, _, kind = link.name.rpartition("-event-")
        if kind in ("joystick", "kbd"):
            # Newer udevs link each device twice, as usb and as usbv2. The controller's name
            # stays in, since a Pi 5 has two that number their ports alike.
            port = re.sub(r"-usbv\d-", "-usb-", port).removeprefix("platform-").replace(":", "-")
            sockets.setdefault(Socket(port, keyboard=kind == "kbd"), link)
    return sockets


def open_device(path: Path) -> int:
    return os.open(path, os.O_RDONLY | os.O_NONBLOCK)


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


def survey_encoders(root: Path = INPUT) -> list[FoundEncoder]:
    """What `companion doctor` says about joysticks and keyboards."""
    found = []
    for socket, path in find_sockets(root).items():
        try:
            os.close(open_device(path))
        except OSError as error:
            found.append(FoundEncoder(path, socket.device, explain(error)))
        else:
            found.append(FoundEncoder(path, socket.device))
    return found
