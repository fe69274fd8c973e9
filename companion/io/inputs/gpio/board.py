"""Which Pi this is, and which of its GPIO chips has the header. Cheap to import and to ask."""

from collections.abc import Callable
from pathlib import Path

from companion.io.devices import Unavailable

MODEL = Path("/proc/device-tree/model")
DEVICES = Path("/dev")
HEADER_LABELS = (
    "pinctrl-rp1",  # Pi 5
    "pinctrl-bcm2711",  # Pi 4
    "pinctrl-bcm2835",  # Pi 3 and Zero 2 W
)


def model() -> str:
    """The board's own name, such as "Raspberry Pi 5 Model B Rev 1.0". Empty on a PC."""
    try:
        return MODEL.read_text(errors="replace").rstrip("\0\n")
    except OSError:
        return ""


def on_a_pi() -> bool:
    return model().startswith("Raspberry Pi")


def header_chip(label_of: Callable[[int], str]) -> int:
    """Find the chip by its label, since a Pi 5's number for it changes with the kernel."""
    numbers = (path.name.removeprefix("gpiochip") for path in DEVICES.glob("gpiochip*"))
    chips = sorted(int(number) for number in numbers if number.isdecimal())
    labels = []
    for chip in chips:
        labels.append(label_of(chip))
        if labels[-1] in HEADER_LABELS:
            return chip
    if chips and not any(labels):
        raise Unavailable(
            "no GPIO chip can be opened: run `sudo adduser $USER gpio`, then log in again"
        )
    raise Unavailable(
        "no GPIO chip has the header's label: set gpio.chip to the one that `gpiodetect` shows"
    )
