"""What the screens between sitting down and the game share."""

from msgspec.structs import replace

from companion.api.actions import Action
from companion.api.table import is_phone
from companion.api.text import _
from companion.engine.seating import VISITOR, Pair
from companion.screens.page import Page
from companion.screens.stack import Screen

PHONES_WAIT_SECONDS = 30 * 60  # they lock meanwhile, so their silence does not mean an empty table


class Lobby(Screen):
    def due(self, last_press: float) -> float:
        if any(map(is_phone, self.stack.seats.values())):
            return last_press + PHONES_WAIT_SECONDS
        return super().due(last_press)


class SettingUp(Lobby):
    """A latecomer can still sit down. The answers may depend on who plays, so they start again."""

    def page(self, station: int, now: float) -> Page:
        if station != VISITOR:
            return super().page(station, now)
        seating = self.stack.under(self).page(station, now)
        offers = tuple(each for each in seating.offers if not isinstance(each.action, Pair))
        instruction = _("The game is about to begin")
        if offers:
            instruction = _("About to begin. There is room for you")
        return Page(replace(seating.view, instruction=instruction), offers)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        if station in self.stack.seats.values():
            self.act(station, action, now)
            return
        self.services.notices.remark(_("Someone else has sat down."), now)
        self.stack.pop(now)
        self.stack.top.act_from_phone(station, action, now)
