"""Which wire goes to which of the Pi's 40 header pins."""

from dataclasses import dataclass
from statistics import mean

from companion.settings.sections import GpioSettings

# The header pins of GPIO0, GPIO1, and so on.
HEADER_PIN = (
    *(27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33),
    *(8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13),
)
GROUNDS = (6, 9, 14, 20, 25, 30, 34, 39)
SIGNAL = {
    **{pin: f"GPIO{gpio}" for gpio, pin in enumerate(HEADER_PIN)},
    **dict.fromkeys(GROUNDS, "GND"),
    **{1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V"},
}


@dataclass(frozen=True)
class Wire:
    part: str
    terminal: str
    pin: int


def wires(gpio: GpioSettings) -> list[Wire]:
    """Every wire that leaves the header, for a map of up to five stations."""
    found = [
        Wire("OLED", "VCC", 1),
        Wire("OLED", "SDA", HEADER_PIN[2]),
        Wire("OLED", "SCL", HEADER_PIN[3]),
        Wire("Driver", "5 V", 2),
    ]
    for number, station in enumerate(gpio.stations, 1):
        for letter, button in zip("ABC", (station.a, station.b, station.c), strict=True):
            found.append(Wire(f"Station {number}", letter, HEADER_PIN[button]))
        if station.lamp != "none":
            found.append(Wire("Driver", f"lamp {number}", HEADER_PIN[station.lamp]))
    if gpio.buzzer != "none":
        found.append(Wire("Driver", "buzzer", HEADER_PIN[gpio.buzzer]))
    if gpio.menu != "none":
        found.append(Wire("Menu", "button", HEADER_PIN[gpio.menu]))
    return found + _grounds(found)


def _grounds(signals: list[Wire]) -> list[Wire]:
    """Each part gets a ground pin of its own, near its other wires, so none needs splicing."""

    def middle(part: str) -> float:
        return mean(wire.pin for wire in signals if wire.part == part)

    parts = sorted(dict.fromkeys(wire.part for wire in signals), key=middle)
    return [Wire(part, "ground", pin) for part, pin in zip(parts, GROUNDS, strict=False)]
