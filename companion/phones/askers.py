"""A phone's side of a change of seat: asking, and being told how it went."""

from math import inf

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import _, join
from companion.engine.seating import VISITOR, Pair
from companion.phones.pages import PhoneTap
from companion.phones.register import Pairing, Register
from companion.screens.page import Page
from companion.screens.seat_list import ask_from_the_table
from companion.screens.seat_requests import Request, State, who
from companion.screens.stack import ScreenStack

NEWS_SECONDS = 20  # for which a phone still says how its request went
ENDINGS = {
    State.TOO_SOON: _("Wait a little before you ask again."),
    State.REFUSED: _("Your request was refused."),
    State.LAPSED: _("Your request has lapsed."),
}


class Askers:
    def __init__(self, stack: ScreenStack, register: Register) -> None:
        self._stack, self._register = stack, register
        self._requests = stack.services.seat_requests
        self._last_asked: dict[str, Request] = {}  # by phone

    def ways_in(self, station: int, now: float) -> tuple[Offer, ...]:
        match = self._stack.match
        return tuple(self._requests.rules(match, station, now).offers()) if match else ()

    def ask(self, tap: PhoneTap, station: int, is_seated: bool, offer: Offer, now: float) -> None:
        wish, stack = offer.action, self._stack

        def pair() -> None:
            if isinstance(wish, Pair):
                self._register.pair(tap.phone, Pairing(wish.station, stack.game_uid))

        request = Request(station, wish, tap.address or tap.phone, pair, offer.label)
        self._last_asked[tap.phone] = request
        if is_seated:
            ask_from_the_table(stack, request, now)
        else:
            self._requests.ask(stack.match, request, now)

    def may_interrupt(self, tap: PhoneTap, now: float) -> bool:
        if self._requests.may_interrupt(tap.address or tap.phone, now):
            return True
        self._last_asked[tap.phone] = Request(VISITOR, Action(), state=State.TOO_SOON, until=now)
        return False

    def news_ends_at(self) -> float:
        return min((each.until + NEWS_SECONDS for each in self._last_asked.values()), default=inf)

    def with_news(self, now: float) -> set[str]:
        """The phones that have asked lately, or have had a seat in this game."""
        self._last_asked = {
            phone: request
            for phone, request in self._last_asked.items()
            if now < request.until + NEWS_SECONDS
        }
        uid = self._stack.game_uid
        played = {phone for phone, last in self._register.last_games.items() if last == uid}
        return played | self._last_asked.keys()

    def with_own_news(self, phone: str, is_seated: bool, page: Page, now: float) -> Page:
        request, news = self._last_asked.get(phone), []
        if not is_seated and self._register.last_games.get(phone) == self._stack.game_uid:
            news.append(_("You no longer have a seat."))
            if page.is_watching:
                station = self._register.own_stations.get(phone, VISITOR)
                page = replace(page, offers=self.ways_in(station, now))
        if request and request.state is State.WAITING and not is_seated:
            news.append(_("You are {who}. Your request is waiting.", who=who(request.asker)))
            page = replace(page, view=replace(page.view, notice=""), offers=())
        elif request and request.state in ENDINGS:
            news.append(ENDINGS[request.state])
        if not news:
            return page
        return replace(page, view=replace(page.view, notice=join(" ", [*news, page.view.notice])))
