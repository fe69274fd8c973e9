"""Takes six presses. Nothing that the box puts out depends on which they are."""

from collections.abc import Callable
from math import ceil, inf

from msgspec.structs import replace

from companion.api.actions import BUTTONS, Action, Offer
from companion.api.text import Text, _, ngettext
from companion.api.widgets import Passage
from companion.engine.clock import SLACK
from companion.engine.view import Clock, TableView
from companion.io.owner import PIN_PRESSES
from companion.screens.owner.private import OwnersScreen, frame
from companion.screens.owner.told import Told
from companion.screens.owner.working import work
from companion.screens.stack import ScreenStack


class PinPress(Action, frozen=True):
    button: str


OFFERS = tuple(Offer(_("PIN"), PinPress(button), button) for button in BUTTONS)


class PinEntry(OwnersScreen):
    def __init__(
        self,
        stack: ScreenStack,
        instruction: Text,
        entered: Callable[[str, float], None],
        opens_at: float = -inf,
    ) -> None:
        super().__init__(stack)
        self._instruction, self._entered, self._opens_at = instruction, entered, opens_at
        self._presses: dict[int, str] = {}  # by station, so that a neighbour cannot spoil it

    def view(self, now: float) -> TableView:
        if now < self._opens_at:
            wait = Passage(_("Too many wrong tries"), _("Wait, or press Menu to go back."))
            clock = Clock(ceil(self._opens_at - now - SLACK), _("to wait"), 1)
            return replace(frame(self.stack, _("The PIN is locked")), widgets=(wait,), clock=clock)
        count = max(map(len, self._presses.values()), default=0)
        passage = Passage(
            ngettext("{n} press to go", "{n} presses to go", PIN_PRESSES - count),
            _("Use A, B and C at one station. Menu goes back."),
        )
        view = frame(self.stack, self._instruction)
        return replace(view, widgets=(passage,), stations=self.everyone(*OFFERS))

    def changes_at(self, now: float) -> float:
        if now >= self._opens_at:
            return inf
        return now + ((self._opens_at - now - SLACK) % 1) + 2 * SLACK

    def act(self, station: int, action: Action, now: float) -> None:
        assert isinstance(action, PinPress)
        presses = self._presses[station] = self._presses.get(station, "") + action.button
        if len(presses) == PIN_PRESSES:
            self.stack.pop(now)
            self._entered(presses, now)


def ask_for_pin(
    stack: ScreenStack, opened: Callable[[float], None], now: float, again: bool = False
) -> None:
    desk = stack.services.desk
    assert desk

    def judged(is_right: bool, now: float) -> None:
        if is_right:
            opened(now)
        else:
            ask_for_pin(stack, opened, now, again=True)

    def entered(presses: str, now: float) -> None:
        work(stack, lambda: desk.try_pin(presses), judged, now)

    if desk.has_pin:
        instruction = _("That was wrong. Press the PIN") if again else _("Press the owner's PIN")
        stack.push(now, PinEntry(stack, instruction, entered, desk.pin_opens_at))
    else:
        opened(now)


def choose_pin(stack: ScreenStack, now: float) -> None:
    desk = stack.services.desk
    assert desk

    def saved(nothing: None, now: float) -> None:
        news = _("The PIN is set. It guards the owner's menu, switching off and the button test.")
        stack.push(now, Told(stack, news))

    def entered_once(first: str, now: float) -> None:
        def entered_twice(second: str, now: float) -> None:
            if second == first:
                work(stack, lambda: desk.set_pin(first), saved, now)
            else:
                again = _("Those differed. Press a new PIN")
                stack.push(now, PinEntry(stack, again, entered_once))

        stack.push(now, PinEntry(stack, _("Press the same PIN again"), entered_twice))

    stack.push(now, PinEntry(stack, _("Press a new PIN"), entered_once))
