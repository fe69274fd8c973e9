"""Phones that want a seat which someone has, and phones that have gone from theirs."""

from functools import partial
from typing import NamedTuple

from companion.api.actions import Lamp
from companion.api.table import BOT, SPECTATOR, is_phone
from companion.api.text import Text, _, join
from companion.api.widgets import Passage
from companion.engine.viewing import stations_for
from companion.screens.menu import Menu
from companion.screens.phones.join import JoinByPhone
from companion.screens.phones.register import Pairing, Register
from companion.screens.phones.seat_request import SeatRequest
from companion.screens.phones.ways_in import name_of
from companion.screens.seating import Seating
from companion.screens.stack import ScreenStack

WAITS_FOR_THE_MENU = 60  # seconds


class Request(NamedTuple):
    phone: str
    station: int
    until: float


class SeatChanges:
    def __init__(self, stack: ScreenStack, register: Register) -> None:
        self._stack, self._register = stack, register
        self._presence, self._notices = stack.services.presence, stack.services.notices
        self._request: Request | None = None

    def ask(self, phone: str, station: int, now: float) -> None:
        """It never pauses a game. It waits for a player to do that."""
        match = self._stack.match
        if match is None or any(map(self._presence.can_reach, set(match.seats.values()) - {BOT})):
            self._request = Request(phone, station, now + WAITS_FOR_THE_MENU)
        else:  # nobody is left to agree
            self._take_over(phone, station, now)
        if match and self._request:
            name = name_of(match, match.seat_at(station), now)
            remark = _("A phone asks for the seat of {name}. Pause to answer.", name=name)
            self._notices.remark(remark, now)

    def follow(self, now: float) -> None:
        self._notices.fault("phones away", self._who_is_missed(now), now)
        request = self._request
        if request and isinstance(self._stack.top, Menu | Seating | JoinByPhone):
            self._request = None
            if now < request.until and request.station in self._stack.seats.values():
                self._stack.push(now, self._question(request, now))

    def _question(self, request: Request, now: float) -> SeatRequest:
        phone, station, match = request.phone, request.station, self._stack.match
        if match and (is_phone(station) or not self._presence.can_reach(station)):
            name = name_of(match, match.seat_at(station), now)
            question = Passage(
                _("Give a phone the seat of {name}?", name=name),
                _("It will see that seat's secrets."),
            )
            agreed = partial(self._take_over, phone, station)
            return SeatRequest(
                self._stack, _("Anyone: press C to agree"), question, None, agreed, now
            )
        instruction = _("Station {number}: press C to agree", number=station)
        question = Passage(
            _("Pair a phone with station {number}?", number=station),
            _("It will see this seat's secrets, so agree only if it is yours."),
        )
        agreed = partial(self._pair, phone, station)
        return SeatRequest(self._stack, instruction, question, {station}, agreed, now)

    def _pair(self, phone: str, station: int, now: float) -> None:
        if self._is_still_a_visitor(phone):
            match = self._stack.match
            self._register.pair(phone, Pairing(station, match.row.id if match else None))

    def _take_over(self, phone: str, station: int, now: float) -> None:
        match = self._stack.match
        if match and self._is_still_a_visitor(phone):
            own = self._register.own_station(phone, match.seats.values())
            match.change_seats({match.seat_at(station): own}, now)
            self._stack.top.on_show(now)

    def _is_still_a_visitor(self, phone: str) -> bool:
        return self._register.own_stations.get(phone) not in self._stack.seats.values()

    def _who_is_missed(self, now: float) -> Text:
        match = self._stack.top.match
        if match is None:
            return ""
        away = [
            station
            for station in match.seats.values()
            if is_phone(station) and not self._presence.can_reach(station)
        ]
        if not away:
            return ""
        missed = [
            each.name
            for each in stations_for(match, SPECTATOR, now)
            if each.number in away and each.lamp is Lamp.TURN
        ]
        if not missed:
            return ""
        return _(
            "Phone asleep or away: {names}. Wake it, or choose Seats in the Menu.",
            names=join(", ", missed),
        )
