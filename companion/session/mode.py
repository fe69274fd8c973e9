"""The box is always in one mode, which says what is shown and what each press does."""

from collections.abc import Callable
from itertools import count
from math import inf
from typing import Any

from msgspec import Struct

from companion.contracts.archive import Archive
from companion.contracts.game import AnyGame
from companion.contracts.view import Act, Control, Lamp, Station, View
from companion.session.play import Play
from companion.session.presence import Presence
from companion.session.wiring import Wiring

_serial = count()


class Venue(Struct):
    """What the modes need from the rest of the box."""

    games: list[tuple[AnyGame, Any]]  # each with its house
    archive: Archive
    wiring: Wiring
    seed: Callable[[], int]
    clock_time: Callable[[int], str]  # the time of day in so many minutes; empty if unknown
    today: Callable[[], str]
    switch_off: Callable[[], str]  # returns why it could not
    powers_down: bool = False
    sound: bool = True
    narration: bool | None = None  # None with no voice to switch
    presence: Presence = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        self.presence = Presence(self.wiring)


class Mode:
    """Each method that returns a mode returns the one to be in next."""

    play: Play | None = None
    patience = 300.0  # seconds with no press, after which the box goes idle
    remark = ""  # a line for the table, shown for a few seconds on entering the mode

    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self._serial = next(_serial)

    def screen(self) -> str:
        return str(self._serial)

    def view(self, now: float) -> View:
        raise NotImplementedError

    def stations(self, now: float) -> tuple[Station, ...]:
        raise NotImplementedError

    def act(self, station: int, act: Act, now: float) -> "Mode":
        raise NotImplementedError

    def typed(self, text: str, now: float) -> "Mode":
        return self

    def menu_pressed(self, now: float) -> "Mode":
        return Pause(self.venue)

    def due(self, last_press: float) -> float:
        return last_press + self.patience

    def tick(self, now: float, last_press: float) -> "Mode":
        return Home(self.venue)

    def changes_at(self, now: float) -> float:
        """When the view will next differ with nothing having happened, as a clock does."""
        return inf

    def everyone(self, *controls: Control, lamp: Lamp = Lamp.OFF) -> tuple[Station, ...]:
        """The same controls at every station."""
        most = self.play.game.billing.most if self.play else 0
        return tuple(Station(n, "", lamp, controls) for n in self.venue.wiring.stations(most))


class Detour(Mode):
    """Asks the box for a mode that knows this one, and so cannot be known by it."""

    def __init__(self, venue: Venue, remark: str = "") -> None:
        super().__init__(venue)
        self.remark = remark


class Home(Detour):
    """To the idle show. A game in progress is parked."""


class Pause(Detour):
    """To the Menu."""
