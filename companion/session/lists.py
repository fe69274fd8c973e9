"""A list that anyone can work: A is back, C is on, B chooses."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.contracts.game import Billing
from companion.contracts.panels import Choices
from companion.contracts.view import Act, Control, Station, View
from companion.session.mode import Mode, Venue
from companion.session.play import Play

LIST = (
    Control("a", "Previous", Act("move", -1), "repeat"),
    Control("b", "Choose", Act("choose")),
    Control("c", "Next", Act("move", 1), "repeat"),
)


class Item(Struct, frozen=True):
    label: str
    note: str
    chosen: Callable[[int, float], Mode]  # given the station and the time
    billing: Billing[Any] | None = None  # a game to take the look and a picture from


class Listing(Mode):
    def __init__(
        self,
        venue: Venue,
        frame: View,
        items: Sequence[Item],
        back: Callable[[float], Mode] | None = None,
        play: Play | None = None,
    ) -> None:
        """`frame` has the title and prompt. With `back`, the Menu button does that instead."""
        super().__init__(venue)
        self.frame, self.items, self.back, self.play = frame, items, back, play
        self.cursor = 0
        if play:
            self.patience = play.game.conduct.parks_after

    def view(self, now: float) -> View:
        item = self.items[self.cursor]
        choices = Choices(tuple(each.label for each in self.items), self.cursor, item.note)
        if not item.billing:
            return replace(self.frame, panels=(choices,))
        _, picture = item.billing.posters[0]
        return replace(self.frame, panels=(choices, picture), theme=item.billing.theme)

    def stations(self, now: float) -> tuple[Station, ...]:
        return self.everyone(*LIST)

    def act(self, station: int, act: Act, now: float) -> Mode:
        if act.verb == "choose":
            return self.items[self.cursor].chosen(station, now)
        self.cursor = (self.cursor + act.n) % len(self.items)
        return self

    def menu_pressed(self, now: float) -> Mode:
        return self.back(now) if self.back else super().menu_pressed(now)
