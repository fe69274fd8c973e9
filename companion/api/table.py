"""What a step is given: the rules' state, where the table is, who sits where, and the dice."""

import re
from abc import ABC, abstractmethod
from random import Random
from typing import Any, Final, Generic, Literal, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from companion.api.text import ENGLISH, Language
from companion.api.word_filter import WordFilter


class Dice(ABC):
    """A place is a few strings and numbers that name one moment, as in `d6("dive", round)`.

    Saved games depend on the places, so never change one after a release.
    """

    @abstractmethod
    def fixed(self, *place: str | int) -> Random:
        """Chance that is the same after an undo."""

    @abstractmethod
    def fresh(self, *place: str | int) -> Random:
        """Chance that differs after an undo: for secrets that the table may have seen."""

    def d6(self, *place: str | int) -> int:
        return self.roll(6, *place)

    def roll(self, sides: int, *place: str | int) -> int:
        chance = self.fixed(*place).random()  # the only method that is stable across Pythons
        return 1 + int(chance * sides)


# A station is a set of buttons, and a seat is a place in the game. Both count from 1.
Seats = dict[int, int]  # seat to station
BOT: Final = 0  # the station of a seat that a bot plays
FIRST_PHONE: Final = 101  # a phone with a seat of its own is a station too, from this number up
DEADLINE: Final = 0  # the seat of an action that comes from a deadline

Viewer = int | Literal["screen", "spectator"]  # a seat, or one of these
SCREEN: Final = "screen"  # the box's own displays, from which players can be told to turn away
SPECTATOR: Final = "spectator"  # anyone else, who sees no secret at all


def is_phone(station: int) -> bool:
    return station >= FIRST_PHONE


def step_name(step: str | type) -> str:
    """The class `TurnAway`, or `TurnAwayStep`, is saved as "turn-away"."""
    if isinstance(step, str):
        return step
    return re.sub(r"(?<=.)(?=[A-Z])", "-", step.__name__.removesuffix("Step")).lower()


class Move(Struct, frozen=True, tag_field="move"):
    """One line of a record. Give each kind its name: `class Roll(Move, tag="roll")`."""


class Flow(Struct, frozen=True, omit_defaults=True):
    """Where the table is, as against what the rules know. Subclass it to remember more.

    It is saved by field name. After a release, give a new field a default, never change an old
    default, and keep a renamed field's stored name with `field(name=...)`.
    """

    step: str = ""
    screen: int = 0  # counts the steps entered, so that a late press is known to be late
    started: float = field(default=0, name="since")

    def go(self, step: str | type, now: float, **changes: Any) -> Self:
        return replace(self, step=step_name(step), screen=self.screen + 1, started=now, **changes)


StateT = TypeVar("StateT")
FlowT = TypeVar("FlowT", bound=Flow)
SettingsT = TypeVar("SettingsT")


class Table(Struct, Generic[StateT, FlowT, SettingsT], frozen=True):
    state: StateT
    flow: FlowT
    seats: Seats
    settings: SettingsT
    dice: Dice
    now: float  # game time, which stands still in a pause
    steps: tuple[str, ...]
    family: WordFilter | None = None  # with the family setting on, offer nothing grim or refused
    language: Language = ENGLISH  # for `word_lists`; a message needs none until it is shown
    unhurried: bool = False
    skips: int = 0  # counts "Skip this part". Offer another prompt whenever it goes up

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return [seat for seat, station in self.seats.items() if station != BOT]

    def has_only_a_phone(self, seat: int) -> bool:
        return is_phone(self.seats[seat])

    def seat_at(self, station: int) -> int | None:
        return next((seat for seat, at in self.seats.items() if at == station), None)

    def go(self, step: str | type, **changes: Any) -> FlowT:
        """The flow at the start of that step, given by its class or its name."""
        return self.flow.go(step, self.now, **changes)

    def go_on(self, **changes: Any) -> FlowT:
        """The flow at the start of the step that comes next in the game's list."""
        return self.go(self.steps[self.steps.index(self.flow.step) + 1], **changes)


AnyTable = Table[Any, Any, Any]
