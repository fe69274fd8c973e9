"""The box as the loop sees it: events and time go in; views, lamps and cues come out."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from companion.contracts.devices import Cue
from companion.contracts.events import (
    Closing,
    Event,
    Held,
    Jammed,
    KeyLegends,
    Notice,
    Switch,
    Typed,
    Unplugged,
)
from companion.contracts.view import Lamp, Station, View
from companion.session.gestures import Press
from companion.session.guided import Guided
from companion.session.idle import Idle
from companion.session.lobby import choose_game, offer_to_resume
from companion.session.menu import idle_menu, open_menu
from companion.session.mode import Home, Mode, Pause, Venue
from companion.session.notices import Notices
from companion.session.playing import Playing
from companion.session.switchboard import Signal, Switchboard, Touch

Result = TypeVar("Result")
log = logging.getLogger(__name__)
MENDED = "Something went wrong, so the game has stopped at its last good step."


class Box:
    def __init__(self, venue: Venue, now: float, light: Callable[[str], None]) -> None:
        self._light = light
        self.venue = venue
        self.switchboard = Switchboard(venue.wiring)
        self.mode: Mode = offer_to_resume(venue) or Idle(venue, now)
        self._notices = Notices()
        self._last_press = self._now = now
        self._offered: tuple[Station, ...] = ()  # as last viewed, until something happens

    def handle(self, event: Event) -> None:
        now = self._now = max(self._now, event.at)
        board = self.switchboard
        match event:
            case Switch():
                self._signal(board.switch(event), now)
            case Held():
                self._signal(board.held(event), now)
            # A key that is down as a button must not also type, when the next screen takes words.
            case Typed() if board.shown.typing and not board.gestures.key_is_down():
                self._last_press, self._offered = now, ()
                self._safely(lambda: self.mode.typed(event.text, now))
            case KeyLegends():
                self.venue.wiring.legends = event.legends
            case Jammed():
                board.jam(event.control)
            case Unplugged():
                board.gestures.unplug(event.device)
                self.venue.presence.unplug(event.device)
            case Notice(source=source) if (
                source.startswith("pod:") and source not in self.venue.wiring.lamps
            ):
                pass  # nobody misses a pod that has no seat
            case Notice():
                if event.source.startswith("pod:") and not event.text:
                    self.venue.presence.plug_in(event.source)
                self._notices.fault(event.source, event.text, now)

    def light_early(self, closing: Closing) -> None:
        """A pick's lamp does not wait to learn that the contact is no spike. The pick does."""
        if (station := self.switchboard.would_pick_at(closing.control)) and closing.read():
            self._light_station(station)

    def _light_station(self, number: int) -> None:
        for lamp, station in self.venue.wiring.lamps.items():
            if station == number:
                self._light(lamp)

    def due(self) -> float:
        return min(self.switchboard.due(), self._ask(lambda: self.mode.due(self._last_press)))

    def tick(self, at: float) -> None:
        """Do what `due` promised for this time."""
        now = self._now = max(self._now, at)
        if self.switchboard.due() <= at:
            self._signal(self.switchboard.tick(now), now)
        else:
            self._offered = ()
            self._safely(lambda: self.mode.tick(now, self._last_press))

    def lamps(self, now: float) -> dict[str, Lamp]:
        if isinstance(self.mode, Guided):
            return {self.mode.lit_lamp: Lamp.GOT_IT}
        lit = {each.number: each.lamp for each in self._ask(lambda: self.mode.stations(now))}
        return {lamp: lit.get(at, Lamp.OFF) for lamp, at in self.venue.wiring.lamps.items()}

    def view(self, now: float) -> View:
        """Also hands any new steps to the archive, now that they are known to be showable."""
        view = self._ask(lambda: self._dressed(self.mode.view(now), now))
        self._offered = view.stations
        if self.mode.play:
            self.mode.play.save(now)
        return view

    def changes_at(self, now: float) -> float:
        return min(self._ask(lambda: self.mode.changes_at(now)), self._notices.changes_at(now))

    def take_cues(self) -> list[Cue]:
        if not (play := self.mode.play):
            return []
        cues, play.cues = play.cues, []
        return cues

    def start_guided(self, now: float) -> Mode:
        self._enter(Guided(self.venue, self.mode, now))
        return self.mode

    def stop(self, now: float) -> None:
        self._now = now
        self._safely(lambda: Home(self.venue))

    def _dressed(self, view: View, now: float) -> View:
        wiring, gestures, screen = self.venue.wiring, self.switchboard.gestures, self.mode.screen()
        stuck = " ".join(f"{wiring.describe(control)} is stuck." for control in gestures.stuck())
        self._notices.fault("buttons", stuck, now)
        holding = gestures.holding(screen)
        stations = tuple(
            replace(
                each,
                holding=holding.get(each.number),
                keys=wiring.keys(each.number, view.typing)
                if each.controls or not view.typing
                else (),
            )
            for each in self.mode.stations(now)
        )
        notice = self._notices.line(now, in_game=isinstance(self.mode, Playing))
        return replace(view, stations=stations, screen=screen, notice=notice)

    def _signal(self, signals: list[Signal], now: float) -> None:
        for signal in signals:
            if isinstance(signal, Touch):
                self._last_press = now
                self._safely(partial(self._touched, signal, now))
            else:
                self._safely(partial(self._pressed, signal, now))

    def _touched(self, touch: Touch, now: float) -> Mode:
        mode = self.mode
        if socket := self.venue.wiring.socket(touch.control, self.switchboard.shown.typing):
            self.venue.presence.pressed(touch.control, socket[0])
        if isinstance(mode, Guided):
            return mode.heard(touch.control, now)
        if touch.menu:
            return mode.menu_pressed(now)
        if not touch.known and touch.control.startswith("pod:"):
            station = self.venue.wiring.seat_pod(touch.control.rpartition(":")[0])
            self._notices.remark(
                f"That pod is station {station}." if station else "Every station is taken.", now
            )
        elif not touch.known and touch.control.startswith("joy:"):
            if not mode.play:
                return Guided(self.venue, mode, now)
            self._notices.remark("That button is new: choose Test the buttons in the Menu.", now)
        elif isinstance(mode, Idle):
            return choose_game(self.venue)
        return mode

    def _pressed(self, press: Press, now: float) -> Mode:
        """A press acts only if its screen is still the one, and its control is still offered."""
        mode = self.mode
        stations = self._offered or mode.stations(now)
        offered = (each.controls for each in stations if each.number == press.station)
        if press.screen != mode.screen() or press.control not in next(offered, ()):
            return mode
        if press.control.got_it:
            self._light_station(press.station)
        self._offered = ()
        return mode.act(press.station, press.control.act, now)

    def _enter(self, mode: Mode) -> None:
        if mode is self.mode:
            return
        now, remark = self._now, mode.remark
        if isinstance(mode, Pause):
            here = self.mode
            mode = open_menu(here, now) if isinstance(here, Playing) else idle_menu(self.venue)
        elif isinstance(mode, Home):
            mode = Idle(self.venue, now)
        left, self.mode = self.mode.play, mode
        self._last_press = now
        if remark:
            self._notices.remark(remark, now)
            mode.remark = ""
        if left and left is not mode.play:
            left.pause(now)
            left.save(now)

    def _safely(self, next_mode: Callable[[], Mode]) -> None:
        try:
            self._enter(next_mode())
        except Exception:
            self._mend()

    def _ask(self, question: Callable[[], Result]) -> Result:
        try:
            return question()
        except Exception:
            self._mend()
            return question()

    def _mend(self) -> None:
        """A bug in a game's code pauses the game, so that it is not run into again by itself."""
        log.exception("A fault in the game")
        play, now = self.mode.play, self._now
        self._notices.remark(MENDED, now)
        self.mode = Idle(self.venue, now)
        if play:
            try:
                playing = Playing(self.venue, play)
                playing.mend(now)
                self.mode = open_menu(playing, now)
            except Exception:
                log.exception("No step of the game can be shown, so it is parked")
