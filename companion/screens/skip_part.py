"""Skip this part: the game stops, and the table tells it another way. Nobody is named."""

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.table import SPECTATOR
from companion.api.text import _
from companion.api.widgets import Passage
from companion.engine.match import Match
from companion.engine.view import TableView
from companion.screens.page import Page
from companion.screens.stack import Screen, ScreenStack

SKIP_THIS_PART = _("Skip this part")


def skip_this_part(stack: ScreenStack, match: Match, now: float) -> None:
    match.pause(now)
    match.skip_this_part(now)
    stack.push(now, Skipped(stack, match, now))


class Skipped(Screen):
    def __init__(self, stack: ScreenStack, match: Match, now: float) -> None:
        super().__init__(stack)
        game = match.view(SPECTATOR, match.clock.time(now))
        passage = Passage(_("Go back a little, and tell it another way"), _("Nobody asks why."))
        self._frame = TableView(
            game.title, SKIP_THIS_PART, (passage,), scenery=game.scenery, theme=match.game.theme
        )

    def view(self, now: float) -> TableView:
        return replace(self._frame, stations=self.everyone(Offer(_("Go on"), Action(), "b")))

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now)

    def act(self, station: int, action: Action, now: float) -> None:
        self.stack.return_to_game(now)

    def menu_pressed(self, now: float) -> None:
        self.stack.return_to_game(now)
