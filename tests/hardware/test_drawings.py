"""The diagrams and legends say what the software does."""

import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gpiozero.pins.data import PLUS_J8

from companion.games.glass_towers.rules.cards import BEATS, HAND, Role
from companion.settings.sections import GpioSettings, StationPins
from hardware.drawings import box_wiring, cards, legends, pod_wiring, station_wiring, tower_wiring
from hardware.drawings.__main__ import HARDWARE, drawings
from hardware.drawings.header import SIGNAL, wires

SVG = "{http://www.w3.org/2000/svg}"


def words(element: ElementTree.Element) -> list[str]:
    return [text.text or "" for text in element.iter(f"{SVG}text")]


def header_labels(gpio: GpioSettings) -> dict[int, list[str]]:
    groups = ElementTree.fromstring(box_wiring.draw(gpio)).findall(f".//{SVG}g[@id]")
    return {int(words(group)[0]): words(group)[1:] for group in groups}


def on_the_same_row(drawing: str, label: str) -> list[str]:
    """The words level with a label in the driver panel, from left to right."""
    panel = ElementTree.fromstring(drawing).findall(f"{SVG}g")[-1]
    y = next(float(text.attrib["y"]) for text in panel if text.text == label)
    tags = panel.findall(f"{SVG}g[@transform='translate(20 {y - 5:g})']")
    beside = [text for text in panel.findall(f"{SVG}text") if abs(float(text.attrib["y"]) - y) < 15]
    beside.sort(key=lambda text: float(text.attrib["x"]))
    return [word for element in (*tags, *beside) for word in words(element)]


@pytest.mark.parametrize("path", drawings(), ids=lambda path: path.name)
def test_the_committed_drawing_is_what_the_script_makes(path: Path) -> None:
    is_current = path.read_text(encoding="utf-8") == drawings()[path]
    assert is_current, "run `make -C hardware drawings pictures`"


def test_the_header_agrees_with_gpiozero() -> None:
    names = {pin: uses.get("gpio") or uses[""] for pin, uses in PLUS_J8[2].items()}
    spelling = {"3V3": "3.3 V", "5V": "5 V"}
    assert {pin: spelling.get(name, name) for pin, name in names.items()} == SIGNAL


@pytest.mark.parametrize(
    ("pin", "label"),
    [
        (1, ["3.3 V", "OLED: VCC"]),
        (2, ["5 V", "Driver: 5 V"]),
        (3, ["GPIO2", "OLED: SDA"]),
        (5, ["GPIO3", "OLED: SCL"]),
        (7, ["GPIO4", "Station 1: A"]),
        (8, ["GPIO14"]),
        (9, ["GND", "Station 1: ground"]),
        (12, ["GPIO18", "Driver: buzzer"]),
        (21, ["GPIO9", "Station 2: B"]),
        (26, ["GPIO7", "Station 4: C"]),
        (35, ["GPIO19", "Driver: lamp 3"]),
        (37, ["GPIO26", "Menu: button"]),
        (40, ["GPIO21", "Station 5: C"]),
    ],
)
def test_a_header_pin_is_labelled(pin: int, label: list[str]) -> None:
    assert header_labels(GpioSettings())[pin] == label


def test_every_wire_has_a_pin_of_its_own() -> None:
    pins = [wire.pin for wire in wires(GpioSettings())]
    # 16 buttons, 5 lamps, the buzzer, I2C, two supplies and eight grounds
    assert len(pins) == len(set(pins)) == 16 + 5 + 1 + 2 + 2 + 8


@pytest.mark.parametrize(
    "row",
    [
        ["pin 15 · GPIO22", "1", "IN1", "OUT1", "18", "lamp 1"],
        ["pin 32 · GPIO12", "5", "IN5", "OUT5", "14", "lamp 5"],
        ["pin 12 · GPIO18", "6", "IN6", "OUT6", "13", "buzzer"],
        ["pin 14 · GND", "9", "GND", "COM", "10"],
    ],
)
def test_a_driver_channel_runs_from_its_pin_to_its_load(row: list[str]) -> None:
    assert on_the_same_row(box_wiring.draw(GpioSettings()), row[2])[: len(row)] == row


