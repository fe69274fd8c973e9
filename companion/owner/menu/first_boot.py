"""A new box greets its owner, tests the buttons, and offers a PIN and the family setting."""

from math import inf

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import _
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.owner.menu.base import OwnersScreen
from companion.owner.menu.pin_entry import choose_pin
from companion.screens.dialogs import NO, YES
from companion.settings import sections

GREETING, PIN, FAMILY, READY = range(4)
PAGES = {
    GREETING: (
        _("Press C to set up, or B to skip"),
        Passage(
            _("Welcome to your new box"),
            _("Setting up tests the buttons, and offers a PIN and the family setting."),
            _("All of it is in the owner's menu too."),
        ),
        (Offer(_("Skip it all"), NO.action, "b"), Offer(_("Set up"), YES.action, "c")),
    ),
    PIN: (
        _("Press C for yes, or B for no"),
        Passage(
            _("Set a PIN?"),
            _("With one, only you can change settings, delete games or switch the box off."),
        ),
        (NO, YES),
    ),
    FAMILY: (
        _("Press C for yes, or B for no"),
        Passage(_("Is this a family table?"), sections.FAMILY.note),
        (NO, YES),
    ),
    READY: (
        _("Press B to go on"),
        Passage(_("The box is ready"), _("For anything else, press Menu and choose Owner's menu.")),
        (Offer(_("Go on"), NO.action, "b"),),
    ),
}


class FirstBoot(OwnersScreen):
    _step = GREETING

    def id(self) -> str:
        return f"{super().id()} {self._step}"

    def view(self, now: float) -> TableView:
        instruction, passage, offers = PAGES[self._step]
        view = self.services.over_a_cover(self.services.title, instruction)
        return replace(view, widgets=(passage,), stations=self.everyone(*offers))

    def act(self, station: int, action: Action, now: float) -> None:
        step, is_yes = self._step, action == YES.action
        if step == READY or (step == GREETING and not is_yes):
            self.menu_pressed(now)
            return
        self._step += 1
        if step == GREETING:
            self._greet_no_more()
            self.owner.test_buttons(now)
        elif step == PIN and is_yes:
            choose_pin(self.owner, now)
        elif step == FAMILY and is_yes:
            self.services.settings.choose("table.family", True)

    def menu_pressed(self, now: float) -> None:
        self._greet_no_more()
        self.stack.pop(now)

    def due(self, last_press: float) -> float:
        """The greeting waits for its owner."""
        return inf if self._step == GREETING else super().due(last_press)

    def _greet_no_more(self) -> None:
        def ignore(outcome: object, now: float) -> None:
            return

        self.owner.jobs.in_background(self.owner.forget_first_boot().job, ignore, ignore)
