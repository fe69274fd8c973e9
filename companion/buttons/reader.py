"""From a device's event to a press at a station, judged against the screen that was on show."""

from math import inf
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.api.actions import Lamp, Offer
from companion.api.widgets import Choices
from companion.buttons.button_map import IN_A_LIST, MENU, ButtonMap, Position
from companion.buttons.debounce import Debouncer
from companion.buttons.gestures import Gestures, Press
from companion.engine.view import WHOEVER, TableView
from companion.io.events import Held, Switch

TRAILING_SECONDS = 0.5  # in which a press may have been meant for the screen before
DOUBLE_PRESS_SECONDS = 0.5


class Touch(Struct, frozen=True):
    """A control went down, whatever came of it."""

    control: str
    known: bool
    menu: bool = False
    has_offers: bool = False


Signal = Touch | Press


class Meaning(NamedTuple):
    touch: Touch
    station: int
    offers: list[Offer]


class LastPress(NamedTuple):
    at: float = -inf
    in_a_run: bool = False
    station: int = WHOEVER


class ButtonReader:
    def __init__(self, button_map: ButtonMap) -> None:
        self.gestures = Gestures()
        self.shown = TableView("", "")
        self._shown_since = -inf
        self._whose_turn = WHOEVER
        self._ignored_until: dict[int, float] = {}  # by station
        self._offers: dict[tuple[int, str | None], list[Offer]] = {}
        self._last_presses: dict[str, LastPress] = {}  # by control
        self._button_map = button_map
        self._debouncer = Debouncer()

    def show(self, view: TableView, now: float) -> None:
        if view.screen != self.shown.screen:
            self._shown_since = now
            self._ignore_the_late(now)
        self.shown, self._offers = view, {}
        for station in view.stations:
            for offer in station.all_offers:
                self._offers.setdefault((station.number, offer.button), []).append(offer)
        self._whose_turn = _whose_turn(view)
        self.gestures.hold_seconds = view.hold_seconds

    def _ignore_the_late(self, now: float) -> None:
        """All who could press on the last screen may be about to, but for the one who ended it."""
        late = {each for station, _button in self._offers for each in (station, WHOEVER)}
        last = max(self._last_presses.values(), default=LastPress())
        if now < last.at + TRAILING_SECONDS:
            late.discard(last.station)
        self._ignored_until |= dict.fromkeys(late, now + TRAILING_SECONDS)

    def switch(self, event: Switch) -> list[Signal]:
        if event.read and not self._debouncer.is_press(event, event.read):
            # A contact found down at start-up is not the debouncer's, so its release is here.
            jammed = not event.down and not self._debouncer.is_closed(event.control)
            return [*self.gestures.up(event.control)] if jammed else []
        if not event.down:
            return [*self.gestures.up(event.control)]
        touch, station, offers = self._look_up(event.control, event.at)
        if (position := self._position_of(event.control)) is None:
            return [touch]
        if not touch.menu and event.at < self.counts_again_at(event.control):
            return []
        this_press = LastPress(event.at, self.shown.takes_runs, position.station)
        self._last_presses[event.control] = this_press
        presses = self.gestures.down(event.control, station, self.shown.screen, offers, event.at)
        return [touch, *presses]

    def held(self, event: Held) -> list[Signal]:
        touch, station, offers = self._look_up(event.control, event.at)
        if not offers:
            return [touch]
        offer = next((each for each in offers if each.gesture == "hold"), offers[0])
        return [touch, Press(station, offer, self.shown.screen)]

    def counts_again_at(self, control: str) -> float:
        """A double press acts once, unless both halves fall on lists or the like."""
        last = self._last_presses.get(control, LastPress())
        gap = 0 if last.in_a_run and self.shown.takes_runs else DOUBLE_PRESS_SECONDS
        position = self._position_of(control) or MENU
        return max(last.at + gap, self.heeds_again_at(position.station))

    def heeds_again_at(self, station: int) -> float:
        return self._ignored_until.get(station, -inf)

    def would_pick_at(self, control: str, at: float) -> int | None:
        """The station at which this control is offered as a secret pick."""
        position = self._button_map.find(control) or MENU
        is_a_pick = any(offer.secret_pick for offer in self._offers.get(position, ()))
        if is_a_pick and at >= self.counts_again_at(control):
            return position.station
        return None

    def takes_text(self) -> bool:
        """A key that is down as a button must not also type, when the next screen takes words."""
        return (self.shown.typing or self._shows_a_list()) and not self.gestures.key_is_down()

    def _shows_a_list(self) -> bool:
        return bool(self.shown.widgets) and isinstance(self.shown.widgets[0], Choices)

    def jam(self, control: str) -> None:
        position = self._button_map.find(control) or MENU
        self.gestures.jam(control, position.station)

    def due(self) -> float:
        return min(self._debouncer.due(), self.gestures.due())

    def tick(self, now: float) -> list[Signal]:
        released = self._debouncer.released(now)
        taps = [tap for control in released for tap in self.gestures.up(control)]
        return [*taps, *self.gestures.tick(now)]

    def _position_of(self, control: str) -> Position | None:
        position = self._button_map.find(control, self.shown.typing)
        if self._shows_a_list() and control not in self._button_map.buttons:
            return IN_A_LIST.get(control, position)
        return position

    def _look_up(self, control: str, at: float) -> Meaning:
        position = self._position_of(control)
        touch = Touch(control, known=position is not None, menu=position == MENU)
        if position is None or touch.menu:
            return Meaning(touch, WHOEVER, [])
        station = self._whose_turn if position.station == WHOEVER else position.station
        if at < self._shown_since:
            return Meaning(touch, station, [])
        offers = self._offers.get((station, position.button), [])
        return Meaning(
            replace(touch, has_offers=any(not each.hidden for each in offers)), station, offers
        )


def _whose_turn(view: TableView) -> int:
    waited_on = [each for each in view.stations if each.lamp is Lamp.TURN]
    candidates = waited_on or list(view.stations)
    if not candidates:
        return WHOEVER
    return next((each for each in candidates if each.offers), candidates[0]).number
