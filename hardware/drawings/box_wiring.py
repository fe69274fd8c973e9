"""Wiring with no header board: the header pin by pin, then each circuit that hangs from it."""

from collections.abc import Iterator

from companion.settings.sections import GpioSettings
from hardware.drawings.header import SIGNAL, Wire, wires
from hardware.drawings.svg import FAINT, INK, Anchor, group, line, rect, shape, text
from hardware.drawings.symbols import (
    POWER,
    SPAN,
    button,
    diagram,
    dot,
    ground,
    lamp,
    note,
    panel,
    piezo,
    resistor,
    tag,
)

COLOURS = {
    "Station 1": "#1f66b3",
    "Station 2": "#237a3b",
    "Station 3": "#7b3fb0",
    "Station 4": "#b0306f",
    "Station 5": "#0b7480",
    "Driver": "#a85400",
    "OLED": "#55607a",
    "Menu": "#6b5d00",
}
Wires = dict[tuple[str, str], Wire]  # by part and terminal


def draw(gpio: GpioSettings) -> str:
    plan = {(wire.part, wire.terminal): wire for wire in wires(gpio)}
    return diagram(
        "wiring with no header board",
        "“Pin” is a place on the header. “GPIO” is the BCM number, as in the config.",
        (1200, 1500),
        panel(20, 90, 580, 780, "The Pi's header, from above", *_header(plan)),
        panel(620, 90, 560, 490, "Each station", *_station(), *_station_table(plan)),
        panel(620, 600, 560, 270, "The lid", *_lid(plan)),
        panel(20, 890, 1160, 590, "The driver board", *_driver(plan)),
    )


def _colour(wire: Wire) -> str:
    return {"GND": INK, "5 V": POWER, "3.3 V": POWER}.get(SIGNAL[wire.pin], COLOURS[wire.part])


def _from_pi(x: float, y: float, wire: Wire) -> str:
    return tag(x, y, 140, f"pin {wire.pin} · {SIGNAL[wire.pin]}", _colour(wire))


