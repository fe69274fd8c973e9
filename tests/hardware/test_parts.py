"""The parts list buys what the diagram wires, at the cost that the guide quotes."""

import csv
import re

from companion.io.settings import GpioSettings
from hardware.drawings import box_wiring
from hardware.drawings.__main__ import HARDWARE

PARTS = list(csv.DictReader((HARDWARE / "parts.csv").read_text().splitlines()))
DOCS = HARDWARE.parent / "docs"
GUIDE = (DOCS / "build.md").read_text(encoding="utf-8")


def test_the_quantities_match_the_wiring() -> None:
    gpio = GpioSettings()
    quantity = {row["part"]: int(row["quantity"]) for row in PARTS if row["for"] == "box"}
    assert quantity["Arcade button"] == 3 * len(gpio.stations) + 1
    assert quantity["Lamp"] == len(gpio.stations)
    assert quantity["Resistor 10 kOhm"] == box_wiring.draw(gpio).count(">10 kΩ<")


def test_the_guide_quotes_the_totals() -> None:
    for unit in ("box", "pod"):
        rows = [row for row in PARTS if row["for"] == unit]
        total = sum(float(row["quantity"]) * float(row["estimated_usd_each"]) for row in rows)
        assert f"${5 * round(total / 5)} for a {unit}" in GUIDE


def test_the_guide_links_to_hardware_files_that_exist() -> None:
    links = re.findall(r"\]\((\.\./hardware/[^)]+)\)", GUIDE)
    assert links
    assert [link for link in links if not (DOCS / link).exists()] == []
