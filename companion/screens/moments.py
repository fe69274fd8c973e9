"""Which great moment is on the displays and the phones. Skipping one is no part of the game."""

from math import inf

from msgspec.structs import replace

from companion.api.step import Moment
from companion.api.table import SPECTATOR
from companion.engine.clock import SLACK
from companion.engine.match import Match
from companion.engine.view import Station, TableView
from companion.engine.viewing import moments_for


class Moments:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._skipped: set[tuple[int, float]] = set()

    def on(self, now: float) -> Moment | None:
        at = self._match.clock.time(now)
        return next((each for each in self._left(now) if each.begins <= at + SLACK), None)

    def put_in(self, view: TableView, now: float) -> TableView:
        moment = self.on(now)
        coming = [each.picture for each in self._left(now) if each != moment]
        next_scenery = next(iter(coming), view.next_scenery or view.scenery)
        return replace(view, moment=moment, next_scenery=next_scenery)

    def still_live(self, stations: tuple[Station, ...], now: float) -> tuple[Station, ...]:
        """No page is turned while a moment hides it."""
        if not self.on(now):
            return stations
        return tuple(
            replace(each, offers=tuple(offer for offer in each.offers if not offer.turns_page))
            for each in stations
        )

    def skip(self, now: float) -> None:
        """The one that is on, and any that would follow it."""
        moment, at = self.on(now), self._match.clock.time(now)
        if moment and at >= moment.begins + moment.unskippable_seconds:
            self._skipped |= {self._name(each) for each in self._left(now)}

    def changes_at(self, now: float) -> float:
        at = self._match.clock.time(now)
        times = [t for each in self._left(now) for t in (each.begins, each.begins + each.seconds)]
        return now + min((time - at for time in times if time > at + SLACK), default=inf)

    def _left(self, now: float) -> list[Moment]:
        moments = moments_for(self._match, SPECTATOR, now)
        return [each for each in moments if self._name(each) not in self._skipped]

    def _name(self, moment: Moment) -> tuple[int, float]:
        """What is played again after an undo has its moment again."""
        return self._match.row.undos, moment.begins
