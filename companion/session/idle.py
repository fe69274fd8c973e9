"""With nobody playing, the box shows off its games."""

from math import inf

from companion.contracts.view import BUTTONS, Act, Control, Station, View
from companion.session.mode import Mode, Venue

POSTER_SECONDS = 9


class Idle(Mode):
    """Any control at all wakes it, even one that is no station's, so the box does the waking."""

    patience = inf

    def __init__(self, venue: Venue, now: float) -> None:
        super().__init__(venue)
        self._since = now
        self._posters = [
            (game.billing, *poster) for game, _ in venue.games for poster in game.billing.posters
        ]

    def _shown(self, now: float) -> int:
        return int((now - self._since) / POSTER_SECONDS + 1e-6)

    def view(self, now: float) -> View:
        billing, line, picture = self._posters[self._shown(now) % len(self._posters)]
        prompt = f"{line} Press any button."
        return View(billing.title, prompt, (picture,), theme=billing.theme, resting=True)

    def changes_at(self, now: float) -> float:
        return self._since + POSTER_SECONDS * (self._shown(now) + 1)

    def stations(self, now: float) -> tuple[Station, ...]:
        return self.everyone(*(Control(button, "Play", Act("wake")) for button in BUTTONS))
