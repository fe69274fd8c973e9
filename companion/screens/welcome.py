"""Someone has pressed a button at a free station, in a game that can take them in."""

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.table import SPECTATOR
from companion.api.text import _
from companion.api.widgets import Widget
from companion.engine.match import Match
from companion.engine.seating import GamesOwn
from companion.engine.view import TableView
from companion.engine.viewing import view_for
from companion.screens.page import Page
from companion.screens.seat_list import ask_from_the_table
from companion.screens.seat_requests import Request
from companion.screens.stack import Screen, ScreenStack

GIVES_UP_AFTER = 60  # seconds, in case it was an elbow


class Dismiss(Action, frozen=True):
    pass


class Welcome(Screen):
    def __init__(
        self, stack: ScreenStack, match: Match, station: int, recap: tuple[Widget, ...], now: float
    ) -> None:
        super().__init__(stack)
        self._station = station
        game = view_for(match, SPECTATOR, now)
        self._frame = TableView(game.title, "", recap, scenery=game.scenery, theme=game.theme)
        self._way_in = next(iter(match.seat_menu(station, now)), None)

    def view(self, now: float) -> TableView:
        own: tuple[Offer, ...]
        if self._way_in:
            dismiss = Offer(_("Not now"), Dismiss(), "a")
            own = (dismiss, Offer(self._way_in.label, GamesOwn(self._way_in.label), "b"))
            instruction = _("Welcome, station {number}! Will you join us?", number=self._station)
        else:
            dismiss = Offer(_("Play on"), Dismiss(), "b")
            own = (dismiss,)
            instruction = _("Welcome! Press again at the next quiet moment")
        stations = self.turn_of({self._station}, own, dismiss)
        return replace(self._frame, instruction=instruction, stations=stations)

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now, _("Someone new is at the table"))

    def act(self, station: int, action: Action, now: float) -> None:
        if isinstance(action, GamesOwn):
            ask_from_the_table(self.stack, Request(station, action, label=action.label), now)
        else:
            self.stack.pop(now)

    def due(self, last_press: float) -> float:
        return last_press + GIVES_UP_AFTER

    def tick(self, now: float, last_press: float) -> None:
        self.stack.pop(now)
