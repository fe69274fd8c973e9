"""The parts list buys what the guide builds, at the cost that the guide quotes."""

import csv
import re

import pytest

from companion.settings.sections import GpioSettings
from hardware.drawings.__main__ import HARDWARE

PARTS = list(csv.DictReader((HARDWARE / "parts.csv").read_text().splitlines()))
GUIDE = (HARDWARE.parent / "docs/build.md").read_text(encoding="utf-8")
BUILDS = {
    "Tonight": {"pi": 1, "shoebox": 1},
    "The centrepiece": {"pi": 1, "hub": 1, "station": 5, "tower": 1, "screen": 1},
}


def bought(build):
    """Each row that the build needs, with how many of it."""
    sets = BUILDS[build]
    return [(row, sets[row["for"]] * float(row["quantity"])) for row in PARTS if row["for"] in sets]


def count(build, part):
    return sum(quantity for row, quantity in bought(build) if row["part"] == part)


def test_the_centrepiece_has_a_part_for_each_pin_of_the_default_map():
    stations = len(GpioSettings().stations)
    assert count("The centrepiece", "Arcade button") == 3 * stations + 1
    assert count("The centrepiece", "Spade") == 2 * (3 * stations + 1)
    for part in ("LED", "Keystone jack", "Patch cable"):
        assert count("The centrepiece", part) == stations


@pytest.mark.parametrize("build", BUILDS)
def test_the_guide_quotes_the_total(build):
    total = sum(quantity * float(row["estimated_usd_each"]) for row, quantity in bought(build))
    assert re.search(rf"\| \[{build}\].* About \${5 * round(total / 5)} \|", GUIDE)


def test_a_part_with_a_maker_has_its_number():
    assert [row["part"] for row in PARTS if row["maker"] and not row["part_number"]] == []
