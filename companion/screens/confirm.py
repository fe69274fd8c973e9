"""The second yes that undoing, ending and switching off need."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.table import BOT
from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.io.phones import Page
from companion.screens.stack import Screen, ScreenStack


class Answer(Action, frozen=True):
    yes: bool


NO, YES = Offer(_("No"), Answer(False), "a"), Offer(_("Yes"), Answer(True), "c")


class Confirm(Screen):
    """Another player agrees. Where none can be reached, the one who asked confirms twice."""

    def __init__(
        self,
        stack: ScreenStack,
        frame: TableView,
        asker: int,
        question: Text,
        agreed: Callable[[float], None],
    ) -> None:
        super().__init__(stack)
        self._frame, self._asker, self._question, self._agreed = frame, asker, question, agreed
        self._confirmed_once = False

    @property
    def _others(self) -> set[int]:
        match = self.stack.match
        return set(match.seats.values()) - {BOT, self._asker} if match else set()

    def id(self) -> str:
        return f"{super().id()} {self._confirmed_once}"

    def view(self, now: float) -> TableView:
        voters = {self._asker}
        if not self._alone():
            instruction, voters = _("Another player: press C to agree"), self._others
        elif self._confirmed_once:
            instruction = _("Press C once more to be sure")
        else:
            instruction = _("Press C to confirm")
        stations = self.turn_of(voters, (NO, YES), NO)
        widgets = (Passage(self._question),)
        return replace(self._frame, instruction=instruction, widgets=widgets, stations=stations)

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now)

    def act(self, station: int, action: Action, now: float) -> None:
        if action == NO.action:
            self.stack.pop(now)
        elif station != self._asker or (self._confirmed_once and self._alone()):
            self.stack.pop(now)
            self._agreed(now)
        else:
            self._confirmed_once = True

    def _alone(self) -> bool:
        return not any(map(self.services.presence.can_reach, self._others))
