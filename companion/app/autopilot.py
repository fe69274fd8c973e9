"""Hands for the bots: they sit in people's seats and play by pressing the buttons."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from companion.contracts.devices import Device
from companion.contracts.game import AnyGame
from companion.contracts.panels import Choices
from companion.contracts.view import BUTTONS, HOLD_SECONDS, Button, View
from companion.session.box import Box
from companion.session.idle import Idle
from companion.session.lobby import Seating
from companion.session.playing import Playing

Push = Callable[[int, Button, bool], None]
TAP_SECONDS, BETWEEN_PRESSES, LAST_LOOK = 0.08, 0.4, 6.0


class Reach(Struct, frozen=True):
    station: int
    button: Button
    at: float = -inf
    hold: bool = False


class Autopilot(Device):
    """It decides afresh from each screen, so it carries on from wherever the box is."""

    def __init__(self, box: Box, game: AnyGame, push: Push, done: Callable[[], None]) -> None:
        self._box, self._game, self._push, self._done = box, game, push, done
        self.pressing: Reach | None = None
        self._busy_until = -inf
        self._plan: tuple[object, Reach | None] = (None, None)
        self._over = False

    def tend(self, now: float) -> float:
        if now < self._busy_until:
            return self._busy_until
        if self.pressing:
            self._push(self.pressing.station, self.pressing.button, False)
            self.pressing, self._busy_until = None, now + BETWEEN_PRESSES
            self._plan = (None, None)
            return self._busy_until
        if self._over:
            self._done()
            return inf
        view, play = self._box.switchboard.shown, self._box.mode.play
        if play and play.game.conduct.over(play.journal.last.flow):
            self._over, self._busy_until = True, now + LAST_LOOK
            return self._busy_until
        if view.screen != self._box.mode.screen():
            return inf
        if self._plan[0] != (seen := (view.screen, view.panels, view.stations)):
            self._plan = (seen, self._reach(view, now))
        if (reach := self._plan[1]) is None or reach.at > now:
            return reach.at if reach else inf
        self._push(reach.station, reach.button, True)
        self.pressing, self._busy_until = reach, now + TAP_SECONDS + HOLD_SECONDS * reach.hold
        return self._busy_until

    def _reach(self, view: View, now: float) -> Reach | None:
        mode = self._box.mode
        if isinstance(mode, Playing):
            return self._play(mode, view, now)
        if isinstance(mode, Idle):
            return Reach(1, "b", now + 1)
        if isinstance(mode, Seating):
            seated = len(mode.sitting)
            return (
                Reach(1, "b", hold=True)
                if seated >= self._game.billing.demo_seats
                else Reach(seated + 1, "a")
            )
        if mode.play or not (view.panels and isinstance(choices := view.panels[0], Choices)):
            return None  # a person has opened the Menu
        wanted = (self._game.billing.title, "Play something else")
        return _choose(
            1, choices, next((n for n, item in enumerate(choices.items) if item in wanted), 0)
        )

    def _play(self, playing: Playing, view: View, now: float) -> Reach | None:
        table, reaches = playing.play.seen(now), []
        for station in view.stations:
            seat = table.seat_at(station.number)
            if seat is None or not (wish := playing.play.game.conduct.bot(table, seat)):
                continue
            at = now + wish.at - table.now
            if wish.act.verb == "write":
                reaches.append(
                    Reach(
                        station.number,
                        table.luck.fixed(len(playing.play.journal.entries)).choice(BUTTONS),
                        at,
                    )
                )
            elif wish.act.verb == "choose" and isinstance(choices := view.panels[0], Choices):
                reaches.append(_choose(station.number, choices, wish.act.n, at))
            else:
                controls = [each for each in station.controls if each.act == wish.act]
                reaches += [
                    Reach(station.number, c.button, at, c.gesture == "hold") for c in controls
                ]
        return min(reaches, key=lambda reach: reach.at, default=None)


def _choose(station: int, choices: Choices, index: int, at: float = -inf) -> Reach:
    return Reach(station, "b" if choices.cursor == index else "c", at)