def test_another_pin_map_gives_another_diagram() -> None:
    gpio = GpioSettings(menu="none", buzzer="none", stations=(StationPins(a=21, b=20, c=16),))
    labels = header_labels(gpio)
    assert labels[40] == ["GPIO21", "Station 1: A"]
    assert labels[7] == ["GPIO4"]
    assert labels[37] == ["GPIO26"]


def pico_pins(drawing: str) -> dict[int, str]:
    named = re.findall(r">(\d+)</text>\n<text[^>]*>([A-Z]\w+)<", drawing)
    return {int(pin): name for pin, name in named}


def test_the_tower_diagram_names_its_pins() -> None:
    assert pico_pins(tower_wiring.draw()) == {18: "GND", 21: "GP16", 40: "VBUS"}


def test_the_tower_diagram_shows_what_the_firmware_drives() -> None:
    source = ast.parse((HARDWARE.parent / "firmware/tower/main.py").read_text())
    settings = (line for line in source.body if isinstance(line, ast.Assign))
    firmware = {line.targets[0].id: ast.literal_eval(line.value) for line in settings}
    assert tower_wiring.DATA.name == f"GP{firmware['DATA_PIN']}"
    assert len(tower_wiring.GOES_UP) == firmware["FACES"]
    assert firmware["GOES_UP"] == tower_wiring.GOES_UP
    assert firmware["RINGS"] == tower_wiring.LEDS_IN_A_STRIP
    assert firmware["MOST_MILLIAMPS"] == tower_wiring.MOST_MILLIAMPS


def test_each_part_of_a_station_has_a_twisted_pair_to_itself() -> None:
    pairs = [*station_wiring.BUTTONS.values(), station_wiring.LAMP]
    colours = [{station_wiring.T568B[pin].split()[-1] for pin in pair} for pair in pairs]
    assert colours == [{"orange"}, {"green"}, {"blue"}, {"brown"}]


def test_the_pod_diagram_names_its_pins() -> None:
    assert pico_pins(pod_wiring.draw()) == {
        **{3: "GND", 4: "GP2", 5: "GP3", 6: "GP4"},
        **{18: "GND", 20: "GP15", 40: "VBUS"},
    }


@pytest.mark.parametrize("role", HAND)
def test_a_legend_puts_each_card_over_its_button(role: Role) -> None:
    title = role.replace("-", " ").title()
    sheet = ElementTree.fromstring(legends.glass_towers())
    card = next(group for group in sheet.findall(f"{SVG}g") if words(group)[0] == title)
    for played, x in zip(HAND[role], cards.COLUMNS, strict=True):
        column = [text.text or "" for text in card.findall(f"{SVG}text[@x='{x:g}']")]
        over = re.sub("['!]", "", " ".join(column).lower())
        beaten = "abc"[HAND[role].index(BEATS[played])]
        assert f"{played.replace('-', ' ')} beats {beaten}" in over


@pytest.mark.parametrize(
    "drawing", [legends.glass_towers(), legends.dwarves_and_trolls()], ids=["towers", "dwarves"]
)
def test_a_sheet_is_true_size_and_leaves_margins_on_a4_and_letter(drawing: str) -> None:
    sheet = ElementTree.fromstring(drawing)
    width, height = (int(sheet.attrib[side].removesuffix("mm")) for side in ("width", "height"))
    assert sheet.attrib["viewBox"] == f"0 0 {width} {height}"
    assert width <= 210 - 2 * 12
    assert height <= 279 - 2 * 12


def test_a_legend_is_the_size_of_the_slot_in_the_hood() -> None:
    dimensions = (HARDWARE / "enclosure/dimensions.scad").read_text()
    assert f"legend = [{cards.WIDTH}, {cards.HEIGHT}];" in dimensions
