"""What the screens need to know of the machine that they run on."""

import os
import time
from pathlib import Path

from companion.api.text import Language, Text, _
from companion.io import systemd
from companion.io.clocks import RealClock
from companion.io.events import Stop
from companion.io.inputs.gpio.board import on_a_pi
from companion.typography.fonts import BUNDLED, REGULAR, Face

NO_FONT = _("This box has no font for part of that, and draws ? in its place.")
SYNCHRONIZED = Path("/run/systemd/timesync/synchronized")


class Machine:
    def __init__(self, clock: RealClock, seed: int | None = None, own_font: str = "") -> None:
        self.has_display, self.has_voice = True, False
        self.powers_down = systemd.can_power_off()
        self._clock, self._seed = clock, seed
        self._face = Face(next(iter(BUNDLED)), REGULAR, own_font)

    def warning_about(self, text: str) -> Text:
        """For something that has just been written. Empty if the box can draw it."""
        from companion.typography.runs import can_draw

        return "" if can_draw(text, self._face) else NO_FONT

    def new_seed(self) -> int:
        return int.from_bytes(os.urandom(7)) if self._seed is None else self._seed

    def today(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M") if _knows_the_time() else ""

    def time_in(self, minutes: int, language: Language) -> str:
        """The time of day in so many minutes. Empty if it is unknown."""
        then = time.localtime(time.time() + 60 * minutes)
        return time.strftime(language.about.time_format, then) if _knows_the_time() else ""

    def switch_off(self) -> str:
        """Returns why it could not."""
        if self.powers_down:
            return systemd.power_off()
        self._clock.post(Stop(self._clock.now()))
        return ""


def _knows_the_time() -> bool:
    """A Pi has no clock battery, so it knows only once the network has told it."""
    return not on_a_pi() or SYNCHRONIZED.exists()
