"""Puts one request for a seat to those who may agree to it."""

from msgspec.structs import replace

from companion.api.actions import Action
from companion.api.text import Text, _, join
from companion.api.widgets import Passage
from companion.engine.match import Match
from companion.engine.seating import Pair
from companion.engine.view import TableView
from companion.screens.dialogs import NO, YES
from companion.screens.page import Page
from companion.screens.seat_requests import Request, State, who
from companion.screens.stack import Screen, ScreenStack

ANSWER_SECONDS = 30


def follow_requests(stack: ScreenStack, now: float) -> None:
    """A request never stops a game, or covers the Menu. It waits for a player to choose it."""
    requests = stack.services.seat_requests
    if requests.follow(stack.match, stack.seats, now):
        stack.top.on_seats_changed(now)
    if requests.waiting and stack.top.puts_requests:
        stack.push(now, SeatQuestion(stack, requests.waiting[0], now))


def heading_of(request: Request, match: Match | None, now: float) -> Text:
    return _("A request from {who}", who=_called(request.asker, match, now))


def _called(station: int, match: Match | None, now: float) -> Text:
    if match is None or station not in match.seats.values():
        return who(station)
    return match.seat_name(match.seat_at(station), now)


class SeatQuestion(Screen):
    def __init__(
        self, stack: ScreenStack, request: Request, now: float, then_play: bool = False
    ) -> None:
        super().__init__(stack)
        under = stack.top.view(now)
        self._frame = TableView(under.title, "", scenery=under.scenery, theme=under.theme)
        self._requests, self._request, self._then_play = (
            self.services.seat_requests,
            request,
            then_play,
        )
        request.until = now + ANSWER_SECONDS

    def view(self, now: float) -> TableView:
        request, match = self._request, self.stack.match
        voters = self._requests.voters(match, request, now)
        warning: Text = ""
        if isinstance(request.wish, Pair):
            warning = _("It will see this seat's secrets, so agree only if it is yours.")
        instruction = _("Does anyone else agree?")
        if len(voters) <= 2:
            names = join(", ", [_called(station, match, now) for station in sorted(voters)])
            instruction = _("Do you agree, {who}?", who=names)
        passage = Passage(heading_of(request, match, now), request.label, warning)
        stations = self.turn_of(voters, (NO, YES), NO)
        return replace(self._frame, instruction=instruction, widgets=(passage,), stations=stations)

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now)

    def act(self, station: int, action: Action, now: float) -> None:
        self.stack.pop(now)
        if action == NO.action:
            self._requests.refuse(self._request, now)
            return
        self._requests.agree(self.stack.match, self._request, station, now)
        if self._then_play:
            self.stack.return_to_game(now)

    def menu_pressed(self, now: float) -> None:
        self.act(0, NO.action, now)

    def on_show(self, now: float) -> None:
        if self._request.state is not State.WAITING:
            self.stack.pop(now)

    def on_seats_changed(self, now: float) -> None:
        self.on_show(now)
