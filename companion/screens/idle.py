"""With nobody playing, the box shows off its games."""

from math import inf

from msgspec.structs import replace

from companion.api.actions import BUTTONS, Action, Offer
from companion.api.game import AnyGame, Poster
from companion.api.step import Moment
from companion.api.text import Text, _, join
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.screens.lists import TapItem
from companion.screens.lobby import GameList
from companion.screens.menu import Menu
from companion.screens.page import Page
from companion.screens.services import BOX_TITLE
from companion.screens.stack import Screen
from companion.settings.offered import offered_games

POSTER_SECONDS = 7
PRESS_ANY = _("Press any button.")
PLAY = tuple(Offer(_("Play"), Action(), button) for button in BUTTONS)  # `touched` does the work


class Idle(Screen):
    _since = 0.0

    def on_show(self, now: float) -> None:
        self._since = now

    def on_change(self, now: float) -> None:
        self.on_show(now)

    def view(self, now: float) -> TableView:
        if not self.services.machine.has_display:  # so nobody would see the show
            stations = self.everyone(*PLAY)
            return TableView(self.services.title, PRESS_ANY, stations=stations, resting=True)
        title, game, poster = self._poster(self._posters_shown(now))
        view = TableView(
            title,
            join(" ", [poster.line, PRESS_ANY]),
            scenery=poster.scenery,
            theme=game.theme,
            stations=self.everyone(*PLAY),
            resting=True,
        )
        if isinstance(poster.widget, Moment):
            return replace(view, moment=poster.widget)
        return replace(view, widgets=(poster.widget,))

    def page(self, station: int, now: float) -> Page:
        """A phone goes straight to the list of games."""
        games = GameList(self.stack)
        games.on_show(now)
        return games.page(station, now)

    def act(self, station: int, action: Action, now: float) -> None:
        if isinstance(action, TapItem):
            self.stack.push(now, games := GameList(self.stack))
            games.act(station, action, now)

    def changes_at(self, now: float) -> float:
        if not self.services.machine.has_display:
            return inf
        return self._since + POSTER_SECONDS * (self._posters_shown(now) + 1)

    def touched(self, control: str, now: float) -> None:
        self.stack.push(now, GameList(self.stack))

    def menu_pressed(self, now: float) -> None:
        self.stack.push(now, Menu(self.stack))

    def due(self, last_press: float) -> float:
        return inf

    def _posters_shown(self, now: float) -> int:
        return int((now - self._since) / POSTER_SECONDS + 1e-6)

    def _poster(self, number: int) -> tuple[Text, AnyGame, Poster]:
        """The games take turns, after the table's own poster if it has a name or a line."""
        games, table = self.services.games, self.services.table
        names = offered_games(games, table)  # so that the first picture imports only one game
        turns: list[str | None] = [*names]
        if table.name or table.idle_line:
            turns.insert(0, None)
        round_number, place = divmod(number, len(turns))
        if name := turns[place]:
            game = games[name]
            posters = game.posters()
            return game.title, game, posters[round_number % len(posters)]
        game = games[names[round_number % len(names)]]
        own = Passage(table.idle_line or table.name)
        title = self.services.title if table.idle_line else BOX_TITLE
        return title, game, Poster("", own, game.cover())
