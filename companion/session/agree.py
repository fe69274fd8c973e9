"""The second yes that undoing, ending and switching off need."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.contracts.panels import Text
from companion.contracts.view import Act, Control, Lamp, Station, View
from companion.session.lists import Listing
from companion.session.mode import Mode

NO, YES = Control("a", "No", Act("no")), Control("c", "Yes", Act("yes"))


class Agreement(Mode):
    def __init__(
        self, menu: Listing, asker: int, question: str, agreed: Callable[[float], Mode]
    ) -> None:
        super().__init__(menu.venue)
        self.play, self.patience = menu.play, menu.patience
        self._menu, self._asker, self._question, self._agreed = menu, asker, question, agreed
        seated = self.play.journal.last.seats.values() if self.play else ()
        self._seated = {station for station in seated if station and station != asker}
        self._confirmed = False

    @property
    def _others(self) -> set[int]:
        return set(filter(self.venue.presence.can_reach, self._seated))

    def screen(self) -> str:
        return f"{super().screen()} {self._confirmed}"

    def view(self, now: float) -> View:
        prompt = "Press C once more to be sure" if self._confirmed else "Press C to confirm"
        prompt = "Another player: press C to agree" if self._others else prompt
        return replace(self._menu.frame, prompt=prompt, panels=(Text(self._question),))

    def stations(self, now: float) -> tuple[Station, ...]:
        voters = self._seated if self._others else {self._asker}
        return tuple(
            Station(each.number, "", Lamp.TURN, (NO, YES)) if each.number in voters else each
            for each in self.everyone(NO)
        )

    def act(self, station: int, act: Act, now: float) -> Mode:
        if act == NO.act:
            return self._menu
        if station != self._asker or (self._confirmed and not self._others):
            return self._agreed(now)
        self._confirmed = True
        return self

    def menu_pressed(self, now: float) -> Mode:
        return self._menu
