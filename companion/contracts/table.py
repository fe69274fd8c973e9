"""What a game's flow is given, and what it gives back."""

from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from companion.contracts.devices import Cue
from companion.contracts.view import Act

State = TypeVar("State")
Move = TypeVar("Move")
Flow = TypeVar("Flow")
House = TypeVar("House")

Seats = dict[int, int]  # seat to station; both count from 1
BOT = 0  # the station of a seat that a bot plays
BOX = 0  # the seat of an act that comes from a deadline or the Menu
LEAVE = Act("leave")  # offered on a game's last screen; the session does the rest


class Luck(Struct, frozen=True):
    """Chance as a pure function of the game's seed and a place in the game."""

    seed: int
    undos: int = 0

    def fixed(self, *place: object) -> Random:
        """The same after an undo: for dice."""
        return Random(f"{self.seed}{place}")

    def fresh(self, *place: object) -> Random:
        """Different after an undo: for secrets that the table may have seen."""
        return self.fixed(self.undos, *place)

    def d6(self, *place: object) -> int:
        return 1 + int(self.fixed(*place).random() * 6)  # only random() is stable across Pythons


class Table(Struct, Generic[State, Flow, House], frozen=True):
    state: State
    flow: Flow
    seats: Seats
    house: House  # the owner's settings and texts
    luck: Luck
    now: float  # game time, which stands still in a pause

    @property
    def people(self) -> list[int]:
        return [seat for seat, station in self.seats.items() if station != BOT]

    def seat_at(self, station: int) -> int | None:
        return next((seat for seat, at in self.seats.items() if at == station), None)


class Step(Struct, Generic[Move, Flow], frozen=True):
    """One entry for the journal."""

    flow: Flow
    moves: tuple[Move, ...] = ()
    undo: str = ""  # what Undo would take back; empty for what follows by itself
    restarts: bool = False  # undoing it also goes back to the start of the screen before it
    cues: tuple[Cue, ...] = ()
    seats: Seats | None = None


class Due(Struct, frozen=True):
    """An act that will happen at a game time, unless something changes first."""

    at: float
    act: Act


class Timer(Struct, frozen=True):
    caption: str
    ends: float | None = None  # None shows the time played
    length: float = 0
    moments: tuple[float, ...] = ()  # other times at which the view changes by itself


class Offer(Struct, frozen=True):
    """A game's own line in the Menu."""

    label: str
    note: str
    act: Act


class Choose(Struct, frozen=True):
    """A list for one seat. The session keeps the cursor, and answers Act("choose", index)."""

    seat: int
    items: tuple[str, ...]
    note: str = ""


class Write(Struct, frozen=True):
    """A word from one seat. The session answers Act("write", index of the kind, text)."""

    seat: int
    offers: dict[str, tuple[str, ...]]  # by kind, the suggested kind first
    longest: int
    optional: bool = False  # it can be skipped, which answers with no text
