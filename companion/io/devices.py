"""What the loop asks of a device. Every call comes from the main thread and must not block."""

from math import inf
from typing import Protocol

from msgspec import Struct

from companion.api.light import Effect
from companion.api.sound import Sound
from companion.api.text import Text
from companion.api.theme import Colour
from companion.engine.view import TableView
from companion.settings.sections import ScreenSettings

LOOK_SECONDS = 2.0


class Unavailable(Exception):
    """A device cannot be used. The message is one line that says what to install or plug in."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Device(Protocol):
    def tend(self, now: float) -> float:
        """Do whatever is due, and return the time of the next thing. Called on every turn."""
        return inf

    def listen(self) -> None:
        """Post any input that has to be fetched, so that no deadline acts before it is heard."""
        return

    def alive(self) -> bool:
        """False once the device can no longer deliver presses and only a restart would help."""
        return True

    def is_working(self) -> bool:
        """False while it is unplugged. Any thread may ask."""
        return True

    def set_volume(self, percent: int) -> None:
        return

    def set_screen(self, settings: ScreenSettings) -> None:
        return

    def settle(self) -> None:
        """Wait for background work, so that a virtual clock never runs ahead of it."""
        return

    def close(self) -> None:
        return


class Pluggable(Protocol):
    """Whatever can come and go. A `Lookout` keeps it in step with its plug."""

    def is_out_of_step(self) -> bool:
        """Asked on another thread, so it may be slow."""

    def follow_the_plug(self) -> None:
        """Called after each look that found it out of step."""

    def seconds_between_looks(self) -> float:
        return LOOK_SECONDS


class Display(Device, Protocol):
    def show(self, view: TableView) -> None:
        """Take a view that differs from the last. `tend` follows at once."""

    def reads_keys(self) -> bool:
        return False


class Lamps(Device, Protocol):
    def light(self, lamp: str, on: bool) -> None:
        """Switch the lamp named `gpio:22` or `pod:e661ac`. Another device's name is ignored."""


class Beam(Struct, frozen=True):
    """All that a Tower is told. It animates the effect by itself. The default is darkness."""

    effect: Effect = Effect.GLOW
    colour: Colour = (0, 0, 0)
    second: Colour = (0, 0, 0)
    height: int = 100  # per cent, below which it is fully lit
    number: int = 0
    began: float = 0


class Tower(Protocol):
    def shine(self, beam: Beam) -> None:
        """Show this until told otherwise, also on a Tower that is plugged in later."""


class Flashes(Display, Protocol):
    def flash(self, sound: Sound) -> None:
        """Mark a cue with light. `tend` follows at once."""


class Speaker(Device, Protocol):
    def play(self, sound: Sound) -> None:
        """A cue starts at once, and a tune when the cues have ended."""

    def silence(self) -> None:
        """Stop the cues and any tune, but not the narrator."""
        return
