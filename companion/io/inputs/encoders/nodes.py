"""Lists the event nodes that are joysticks or keyboards, by what udev has recorded of each.

udev's by-path links would hide half of a two-player encoder, as there is only one for each USB
interface, and they call a keyboard with a touchpad a mouse.
"""

import os
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

INPUT = Path("/dev/input")
UDEV_RECORDS = Path("/run/udev/data")
KEYBOARD = "key"


class Node(NamedTuple):
    path: Path
    device: str  # `joy:<port>`, or `key` for any keyboard

    @property
    def is_keyboard(self) -> bool:
        return self.device == KEYBOARD


def find_nodes() -> list[Node]:
    nodes = []
    joysticks: dict[str, list[Path]] = defaultdict(list)
    for path in sorted(INPUT.glob("event[0-9]*"), key=_event_number):
        properties = _udev_properties(path)
        if properties.get("ID_INPUT_JOYSTICK"):
            # Its port is all that tells two cheap encoders apart. The controller's name stays in,
            # since a Pi 5 has two that number their ports alike.
            port = properties.get("ID_PATH", "wireless").removeprefix("platform-")
            joysticks[port.replace(":", "-")].append(path)
        elif properties.get("ID_INPUT_KEYBOARD"):
            nodes.append(Node(path, KEYBOARD))
    for port, paths in joysticks.items():
        # udev links the port's name to the last of its nodes, and saved wiring may go by that.
        *others, last = paths
        nodes += [Node(path, f"joy:{port}+{n}") for n, path in enumerate(others, 1)]
        nodes.append(Node(last, f"joy:{port}"))
    return nodes


def record_name(path: Path) -> str:
    number = path.stat().st_rdev
    return f"c{os.major(number)}:{os.minor(number)}"


def _event_number(path: Path) -> tuple[int, str]:
    return len(path.name), path.name  # so that event9 comes before event10


def _udev_properties(path: Path) -> dict[str, str]:
    """Empty for a node that has gone, or that udev has yet to look at."""
    try:
        record = (UDEV_RECORDS / record_name(path)).read_text(errors="replace")
    except OSError:
        return {}
    properties = {}
    for line in record.splitlines():
        if line.startswith("E:"):
            name, _, value = line.removeprefix("E:").partition("=")
            properties[name] = value
    return properties