def _header(plan: Wires) -> Iterator[str]:
    yield note(20, 56, "Pin 1 is at the SD card's end. The even pins run along the board's edge.")
    yield rect(254, 74, 72, 684, rx=6, fill="#dfe3ea")
    used = {wire.pin: wire for wire in plan.values()}
    for pin in range(1, 41):
        y = 93 + 34 * ((pin - 1) // 2)
        yield group(290, y, *_header_pin(pin, used.get(pin)), id=f"pin-{pin}")


def _header_pin(pin: int, wire: Wire | None) -> Iterator[str]:
    side = -1 if pin % 2 else 1
    anchor: Anchor = "end" if pin % 2 else "start"
    colour = _colour(wire) if wire else "white"
    if wire:
        yield line((side * 17, 0), (side * 120, 0), colour=colour)
    yield rect(side * 17 - 14, -14, 28, 28, rx=2 if pin == 1 else 14, fill=colour)
    yield text(side * 17, 5, str(pin), 14, "middle", fill="white" if wire else FAINT)
    yield text(side * 44, -4 if wire else 4, SIGNAL[pin], 13, anchor, fill=INK if wire else FAINT)
    if wire:
        yield tag(side * 195 - 77, 0, 154, f"{wire.part}: {wire.terminal}", COLOURS[wire.part])


def _station() -> Iterator[str]:
    for row, letter in enumerate("ABC"):
        y = 72 + 40 * row
        yield tag(20, y, 70, letter, FAINT)
        yield from (line((90, y), (120, y)), button(120, y), line((180, y), (210, y)))
    yield from (line((210, 72), (210, 192), (90, 192)), dot(210, 112), dot(210, 152))
    yield tag(20, 192, 70, "ground", INK)
    yield tag(260, 92, 100, "driver's OUT", COLOURS["Driver"])
    yield from (line((360, 92), (385, 92)), lamp(385, 92), line((445, 92), (470, 92)))
    yield tag(470, 92, 70, "5 V", POWER)
    yield note(
        260,
        150,
        "Four wires to the header, two to the driver.",
        "A button works either way round, and",
        "needs no resistor. Keep 5 V away from it.",
    )


def _station_table(plan: Wires) -> Iterator[str]:
    columns = {"A": 130, "B": 215, "C": 300, "ground": 385}
    for heading, x in {**columns, "lamp": 480}.items():
        yield text(x, 242, heading, 15, "middle", font_weight="bold")
    stations = dict.fromkeys(part for part, _ in plan if part.startswith("Station"))
    for number, part in enumerate(stations, 1):
        y = 230 + 45 * number
        yield line((20, y - 22), (540, y - 22), colour="#c9ced8", width=1)
        yield tag(20, y, 50, str(number), COLOURS[part])
        for terminal, x in columns.items():
            pin = plan[part, terminal].pin
            yield text(x, y - 1, f"pin {pin}", 16, "middle", font_weight="bold")
            yield text(x, y + 15, SIGNAL[pin], 12, "middle", fill=FAINT)
        if ("Driver", f"lamp {number}") in plan:
            yield text(480, y + 5, f"OUT{number}", 16, "middle", font_weight="bold")


def _lid(plan: Wires) -> Iterator[str]:
    yield rect(220, 52, 320, 140, rx=6, fill="white", stroke=INK, stroke_width=2)
    yield rect(290, 66, 236, 76, fill=INK)
    yield text(408, 110, "128 \N{MULTIPLICATION SIGN} 64 OLED, I2C", 17, "middle", fill="#9be7ff")
    yield note(290, 162, "Go by the labels on the board:", "some swap GND and VCC.")
    for row, terminal in enumerate(("ground", "VCC", "SCL", "SDA")):
        y = 74 + 32 * row
        yield from (_from_pi(20, y, plan["OLED", terminal]), line((160, y), (220, y)))
        yield text(228, y + 5, "GND" if terminal == "ground" else terminal, 14)
    if ("Menu", "button") in plan:
        yield from (_from_pi(20, 234, plan["Menu", "button"]), line((160, 234), (250, 234)))
        yield from (button(250, 234), line((310, 234), (400, 234)), note(258, 258, "Menu"))
        yield _from_pi(400, 234, plan["Menu", "ground"])


def _driver(plan: Wires) -> Iterator[str]:
    """The chip is drawn as it sits on the board, with each leg in its true place."""
    left, right, rail = 430, 610, 1000
    rows = [86 + 56 * leg for leg in range(9)]
    yield rect(left, 52, right - left, 510, rx=6, fill="white", stroke=INK, stroke_width=2)
    yield shape("path", d="M504 52a16 16 0 0 0 32 0", fill="none", stroke=INK, stroke_width=2)
    yield text(520, 42, "ULN2803A, from above", 15, "middle", font_weight="bold")
    for leg, y in enumerate(rows, 1):
        names = (f"IN{leg}", f"OUT{leg}") if leg < 9 else ("GND", "COM")
        yield from (line((left - 26, y), (left, y)), line((right, y), (right + 26, y)))
        yield text(left - 6, y - 6, str(leg), 13, "end", fill=FAINT)
        yield text(right + 6, y - 6, str(19 - leg), 13, fill=FAINT)
        yield text(left + 10, y + 5, names[0])
        yield text(right - 10, y + 5, names[1], anchor="end")

    loads = [*(f"lamp {number}" for number in range(1, 6)), "buzzer"]
    for load, y in zip(loads, rows, strict=False):
        if ("Driver", load) not in plan:
            continue
        yield from (_from_pi(20, y, plan["Driver", load]), line((160, y), (left, y)), dot(230, y))
        yield line((230, y), (230, y + 22), (250, y + 22))
        yield resistor(250, y + 22, "10 kΩ")
        yield from (line((310, y + 22), (335, y + 22)), ground(335, y + 22))
        yield from (line((right, y), (780, y)), line((780 + SPAN, y), (rail, y)))
        yield from (dot(rail, y, POWER), text(890, y - 8, load, font_weight="bold"))
        if load == "buzzer":
            # The chip can only pull down, so without this a piezo charges once and falls silent.
            yield from (piezo(780, y), dot(750, y), dot(870, y), resistor(780, y + 42, "1 kΩ"))
            yield line((750, y), (750, y + 42), (780, y + 42))
            yield line((840, y + 42), (870, y + 42), (870, y))
        else:
            yield lamp(780, y)

    y = rows[-1]
    yield from (_from_pi(20, y, plan["Driver", "ground"]), line((160, y), (left, y)))
    yield from (dot(335, y), ground(335, y))
    yield line((right + 26, y), (rail, y), (rail, 55), colour=POWER, width=3)
    yield _from_pi(rail - 70, 42, plan["Driver", "5 V"])
    yield note(
        20,
        450,
        "Join every ground mark to leg 9.",
        "The 10 kΩ pull-downs keep the lamps dark and",
        "the buzzer quiet while nothing drives them.",
    )
    yield note(660, 470, "Channels 7 and 8 are spare.")
    yield note(
        1020,
        92,
        "Each lamp is a 5 V",
        "LED with its resistor",
        "built in. A bare LED",
        "needs 220 Ω in line.",
    )
