"""From a device's event to a press at a station, judged against the screen that was on show."""

from math import inf

from msgspec import Struct

from companion.contracts.events import Held, Switch
from companion.contracts.view import Control, Lamp, View
from companion.session.debounce import Debouncer
from companion.session.gestures import Gestures, Press
from companion.session.wiring import MENU, WHOEVER, Wiring


class Touch(Struct, frozen=True):
    """A control went down, whatever came of it."""

    control: str
    known: bool
    menu: bool = False


Signal = Touch | Press
TRAILING_SECONDS = 0.5


class Switchboard:
    def __init__(self, wiring: Wiring) -> None:
        self.gestures = Gestures()
        self.shown = View("", "")
        self._shown_since = -inf
        self._last_station = self._shown_by = self._whose_turn = WHOEVER
        self._offered: dict[tuple[int, str], list[Control]] = {}
        self._wiring = wiring
        self._debouncer = Debouncer()

    def show(self, view: View, now: float) -> None:
        if view.screen != self.shown.screen:
            self._shown_since, self._shown_by = now, self._last_station
        self.shown, self._offered = view, {}
        for station in view.stations:
            for control in station.controls:
                self._offered.setdefault((station.number, control.button), []).append(control)
        self._whose_turn = _whose_turn(view)

    def switch(self, event: Switch) -> list[Signal]:
        if event.read and not self._debouncer.is_press(event, event.read):
            # A contact found down at start-up is not the debouncer's, so its release is here.
            jammed = not event.down and not self._debouncer.is_closed(event.control)
            return [*self.gestures.up(event.control)] if jammed else []
        if not event.down:
            return [*self.gestures.up(event.control)]
        touch, station, offered = self._look_up(event.control, event.at)
        if not touch.known:
            return [touch]
        return [
            touch,
            *self.gestures.down(event.control, station, self.shown.screen, offered, event.at),
        ]

    def held(self, event: Held) -> list[Signal]:
        touch, station, offered = self._look_up(event.control, event.at)
        if not offered:
            return [touch]
        control = next((each for each in offered if each.gesture == "hold"), offered[0])
        return [touch, Press(station, control, self.shown.screen)]

    def would_pick_at(self, control: str) -> int | None:
        """The station at which this control is offered as a secret pick."""
        number, button = self._wiring.socket(control) or MENU
        return number if any(c.got_it for c in self._offered.get((number, button), ())) else None

    def jam(self, control: str) -> None:
        station, _ = self._wiring.socket(control) or MENU
        self.gestures.jam(control, station)

    def due(self) -> float:
        return min(self._debouncer.due(), self.gestures.due())

    def tick(self, now: float) -> list[Signal]:
        taps = [
            tap for control in self._debouncer.released(now) for tap in self.gestures.up(control)
        ]
        return [*taps, *self.gestures.tick(now)]

    def _look_up(self, control: str, at: float) -> tuple[Touch, int, list[Control]]:
        socket = self._wiring.socket(control, self.shown.typing)
        if socket is None or socket == MENU:
            return Touch(control, socket is not None, socket == MENU), WHOEVER, []
        number, button = socket
        if number == WHOEVER:
            number = self._whose_turn
        if at < self._shown_since:
            return Touch(control, True), number, []
        self._last_station = number
        offered = self._offered.get((number, button), [])
        if number != self._shown_by and at < self._shown_since + TRAILING_SECONDS:
            offered = [each for each in offered if not each.turns_page]
        return Touch(control, True), number, offered


def _whose_turn(view: View) -> int:
    waited_on = [each for each in view.stations if each.lamp is Lamp.TURN]
    candidates = waited_on or list(view.stations)
    if not candidates:
        return WHOEVER
    return next((each for each in candidates if each.controls), candidates[0]).number
