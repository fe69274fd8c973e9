"""Takes six presses. Nothing that the box puts out depends on which they are."""

from collections.abc import Callable
from math import ceil, inf

from msgspec.structs import replace

from companion.api.actions import BUTTONS, Action, Offer
from companion.api.text import Text, _, ngettext
from companion.api.widgets import Passage
from companion.engine.clock import SLACK
from companion.engine.view import Clock, TableView
from companion.owner.jobs import Slow
from companion.owner.menu.base import OwnersScreen, frame
from companion.owner.menu.dialogs import tell, work
from companion.owner.pin import PIN_PRESSES
from companion.owner.service import OwnerService


class PinPress(Action, frozen=True):
    button: str


OFFERS = tuple(Offer(_("PIN"), PinPress(button), button) for button in BUTTONS)


class PinEntry(OwnersScreen):
    def __init__(
        self,
        owner: OwnerService,
        instruction: Text,
        entered: Callable[[str, float], None],
        opens_at: float = -inf,
    ) -> None:
        super().__init__(owner)
        self._instruction, self._entered, self._opens_at = instruction, entered, opens_at
        self._presses: dict[int, str] = {}  # by station, so that a neighbour cannot spoil it

    def view(self, now: float) -> TableView:
        if now < self._opens_at:
            wait = Passage(_("Too many wrong tries"), _("Wait, or press Menu to go back."))
            clock = Clock(ceil(self._opens_at - now - SLACK), _("to wait"), 1)
            return replace(frame(self.owner, _("The PIN is locked")), widgets=(wait,), clock=clock)
        count = max(map(len, self._presses.values()), default=0)
        passage = Passage(
            ngettext("{n} press to go", "{n} presses to go", PIN_PRESSES - count),
            _("Use A, B and C at one station. Menu goes back."),
        )
        view = frame(self.owner, self._instruction)
        stations = self.everyone(*OFFERS)
        return replace(view, widgets=(passage,), stations=stations, counts_each_press=True)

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
    owner: OwnerService, opened: Callable[[float], None], now: float, again: bool = False
) -> None:
    def judged(is_right: bool, now: float) -> None:
        if is_right:
            opened(now)
        else:
            ask_for_pin(owner, opened, now, again=True)

    def entered(presses: str, now: float) -> None:
        work(owner, Slow(lambda: owner.pin.matches(presses)), judged, now)

    if owner.pin.is_set():
        instruction = _("That was wrong. Press the PIN") if again else _("Press the owner's PIN")
        owner.stack.push(now, PinEntry(owner, instruction, entered, owner.pin.opens_at))
    else:
        opened(now)


def choose_pin(owner: OwnerService, now: float) -> None:
    def saved(said: Text, now: float) -> None:
        news = _("The PIN is set. It guards the owner's menu, switching off and the button test.")
        tell(owner, news, now)

    def entered_once(first: str, now: float) -> None:
        def entered_twice(second: str, now: float) -> None:
            if second == first:
                work(owner, owner.set_pin(first), saved, now)
            else:
                again = _("Those differed. Press a new PIN")
                owner.stack.push(now, PinEntry(owner, again, entered_once))

        owner.stack.push(now, PinEntry(owner, _("Press the same PIN again"), entered_twice))

    owner.stack.push(now, PinEntry(owner, _("Press a new PIN"), entered_once))
