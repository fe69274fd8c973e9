"""One view serves every display: plain data, with no secret in it."""

from enum import Enum
from typing import Literal

from msgspec import Struct

from companion.contracts.panels import Panel
from companion.contracts.theme import PLAIN, Theme

Button = Literal["a", "b", "c"]
BUTTONS: tuple[Button, ...] = ("a", "b", "c")
MOST_STATIONS = 8
HOLD_SECONDS = 1.0


class Act(Struct, frozen=True):
    """What a press means, in the words of whoever offered it."""

    verb: str
    n: int = 0
    text: str = ""


class Control(Struct, frozen=True):
    """What one button does now. The label and the act travel together, so they cannot disagree."""

    button: Button
    label: str
    act: Act
    gesture: Literal["tap", "hold", "repeat"] = "tap"
    got_it: bool = False  # the lamp may say so at once, before the rules have run
    turns_page: bool = False  # so it must not catch the loser of a race for the press before


class Lamp(Enum):
    OFF = "off"
    TURN = "your turn"
    GOT_IT = "got it"


class Station(Struct, frozen=True):
    number: int
    name: str = ""
    lamp: Lamp = Lamp.OFF
    controls: tuple[Control, ...] = ()
    holding: Button | None = None
    keys: tuple[str, ...] = ()  # the keyboard's stand-ins for A, B and C


class Clock(Struct, frozen=True):
    seconds: int
    caption: str = ""
    left: float | None = None  # the share of a countdown still to run; None counts up
    urgent: bool = False

    @property
    def digits(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        if self.left is None:
            return f"{minutes} min"
        return f"{minutes}:{seconds:02}"


class View(Struct, frozen=True):
    title: str
    prompt: str  # whose turn it is, and to do what
    panels: tuple[Panel, ...] = ()  # the first is the one that matters now
    clock: Clock | None = None
    theme: Theme = PLAIN
    stations: tuple[Station, ...] = ()
    notice: str = ""
    screen: str = ""  # changes when buttons may change their meaning; clock ticks do not count
    typing: bool = False
    private: bool = False  # some have turned away from the panels, so no voice may read them
    resting: bool = False  # nobody is playing, so a display may dim and a voice keeps quiet
