"""The check of a Pi's supply and heat, as its firmware has seen them since it was switched on."""

import re
from collections.abc import Iterator

from companion.api.text import _
from companion.io.inputs.gpio.board import on_a_pi
from companion.owner.health.findings import Finding
from companion.phones.network.radio import output_of

# Each flag is there twice: for now, and for any time since the start.
LOW_VOLTAGE, SLOWED = 0x1_0001, 0x6_0006


def check_power() -> Iterator[Finding]:
    if not on_a_pi():
        return
    if not (said := re.fullmatch(r"throttled=(0x\w+)", output_of("vcgencmd", "get_throttled"))):
        yield "--", _("The Pi does not report its voltage or its heat.")
    elif (flags := int(said[1], 16)) & LOW_VOLTAGE:
        yield "FAULT", _("The voltage has been too low. Use the Pi's own power supply.")
    elif flags & SLOWED:
        yield "FAULT", _("Heat has slowed the Pi down. Give it air, and a heat sink.")
    else:
        yield "ok", _("The voltage has held, and heat has not slowed the Pi.")
