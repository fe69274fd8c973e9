"""Hands for the bots: they sit in people's seats and play by pressing the buttons."""

from collections.abc import Callable, Iterator
from math import inf

from msgspec import Struct

from companion.api.actions import Button, Chosen, Lamp, Written
from companion.api.game import AnyGame
from companion.api.step import Moment
from companion.api.widgets import Choices
from companion.app.box import Box
from companion.engine.dice import SeededDice
from companion.engine.match import Match
from companion.engine.view import Station, TableView
from companion.io.devices import Device
from companion.screens.dialogs import Confirm
from companion.screens.idle import Idle
from companion.screens.lobby import GameList, ResumeOffer
from companion.screens.play import Play
from companion.screens.questions import QuestionScreen
from companion.screens.seating import Seating
from companion.screens.thirds import Keep
from companion.screens.topics import Topics
from companion.screens.whisper import Whisper
from companion.screens.word_entry import Take

Push = Callable[[int, Button, bool], None]
TAP_SECONDS, BETWEEN_PRESSES, LAST_LOOK = 0.08, 0.45, 10.0  # too slow for a double press


class PlannedPress(Struct, frozen=True):
    station: int
    button: Button
    at: float = -inf
    hold: bool = False


class Autopilot(Device):
    """It decides afresh from each screen, so it carries on from wherever the box is."""

    def __init__(
        self, box: Box, game: AnyGame, push: Push, done: Callable[[], None], players: int = 0
    ) -> None:
        self._players = players or game.demo_players
        self._box, self._game, self._push, self._done = box, game, push, done
        self.pressing: PlannedPress | None = None
        self._busy_until = -inf
        self._plan: PlannedPress | None = None
        self._planned_for: object = None
        self._moment: Moment | None = None
        self._over = False

    def tend(self, now: float) -> float:
        if now < self._busy_until:
            return self._busy_until
        if self.pressing:
            self._push(self.pressing.station, self.pressing.button, False)
            self.pressing, self._planned_for = None, None
            return self._wait(now, BETWEEN_PRESSES)
        if self._over or self._box.has_met_a_bug:
            self._done()
            return inf
        view, match = self._box.buttons.shown, self._box.stack.match
        if match and match.step.ends_game:
            self._over = True
            return self._wait(now, LAST_LOOK)
        if view.screen != self._box.stack.top.id():
            return inf
        if self._planned_for != (seen := (view.screen, view.widgets, view.stations)):
            self._planned_for, self._plan = seen, self._next_press(view, now)
        if view.moment != self._moment and not view.resting:  # it looks before it presses
            self._moment = view.moment
            return self._wait(now, BETWEEN_PRESSES)
        if self._plan is None:
            return inf
        if (at := max(self._plan.at, self._box.buttons.heeds_again_at(self._plan.station))) > now:
            return at
        self.pressing = press = self._plan
        self._push(press.station, press.button, True)
        return self._wait(now + TAP_SECONDS, view.hold_seconds if press.hold else 0)

    def _wait(self, now: float, seconds: float) -> float:
        self._busy_until = now + seconds
        return self._busy_until

    def _next_press(self, view: TableView, now: float) -> PlannedPress | None:
        match screen := self._box.stack.top:
            case Play() if self._game.open_seating and len(screen.match.seats) < self._players:
                return PlannedPress(len(screen.match.seats) + 1, "b")
            case Whisper():
                return PlannedPress(screen.station, "b", now + 1)
            case Play():
                presses = _bots_presses(screen.match, view, now)
                return min(presses, key=lambda press: press.at, default=None)
            case Idle():
                return PlannedPress(1, "b", now + 1)
            case Seating() if len(screen.sitting) < self._players:
                return PlannedPress(len(screen.sitting) + 1, "a")
            case Seating():
                return PlannedPress(1, "b", hold=True)
            case ResumeOffer():
                return _towards(1, screen.cursor, ResumeOffer.SOMETHING_ELSE)
            case GameList():
                return _towards(
                    1, screen.cursor, [item.game for item in screen.items].index(self._game)
                )
            case QuestionScreen():
                return _towards(1, screen.cursor, 0)
            case Topics():
                return PlannedPress(1, "b")
            case Confirm() if isinstance(self._box.stack.under(screen), Play):
                asked = next(each for each in view.stations if each.lamp is Lamp.TURN)
                return PlannedPress(asked.number, "c")
        return None  # a person has opened the Menu


def _bots_presses(match: Match, view: TableView, now: float) -> Iterator[PlannedPress]:
    game_time = match.clock.time(now)
    for station in view.stations:
        scheduled = match.bot_for(station.seat, game_time)
        if scheduled is None or not station.all_offers:
            continue
        action, at = scheduled.action, now + scheduled.at - game_time
        if isinstance(action, Chosen) and isinstance(choices := view.widgets[0], Choices):
            yield _towards(station.number, choices.cursor, action.index, at)
        elif isinstance(action, Written) and view.counts_each_press:
            # On a slow machine a tap has lasted as long as a hold, and opened the speller.
            yield PlannedPress(station.number, "a", at, hold=True)
        elif isinstance(action, Written | Chosen):
            yield PlannedPress(station.number, _any_answer(match, station, action), at)
        for offer in station.all_offers:
            if offer.action == action and offer.button:
                yield PlannedPress(station.number, offer.button, at, offer.gesture == "hold")


def _any_answer(match: Match, station: Station, action: Written | Chosen) -> Button:
    """It takes any word that is offered, or B if it only says its line."""
    buttons = [each.button for each in station.offers if isinstance(each.action, Take | Keep)]
    if isinstance(action, Written) and not action.text:
        return "b"
    return SeededDice(match.row.seed).fixed(len(match.journal.entries)).choice(buttons) or "b"


def _towards(station: int, cursor: int, wanted: int, at: float = -inf) -> PlannedPress:
    """The next press on the way to choosing an item in a list."""
    return PlannedPress(station, "b" if cursor == wanted else "c", at)
