"""The box as the loop sees it: events and time go in; views, lamps and cues come out."""

import logging
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from companion.api.actions import Lamp
from companion.api.sound import Sound
from companion.api.table import is_phone
from companion.api.text import Text, _, join, ngettext
from companion.buttons.button_map import device_of
from companion.buttons.gestures import Press
from companion.buttons.reader import ButtonReader, Signal, Touch
from companion.engine.resume import rewind_until_showable
from companion.engine.view import TableView
from companion.io import events
from companion.screens.button_test import ButtonTest
from companion.screens.idle import Idle
from companion.screens.lobby import offer_to_resume
from companion.screens.menu import Menu
from companion.screens.play import Play
from companion.screens.seat_question import follow_requests
from companion.screens.stack import ScreenStack

Result = TypeVar("Result")
log = logging.getLogger(__name__)
MENDED = _("Something went wrong, so the game has stopped at its last good step.")


def _stuck_notice(buttons: list[Text]) -> Text:
    """One fault in the wiring can hold them all down, so only two are named."""
    lines = [_("{button} is stuck.", button=each) for each in buttons[:2]]
    if others := len(buttons[2:]):
        lines.append(ngettext("So is {n} other.", "So are {n} others.", others))
    return join(" ", lines)


class Box:
    def __init__(self, stack: ScreenStack, now: float, light: Callable[[str], None]) -> None:
        self.stack, self.services, self._light = stack, stack.services, light
        self.buttons = ButtonReader(self.services.button_map)
        self.has_met_a_bug = False
        stack.last_press = self._now = now
        stack.push(now, Idle(stack))
        self._do(offer_to_resume, stack, now)

    # What goes in

    def handle(self, event: events.Event) -> None:
        now = self._now = max(self._now, event.at)
        buttons, services = self.buttons, self.services
        match event:
            case events.Switch():
                self._follow(buttons.switch(event), now)
            case events.Held():
                self._follow(buttons.held(event), now)
            case events.Typed() if buttons.takes_text():
                self.stack.last_press = now
                self._do(self.stack.top.typed, event.text, now)
            case events.KeyLegends():
                services.button_map.legends = event.legends
            case events.Jammed():
                buttons.jam(event.control)
            case events.Unplugged():
                buttons.gestures.unplug(event.device)
                services.presence.unplug(event.device)
            case events.Notice():
                self._noticed(event, now)
            case events.Call():
                self._do(event.do, now)
            case events.GamesEdited():
                self._do(self.stack.top.on_change, now)
                for feature in self.stack.features:
                    self._do(feature.on_games_edited)

    def light_early(self, closing: events.Closing) -> None:
        """A pick's lamp does not wait to learn that the contact is no spike. The pick does."""
        station = self.buttons.would_pick_at(closing.control, closing.at)
        if station and closing.read():
            self._light_station(station)

    def due(self) -> float:
        return min(self.buttons.due(), self._ask(lambda: self.stack.top.due(self.stack.last_press)))

    def tick(self, at: float) -> None:
        """Do what `due` promised for this time."""
        now = self._now = max(self._now, at)
        if self.buttons.due() <= at:
            self._follow(self.buttons.tick(now), now)
        else:
            self._do(self.stack.top.tick, now, self.stack.last_press)

    def stop(self, now: float) -> None:
        self._now = now
        self._do(self.stack.go_idle, now)

    def _follow(self, signals: list[Signal], now: float) -> None:
        for signal in signals:
            if isinstance(signal, Touch):
                self.stack.last_press = now
                self._do(self._touched, signal, now)
            else:
                self._do(self._pressed, signal, now)

    def _touched(self, touch: Touch, now: float) -> None:
        services, screen, control = self.services, self.stack.top, touch.control
        if position := services.button_map.find(control, self.buttons.shown.typing):
            services.presence.pressed(control, position.station)
        services.button_map.note_use(control)
        if screen.takes_every_touch:
            screen.touched(control, now)
        elif touch.menu:
            screen.menu_pressed(now)
        elif screen.match and self.buttons.shown.moment:
            if not touch.has_offers:
                screen.skip(now)
        elif not touch.known and control.startswith("pod:"):
            self._seat_new_pod(device_of(control), now)
        elif not touch.known and control.startswith("joy:"):
            self._meet_new_encoder(now)
        else:
            screen.touched(control, now)

    def _pressed(self, press: Press, now: float) -> None:
        """A press acts only if its screen is still the one, and its offer still stands."""
        screen = self.stack.top
        stations = screen.stations(now)
        offers = next((e.all_offers for e in stations if e.number == press.station), ())
        if press.screen != screen.id() or press.offer not in offers:
            return
        if press.offer.secret_pick:
            self._light_station(press.station)
        screen.act(press.station, press.offer.action, now)

    def _light_station(self, number: int) -> None:
        for lamp, station in self.services.button_map.lamps.items():
            if station == number:
                self._light(lamp)

    def _seat_new_pod(self, pod: str, now: float) -> None:
        remark = _("Every station is taken.")
        if station := self.services.button_map.seat_pod(pod):
            remark = _("That pod is station {number}.", number=station)
        self.services.notices.remark(remark, now)

    def _meet_new_encoder(self, now: float) -> None:
        if self.services.has_pin():
            self.services.notices.remark(_("That button is new: the owner must test it."), now)
        elif self.stack.match:
            remark = _("That button is new: choose Test the buttons in the Menu.")
            self.services.notices.remark(remark, now)
        else:
            self.stack.push(now, ButtonTest(self.stack, now))

    def _noticed(self, notice: events.Notice, now: float) -> None:
        if notice.source.startswith("pod:"):
            if notice.source not in self.services.button_map.lamps:
                return  # nobody misses a pod that has no seat
            if not notice.text:
                self.services.presence.plug_in(notice.source)
        self.services.notices.fault(notice.source, notice.text, now)

    # What comes out

    def lamps(self, now: float) -> dict[str, Lamp]:
        if isinstance(self.stack.top, ButtonTest):
            return {self.stack.top.lit_lamp: Lamp.GOT_IT}
        lit = {each.number: each.lamp for each in self._ask(lambda: self.stack.top.stations(now))}
        lamps = self.services.button_map.lamps
        return {lamp: lit.get(station, Lamp.OFF) for lamp, station in lamps.items()}

    def view(self, now: float) -> TableView:
        for feature in self.stack.features:
            self._do(feature.follow, now)
        self._do(follow_requests, self.stack, now)
        return self._ask(lambda: self._whole_view(now))

    def save(self, now: float) -> None:
        """Called after `view`, so that no step is stored until it is known to be showable."""
        if match := self.stack.match:
            match.save(now)

    def changes_at(self, now: float) -> float:
        screen_changes = self._ask(lambda: self.stack.top.changes_at(now))
        notices, requests = self.services.notices, self.services.seat_requests
        features = (each.changes_at(now) for each in self.stack.features)
        return min(screen_changes, notices.changes_at(now), requests.changes_at(), *features)

    def take_cues(self) -> list[Sound]:
        if not (match := self.stack.match):
            return []
        cues, match.cues = match.cues, []
        return cues

    def _whole_view(self, now: float) -> TableView:
        """The top screen's view, with the keys, the buttons being held, and the notice."""
        screen, gestures = self.stack.top, self.buttons.gestures
        button_map, notices = self.services.button_map, self.services.notices
        view, holding = screen.view(now), gestures.holding(screen.id())
        stuck = [button_map.describe(each) for each in gestures.stuck()]
        notices.fault("buttons", _stuck_notice(stuck), now)
        stations = []
        for station in view.stations:
            if is_phone(station.number):
                continue
            keys = button_map.keys(station.number, view.typing)
            if view.typing and not station.offers:
                keys = ()
            stations.append(replace(station, holding=holding.get(station.number), keys=keys))
        notice = notices.line(now, in_game=screen.match is not None)
        return replace(
            view,
            stations=tuple(stations),
            screen=screen.id(),
            notice=notice,
            language=self.stack.language,
            hold_seconds=self.services.settings.now.table.hold_seconds,
        )

    # A bug in a game's code must not stop the box

    def _do(self, change: Callable[..., None], *arguments: object) -> None:
        screen = self.stack.top
        try:
            change(*arguments)
        except Exception:
            self._mend()
        if self.stack.top is not screen:
            self.stack.last_press = self._now  # each screen is given its full time

    def _ask(self, question: Callable[[], Result]) -> Result:
        try:
            return question()
        except Exception:
            self._mend()
            return question()

    def _mend(self) -> None:
        """The game is paused, so that the bug is not run into again by itself."""
        log.exception("A fault in the game")
        self.has_met_a_bug = True
        stack, match, now = self.stack, self.stack.match, self._now
        self.services.notices.remark(MENDED, now)
        stack.abandon(now)
        if match:
            try:
                rewind_until_showable(match, now)
                stack.push(now, Play(stack, match), Menu(stack, match))
            except Exception:
                log.exception("No step of the game can be shown, so it is parked")
