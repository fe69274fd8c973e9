"""What `companion doctor` says about joysticks and keyboards."""

import os
from pathlib import Path

from msgspec import Struct

from companion.io.inputs.encoders import evdev
from companion.io.inputs.encoders.nodes import find_nodes


class FoundEncoder(Struct, frozen=True):
    path: Path
    device: str  # `joy:<port>`, or `key` for any keyboard
    fault: str = ""  # one line, with its cure


def survey_encoders() -> list[FoundEncoder]:
    found = []
    for node in find_nodes():
        try:
            os.close(evdev.open_device(node.path))
        except OSError as error:
            found.append(FoundEncoder(node.path, node.device, evdev.explain(error)))
        else:
            found.append(FoundEncoder(node.path, node.device))
    return found
