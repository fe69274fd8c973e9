"""The header board follows the pin map, and nothing plugged into it can put 5 V on a GPIO."""

import csv
from itertools import product

import pytest

from companion.settings.sections import GpioSettings
from hardware.drawings import lid_wiring, station_wiring
from hardware.drawings.header import HEADER_PIN
from tests.hardware.circuit import (
    ANODE,
    BUZZER,
    CATHODE,
    DRIVER,
    DRIVER_CLAMP,
    DRIVER_GROUND,
    DRIVER_OUTPUT,
    HEADER,
    JACKS,
    MENU,
    OLED,
    between,
    beyond,
    gpio,
    rail,
    reached_from,
    shorted,
)
from tests.hardware.pcb import FOLDER, parts

PINS = GpioSettings()
STATIONS = dict(zip(JACKS, PINS.stations, strict=True))
BUTTONS = [(MENU, (1, 2), PINS.menu)] + [
    (jack, pair, getattr(station, letter.lower()))
    for jack, station in STATIONS.items()
    for letter, pair in station_wiring.BUTTONS.items()
]
# The board's pin that each of the station's pins reaches, where it is not the same one.
CROSSOVER = {1: 3, 2: 6, 3: 1, 6: 2}
GIGABIT_CROSSOVER = CROSSOVER | {4: 7, 5: 8, 7: 4, 8: 5}


def harmed_by(outside):
    """Which of the GPIOs and the 3.3 V rail the 5 V reaches, given these paths off the board."""
    delicate = {gpio(number) for number in range(len(HEADER_PIN))} | {rail("3.3 V")}
    return reached_from(rail("5 V"), outside) & delicate


def crushed(*sockets):
    """The worst that any plug or cable can be: every contact touching every other."""
    return shorted({net for socket in sockets for net in parts()[socket].nets})


def driven_by(number):
    driver = parts()[DRIVER]
    (leg,) = (leg for leg in DRIVER_OUTPUT if driver.net(leg) == gpio(number))
    return driver.net(DRIVER_OUTPUT[leg])


def fused():
    return beyond(rail("5 V"), "F")[1]


@pytest.mark.parametrize(("socket", "pair", "number"), BUTTONS)
def test_a_button_reaches_its_gpio_through_a_pull_up_a_filter_and_a_diode(socket, pair, number):
    signal, ground = (parts()[socket].net(pin) for pin in pair)
    assert ground == rail("GND")
    assert [part.value for part in between(gpio(number), rail("3.3 V"))] == ["10k"]
    assert [part.value for part in between(gpio(number), rail("GND"))] == ["100n"]
    resistor, middle = beyond(gpio(number), "R")
    (diode,) = between(middle, signal)
    assert (resistor.value, diode.value, diode.net(CATHODE)) == ("470", "BAT46", signal)


@pytest.mark.parametrize("jack", JACKS)
def test_a_lamp_is_switched_by_its_gpio_and_fed_through_a_resistor(jack):
    minus, plus = (parts()[jack].net(pin) for pin in station_wiring.LAMP)
    assert minus == driven_by(STATIONS[jack].lamp)
    assert [part.value for part in between(plus, fused())] == ["100"]


def test_the_buzzer_is_switched_by_its_gpio_and_can_discharge():
    plus, minus = parts()[BUZZER].net(1), parts()[BUZZER].net(2)
    assert lid_wiring.BUZZER[0] == "+"
    assert minus == driven_by(PINS.buzzer)
    assert [part.value for part in between(plus, fused())] == ["100"]
    assert [part.value for part in between(plus, minus) if part.kind == "R"] == ["1k"]


def test_the_oled_is_on_i2c_in_the_order_of_its_lead():
    net = {"GND": rail("GND"), "VCC": rail("3.3 V"), "SDA": gpio(2), "SCL": gpio(3)}
    socket = [parts()[OLED].net(pin) for pin in (1, 2, 3, 4)]
    assert socket == [net[name] for name in lid_wiring.OLED]


def test_the_driver_is_grounded_clamped_and_held_off_while_the_pi_starts():
    driver, network = parts()[DRIVER], parts()["RN1"]
    assert (driver.net(DRIVER_GROUND), driver.net(DRIVER_CLAMP)) == (rail("GND"), fused())
    outputs = [PINS.buzzer, *(station.lamp for station in PINS.stations)]
    assert network.net(1) == rail("GND")
    assert network.nets == {rail("GND"), *map(gpio, outputs)}


def test_the_id_pins_and_the_serial_port_are_left_alone():
    free = {gpio(number) for number in (0, 1, 14, 15)}
    assert [part.reference for part in parts().values() if part.nets & free] == [HEADER]


def test_all_of_the_5_volts_passes_through_the_fuse():
    assert {part.reference for part in parts().values() if rail("5 V") in part.nets} == {
        HEADER,
        "F1",
    }


@pytest.mark.parametrize("socket", sorted({*JACKS, MENU, BUZZER, OLED}))
def test_no_plug_in_any_socket_any_way_round_puts_5_volts_on_a_gpio(socket):
    assert harmed_by(crushed(socket)) == set()


def test_nor_do_all_of_them_at_once_with_cables_from_socket_to_socket():
    assert harmed_by(crushed(*JACKS, MENU, BUZZER) + crushed(OLED)) == set()


def test_those_are_all_the_sockets():
    sockets = {part.reference for part in parts().values() if part.kind == "J"}
    assert sockets == {*JACKS, MENU, BUZZER, OLED, HEADER}


@pytest.mark.parametrize(("socket", "pair", "number"), BUTTONS)
def test_the_proof_notices_a_diode_fitted_backwards(socket, pair, number):
    diode, _ = beyond(parts()[socket].net(pair[0]), "D")
    backwards = (diode.net(CATHODE), diode.net(ANODE))
    assert gpio(number) in harmed_by([backwards, *crushed(*JACKS, MENU)])


@pytest.mark.parametrize(
    ("cable", "heard"),
    [
        ({}, {"A": "a", "B": "b", "C": "c"}),
        (CROSSOVER, {"A": "b", "B": "a", "C": "c"}),
        (GIGABIT_CROSSOVER, {"A": "b", "B": "a", "C": None}),
    ],
    ids=["straight", "crossover", "gigabit crossover"],
)
def test_what_the_pi_hears_through_a_cable(cable, heard):
    for jack, letter in product(JACKS, "ABC"):
        net = {pin: parts()[jack].net(cable.get(pin, pin)) for pin in range(1, 9)}
        minus, plus = station_wiring.LAMP
        press = shorted(net[pin] for pin in station_wiring.BUTTONS[letter])
        station = [(net[plus], net[minus]), *press]

        low = [n for *_, n in BUTTONS if rail("GND") in reached_from(gpio(n), station)]
        assert low == ([getattr(STATIONS[jack], heard[letter])] if heard[letter] else [])
        assert harmed_by(station) == set()


def test_the_parts_list_buys_every_part_on_the_board():
    rows = list(csv.DictReader((FOLDER / "parts.csv").read_text().splitlines()))
    bought = {name: row["part_number"] for row in rows for name in row["references"].split()}
    assert bought == {name: part.part_number for name, part in parts().items() if part.pads}
    for row in rows:
        if row["references"]:
            assert int(row["quantity"]) == len(row["references"].split())

    total = sum(int(row["quantity"]) * float(row["estimated_usd_each"]) for row in rows)
    assert f"about ${5 * round(total / 5)}" in (FOLDER / "../../docs/board.md").read_text("utf-8")
