"""Before the story: what it may touch on, and a secret round in which to rule some of it out."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.api.actions import Action, Lamp, Offer
from companion.api.game import AnyGame
from companion.api.table import BOT, Seats
from companion.api.text import _, join
from companion.api.widgets import Passage
from companion.engine.seating import VISITOR
from companion.engine.view import Station, TableView
from companion.screens.page import Page
from companion.screens.setting_up import SettingUp
from companion.screens.stack import ScreenStack


class Vote(Action, frozen=True):
    rules_out: bool


GO_ON = Offer(_("Begin"), Action(), "b")
RULE_SOME_OUT = Offer(_("Rule some out"), Vote(rules_out=True), "a")
VOTES = (
    Offer(_("Rule it out"), Vote(rules_out=True), "a"),
    Offer(_("Fine by me"), Vote(rules_out=False), "b"),
)
MENU_STOPS_IT = _("Menu stops the game at any time.")


class Topics(SettingUp):
    """Only the result is ever shown. Neither who asked for the round, nor how anyone voted."""

    def __init__(
        self,
        stack: ScreenStack,
        game: AnyGame,
        seats: Seats,
        begin: Callable[[list[str], float], None],
    ) -> None:
        super().__init__(stack)
        self._game, self._begin = game, begin
        self._people = sorted(set(seats.values()) - {BOT})
        self._frame = TableView(game.title, "", scenery=game.cover(), theme=game.theme)
        self._ruled_out: set[str] = set()
        self._to_ask: list[str] = []
        self._answered: set[int] = set()

    def id(self) -> str:
        return f"{super().id()} {len(self._to_ask)}"

    def view(self, now: float) -> TableView:
        if self._to_ask:
            return self._ballot(self._to_ask[0])
        topics = self._game.topics
        kept = join(", ", [topics[key] for key in topics if key not in self._ruled_out])
        passage = Passage(kept, small=MENU_STOPS_IT)
        instruction = _("This story may touch on")
        if self._ruled_out:
            left_out = join(", ", [topics[key] for key in topics if key in self._ruled_out])
            instruction, passage = (
                _("Keep these out of the story"),
                Passage(left_out, small=MENU_STOPS_IT),
            )
        stations = self.everyone(RULE_SOME_OUT, GO_ON)
        return replace(self._frame, instruction=instruction, widgets=(passage,), stations=stations)

    def _ballot(self, topic: str) -> TableView:
        topics = self._game.topics
        place = _("{number} of {count}", number=list(topics).index(topic) + 1, count=len(topics))
        stations = tuple(
            Station(each, lamp=Lamp.GOT_IT if each in self._answered else Lamp.TURN, offers=VOTES)
            for each in self._people
        )
        instruction, passage = _("Everyone: answer in secret"), Passage(topics[topic], small=place)
        return replace(self._frame, instruction=instruction, widgets=(passage,), stations=stations)

    def page(self, station: int, now: float) -> Page:
        if station == VISITOR:
            return super().page(station, now)
        page = self.same_page(station, now)
        if self._to_ask:
            return page
        passage = replace(page.view.widgets[0], small=_("Pause stops the game at any time."))
        return replace(page, view=replace(page.view, widgets=(passage,)))

    def act(self, station: int, action: Action, now: float) -> None:
        if not isinstance(action, Vote):
            self._begin([key for key in self._game.topics if key in self._ruled_out], now)
        elif not self._to_ask:
            self._to_ask = [key for key in self._game.topics if key not in self._ruled_out]
        else:
            if action.rules_out:
                self._ruled_out.add(self._to_ask[0])
            self._answered.add(station)
            if self._answered >= set(filter(self.services.presence.can_reach, self._people)):
                self._to_ask, self._answered = self._to_ask[1:], set()

    def menu_pressed(self, now: float) -> None:
        """It ends a round that someone has walked away from, and keeps what was ruled out."""
        if self._to_ask:
            self._to_ask, self._answered = [], set()
        else:
            self.stack.pop(now)
