"""The Menu's page of seats. Each person works it from their own station or phone."""

from functools import partial

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.table import is_phone
from companion.api.text import _
from companion.api.widgets import Passage
from companion.engine.match import Match
from companion.engine.seating import VISITOR
from companion.engine.view import TableView
from companion.screens.lists import LIST_OFFERS, Item, ListScreen, by_anyone
from companion.screens.page import Page
from companion.screens.seat_question import SeatQuestion
from companion.screens.seat_requests import Request, State, who
from companion.screens.stack import ScreenStack

BACK = Offer(_("Go back"), Action())


def ask_from_the_table(stack: ScreenStack, request: Request, now: float) -> None:
    """For someone who is working the Menu, and so has the table's attention."""
    requests = stack.services.seat_requests
    requests.ask(stack.match, request, now)
    if request.state is State.WAITING:
        stack.replace(now, SeatQuestion(stack, request, now, then_play=True))
    elif request.state is State.GRANTED:
        stack.return_to_game(now)


class SeatList(ListScreen):
    def __init__(self, stack: ScreenStack, frame: TableView, match: Match, station: int) -> None:
        super().__init__(stack, replace(frame, instruction=_("Seats, for {who}", who=who(station))))
        self._paused, self._station = match, station

    def on_show(self, now: float) -> None:
        items = [
            Item(offer.label, offer.note, partial(self._ask, offer))
            for offer in self._offers(self._station, now)
        ]
        note = _("Each person changes seats from their own station.")
        self.keep_cursor([*items, Item(BACK.label, note, by_anyone(self.stack.pop))])

    def on_seats_changed(self, now: float) -> None:
        self.on_show(now)

    def view(self, now: float) -> TableView:
        if is_phone(self._station):
            waiting = Passage(_("Someone is choosing on a phone"), _("Menu goes back."))
            return replace(self.frame, widgets=(waiting,))
        return replace(super().view(now), stations=self.turn_of({self._station}, LIST_OFFERS))

    def page(self, station: int, now: float) -> Page:
        if station == VISITOR:
            return Page(self.frame)
        return Page(
            replace(self.frame, instruction=_("Seats")), (*self._offers(station, now), BACK)
        )

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        """Only going back comes here. The phones ask for the rest by themselves."""
        self.stack.pop(now)

    def _offers(self, station: int, now: float) -> list[Offer]:
        return self.services.seat_requests.rules(self._paused, station, now).offers()

    def _ask(self, offer: Offer, station: int, now: float) -> None:
        if any(each.action == offer.action for each in self._offers(station, now)):
            ask_from_the_table(self.stack, Request(station, offer.action, label=offer.label), now)
        else:  # its player has come back since the list was made
            self.on_show(now)
