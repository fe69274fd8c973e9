"""Currents and levels at their worst, from the board's own values. docs/board.md quotes them."""

import pytest

from companion.settings.sections import GpioSettings
from hardware.drawings import tower_wiring
from hardware.drawings.__main__ import HARDWARE
from tests.hardware.circuit import BUZZER, JACKS, between, beyond, gpio, rail
from tests.hardware.pcb import parts

GUIDE = (HARDWARE.parent / "docs/board.md").read_text(encoding="utf-8")
PINS = GpioSettings()
BUTTONS = [PINS.menu, *(pin for s in PINS.stations for pin in (s.a, s.b, s.c))]
OUTPUTS = [PINS.buzzer, *(station.lamp for station in PINS.stations)]

# Ratings, in volts, ohms, watts and milliamps.
MOST_5V, MOST_3V3 = 5.25, 3.4
GPIO_LOW, GPIO_PULL_UP, GPIO_MOST, ALL_GPIOS_MOST = 0.8, 33_000, 8, 50
DIODE_DROP = 0.35  # a BAT46 drops at most 0.25 V at 0.1 mA, and 0.45 V at 10 mA
DRIVER_INPUT_OHMS, DRIVER_MOST = 2700, 500
RESISTOR_WATTS, RESISTOR_LOWEST = 0.4, 0.99
FUSE_HOLDS_WHEN_WARM = 200  # 250 mA at 23 degrees, and a fifth less at 40
USB_SOCKET = 500

# Allowances, in milliamps.
LAMP, OLED, PICO, SPEAKER = 20, 250, 50, 500
CABLE_OHMS = 5  # there and back along 10 m, with its contacts
# What each Pi draws when it is busy, its supply, and what it lets its USB sockets give.
PIS = {"Pi 4": (1250, 3000, 1200), "Pi 5": (2500, 5000, 1600), "Zero 2 W": (700, 2500, None)}


def feeds():
    """The resistors between the fuse and the sockets."""
    _, fused = beyond(rail("5 V"), "F")
    return [part for part in parts().values() if part.kind == "R" and fused in part.nets]


def short_circuit(resistor):
    return 1000 * MOST_5V / (resistor.ohms * RESISTOR_LOWEST)


def pull_up(number):
    (resistor,) = between(gpio(number), rail("3.3 V"))
    return 1 / (1 / resistor.ohms + 1 / GPIO_PULL_UP)


def series(number):
    return beyond(gpio(number), "R")[0].ohms


def driver_input():
    return 1000 * MOST_3V3 * (1 / DRIVER_INPUT_OHMS + 1 / parts()["RN1"].ohms)


def loads():
    held = sum(1000 * MOST_3V3 / (pull_up(number) + series(number)) for number in BUTTONS)
    return {
        "The lamps and the buzzer, with every socket shorted": sum(map(short_circuit, feeds())),
        "The OLED, with every pixel lit": OLED,
        "Every button held and every output on": held + len(OUTPUTS) * driver_input(),
        "The Tower and its Pico": tower_wiring.MOST_MILLIAMPS + PICO,
        "A USB speaker": SPEAKER,
    }


def test_a_resistor_survives_a_short_circuit_in_its_socket():
    assert len(feeds()) == len([*JACKS, BUZZER])
    for resistor in feeds():
        assert MOST_5V * short_circuit(resistor) / 1000 < RESISTOR_WATTS
        assert f"to {short_circuit(resistor):.0f} mA" in GUIDE


def test_one_crushed_cable_leaves_the_fuse_closed_and_the_other_lamps_lit():
    assert parts()["F1"].part_number == "MF-R025"
    crushed = buzzer = max(map(short_circuit, feeds()))
    assert crushed + buzzer + LAMP * (len(JACKS) - 1) < FUSE_HOLDS_WHEN_WARM


def test_the_driver_survives_every_feed_shorted_to_one_output():
    assert sum(map(short_circuit, feeds())) < DRIVER_MOST


def test_a_pressed_button_reads_low_at_the_end_of_a_long_cable():
    for number in BUTTONS:
        below = series(number) + CABLE_OHMS
        level = DIODE_DROP + (MOST_3V3 - DIODE_DROP) * below / (below + pull_up(number))
        assert level < GPIO_LOW - 0.2
        assert f"{level:.2f} V" in GUIDE


def test_no_gpio_is_overloaded_even_if_a_held_button_is_made_an_output():
    assert max(1000 * MOST_3V3 / series(number) for number in BUTTONS) < GPIO_MOST
    assert driver_input() < GPIO_MOST
    assert len(OUTPUTS) * driver_input() < ALL_GPIOS_MOST


def test_the_tower_takes_less_than_one_usb_socket_gives():
    assert loads()["The Tower and its Pico"] < USB_SOCKET


def test_the_guide_quotes_each_load():
    for name, milliamps in loads().items():
        assert f"| {name} | {milliamps:.0f} |" in GUIDE


@pytest.mark.parametrize("pi", PIS)
def test_everything_at_once_is_within_the_supply(pi):
    itself, supply, usb_limit = PIS[pi]
    total = itself + sum(loads().values())
    assert total < supply
    if usb_limit:
        assert loads()["The Tower and its Pico"] + SPEAKER < usb_limit
    assert f"| {pi} | {itself:,} | {total:,.0f} | {supply:,} |" in GUIDE
