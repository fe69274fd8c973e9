"""The owner's dialogs: news, a question, a wait, and a line to write."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.owner.jobs import Slow
from companion.owner.menu.base import OwnersScreen, frame
from companion.owner.service import OwnerService
from companion.screens.dialogs import NO, YES, TextEntry


class Dialog(OwnersScreen):
    """Any of its offers closes it, and a Yes then does `agreed`."""

    def __init__(
        self,
        owner: OwnerService,
        instruction: Text,
        passage: Passage,
        offers: tuple[Offer, ...] = (),
        agreed: Callable[[float], object] | None = None,
    ) -> None:
        super().__init__(owner)
        self._frame = replace(frame(owner, instruction), widgets=(passage,))
        self._offers, self._agreed = offers, agreed

    def view(self, now: float) -> TableView:
        return replace(self._frame, stations=self.everyone(*self._offers) if self._offers else ())

    def act(self, station: int, action: Action, now: float) -> None:
        self.stack.pop(now)
        if self._agreed and action == YES.action:
            self._agreed(now)

    def due(self, last_press: float) -> float:
        return super().due(last_press) if self._offers else inf


def tell(owner: OwnerService, news: Text, now: float) -> None:
    """A remark would not do, since phones are shown those."""
    go_on = Offer(_("Go on"), Action(), "b")
    owner.stack.push(now, Dialog(owner, _("Press B to go on"), Passage(body=news), (go_on,)))


def are_you_sure(
    owner: OwnerService, question: Passage, agreed: Callable[[float], object]
) -> Dialog:
    """For what cannot be taken back. It needs no seconder."""
    offers = (NO, replace(YES, gesture="hold"))
    return Dialog(owner, _("Hold C to confirm"), question, offers, agreed)


def work(
    owner: OwnerService,
    outcome: object,
    then: Callable[[Any, float], None],
    now: float,
) -> None:
    """Sees a job through. If Menu is pressed meanwhile, the job goes on and `then` is dropped."""
    if not isinstance(outcome, Slow):
        then(outcome, now)
        return
    stack, waiting = (
        owner.stack,
        Dialog(owner, _("One moment"), Passage(_("The box is working on it"))),
    )

    def if_still_waiting(go_on: Callable[..., None], result: object, now: float) -> None:
        if stack.top is waiting:
            stack.pop(now)
            go_on(result, now)

    stack.push(now, waiting)
    failed = partial(if_still_waiting, partial(tell, owner))
    owner.jobs.in_background(outcome.job, partial(if_still_waiting, then), failed)


class OwnersEntry(OwnersScreen, TextEntry):
    def __init__(
        self,
        owner: OwnerService,
        station: int,
        instruction: Text,
        hint: Text,
        longest: int,
        written: Callable[[str, float], None],
        so_far: str = "",
    ) -> None:
        super().__init__(owner, frame(owner, instruction), station, hint, longest, written)
        if so_far:
            self._draft.type(so_far)
