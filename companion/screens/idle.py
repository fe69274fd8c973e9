"""With nobody playing, the box shows off its games."""

from math import inf

from companion.api.actions import BUTTONS, Action, Offer
from companion.api.text import _, join
from companion.engine.view import TableView
from companion.screens.lobby import GameList
from companion.screens.menu import Menu
from companion.screens.stack import Screen

POSTER_SECONDS = 9
PLAY = tuple(Offer(_("Play"), Action(), button) for button in BUTTONS)  # `touched` does the work


class Idle(Screen):
    _since = 0.0

    def on_show(self, now: float) -> None:
        self._since = now

    def view(self, now: float) -> TableView:
        games = self.services.games.values()
        show = [(game, poster) for game in games for poster in game.posters()]
        game, poster = show[self._posters_shown(now) % len(show)]
        return TableView(
            game.title,
            join(" ", [poster.line, _("Press any button.")]),
            (poster.widget,),
            theme=game.theme,
            stations=self.everyone(*PLAY),
            resting=True,
        )

    def changes_at(self, now: float) -> float:
        return self._since + POSTER_SECONDS * (self._posters_shown(now) + 1)

    def touched(self, control: str, now: float) -> None:
        self.stack.push(now, GameList(self.stack))

    def menu_pressed(self, now: float) -> None:
        self.stack.push(now, Menu(self.stack, now))

    def due(self, last_press: float) -> float:
        return inf

    def _posters_shown(self, now: float) -> int:
        return int((now - self._since) / POSTER_SECONDS + 1e-6)
