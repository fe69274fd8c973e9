"""What all the owner's screens share: phones see none of them, and they close if left alone."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.api.text import Text, _
from companion.engine.view import TableView
from companion.owner.service import OwnerService
from companion.screens.lists import Item, ListScreen, by_anyone
from companion.screens.page import Page
from companion.screens.stack import Screen

CLOSES_AFTER = 120  # seconds with no press, so that nobody finds it open


def frame(owner: OwnerService, instruction: Text) -> TableView:
    return owner.services.over_a_cover(_("Owner's menu"), instruction)


class OwnersScreen(Screen):
    def __init__(self, owner: OwnerService, *arguments: Any) -> None:
        """`arguments` are for any other kind of screen that it also is."""
        super().__init__(owner.stack, *arguments)
        self.owner = owner

    def page(self, station: int, now: float) -> Page:
        return Screen.page(self, station, now)

    def due(self, last_press: float) -> float:
        return last_press + CLOSES_AFTER

    def tick(self, now: float, last_press: float) -> None:
        while isinstance(self.stack.top, OwnersScreen):
            self.stack.pop(now)


class OwnersList(OwnersScreen, ListScreen):
    """Its lines are made afresh whenever it comes to the top, or the owner's page acts."""

    def __init__(self, owner: OwnerService, instruction: Text) -> None:
        super().__init__(owner, frame(owner, instruction))

    def lines(self) -> Sequence[Item]:
        raise NotImplementedError

    def on_show(self, now: float) -> None:
        back = Item(_("Go back"), _("The Menu button does the same."), by_anyone(self.stack.pop))
        self.items = [*self.lines(), back]
        self.cursor = min(self.cursor, len(self.items) - 1)

    def on_change(self, now: float) -> None:
        self.on_show(now)

    def opens(
        self, screen: Callable[..., Screen], *arguments: object
    ) -> Callable[[int, float], None]:
        return lambda station, now: self.stack.push(now, screen(self.owner, *arguments))
