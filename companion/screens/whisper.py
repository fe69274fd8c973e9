"""One player reads their secret on the box's display, while the others look away."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import _
from companion.api.widgets import Passage
from companion.engine.match import Match
from companion.engine.view import TableView
from companion.screens.stack import Screen, ScreenStack

READING_SECONDS = 20  # after which it hides itself
READY, HIDE = Offer(_("Nobody is looking"), Action(), "b"), Offer(_("Hide it"), Action(), "b")


class Whisper(Screen):
    def __init__(
        self,
        stack: ScreenStack,
        match: Match,
        station: int,
        now: float,
        once_read: Callable[[float], None] = lambda now: None,
    ) -> None:
        super().__init__(stack)
        self.station, self._once_read, self._hides_at = station, once_read, 0.0
        seat, game = match.seat_at(station), match.game
        self._name, self._secret = match.seat_name(seat, now), match.own_secret(seat, now)
        # With no scenery, so that no glow of it on a face gives anything away.
        self._frame = TableView(game.title, "", theme=game.theme)

    def id(self) -> str:
        return f"{super().id()} {self._hides_at}"

    def view(self, now: float) -> TableView:
        instruction = _("For {name} alone", name=self._name)
        passage = Passage(self._secret if self._hides_at else _("Everyone else, look away"))
        stations = self.turn_of({self.station}, (HIDE if self._hides_at else READY,))
        view = replace(self._frame, instruction=instruction, widgets=(passage,), stations=stations)
        return replace(view, private=bool(self._hides_at))

    def act(self, station: int, action: Action, now: float) -> None:
        if self._hides_at:
            self._close(now)
        else:
            self._hides_at = now + READING_SECONDS

    def due(self, last_press: float) -> float:
        return self._hides_at or super().due(last_press)

    def tick(self, now: float, last_press: float) -> None:
        if self._hides_at:
            self._close(now)
        else:
            super().tick(now, last_press)

    def on_seats_changed(self, now: float) -> None:
        self.stack.pop(now)

    def _close(self, now: float) -> None:
        self.stack.pop(now)
        self._once_read(now)
