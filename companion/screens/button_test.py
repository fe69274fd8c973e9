"""The button test: a test card, then each button and each lamp. It saves the map that it learns."""

from math import ceil

from companion.api.actions import BUTTONS
from companion.api.text import Text, _, join
from companion.api.widgets import Passage, TestCard, Widget
from companion.buttons.button_map import MENU, Learned, Position, device_of
from companion.engine.clock import SLACK
from companion.engine.view import MOST_STATIONS, Clock, TableView
from companion.screens.stack import Screen, ScreenStack

WAIT_SECONDS = 20
POSITIONS = (
    MENU,
    *(Position(n, button) for n in range(1, MOST_STATIONS + 1) for button in BUTTONS),
)
SAVES = Position(1, "a")


class ButtonTest(Screen):
    """It hears raw controls, since the map that would name them is the thing on trial."""

    takes_every_touch = True

    def __init__(self, stack: ScreenStack, now: float) -> None:
        super().__init__(stack)
        self._found = Learned()
        self._showing_card = True
        self._buttons_to_ask = list(POSITIONS)
        self._lamps_to_ask: list[str] = []
        self._faults: list[Text] = []
        self._hint: Text = ""
        self._ends = now + WAIT_SECONDS

    @property
    def lit_lamp(self) -> str:
        return self._lamps_to_ask[0] if self._lamps_to_ask else ""

    def id(self) -> str:
        return f"{super().id()} {self._ends}"

    def view(self, now: float) -> TableView:
        instruction, widget = self._page()
        left = ceil(self._ends - now - SLACK)
        clock = Clock(left, _("to skip"), left / WAIT_SECONDS)
        return TableView(
            _("Testing the box"), instruction, (widget,), clock=clock, counts_each_press=True
        )

    def changes_at(self, now: float) -> float:
        return now + ((self._ends - now - SLACK) % 1) + SLACK

    def due(self, last_press: float) -> float:
        return self._ends

    def tick(self, now: float, last_press: float) -> None:
        self._answer(None, now)

    def touched(self, control: str, now: float) -> None:
        known = self._found.buttons.get(control)
        asking_for_menu = self._buttons_to_ask[:1] == [MENU]
        if known == MENU or (control in ("key:escape", "station:menu") and not asking_for_menu):
            self._answer(None, now)
        elif known and self._buttons_to_ask:
            self._hint = _(
                "That was {button} at station {number}.",
                button=known.button.upper(),
                number=known.station,
            )
        else:
            self._answer(control, now)

    def _page(self) -> tuple[Text, Widget]:
        if self._showing_card:
            return _("Press any button"), TestCard(_("All four corners should show"))
        if self._buttons_to_ask:
            station, button = wanted = self._buttons_to_ask[0]
            ask = _("Press {button} at station {number}", button=button.upper(), number=station)
            if wanted == MENU:
                ask = _("Press the Menu button")
            skip = _("No more stations? Press Menu.") if button == "a" else _("Wait, to skip it.")
            return ask, Passage(ask, self._hint or skip)
        if self._lamps_to_ask:
            passage = Passage(_("Press a button beside it"), _("None? Press Menu."), self.lit_lamp)
            return _("Which lamp is lit?"), passage
        buttons, lamps = len(self._found.buttons), len(self._found.lamps)
        found = _("Buttons: {buttons}. Lamps: {lamps}.", buttons=buttons, lamps=lamps)
        faults = join(" ", self._faults)
        if SAVES in self._found.buttons.values():
            return _("Press A at station 1 to save"), Passage(_("Save this map?"), found, faults)
        return _("Press any button"), Passage(_("Nothing to save"), found, faults)

    def _answer(self, control: str | None, now: float) -> None:
        """`control` is None for a skip."""
        self._ends, self._hint = now + WAIT_SECONDS, ""
        if self._showing_card:
            self._showing_card = False
        elif self._buttons_to_ask:
            self._learn_button(control)
        elif self._lamps_to_ask:
            self._learn_lamp(control)
        else:
            # Only a test that someone saw through to the end may change the map.
            if control and self._found.buttons.get(control) == SAVES:
                self.services.button_map.learn(self._found)
                self.services.notices.remark(_("The map is saved."), now)
            self.stack.pop(now)

    def _learn_button(self, control: str | None) -> None:
        station, button = position = self._buttons_to_ask.pop(0)
        if control:
            if not control.startswith("station:"):
                self._found.buttons[control] = position
        elif button == "a":
            self._buttons_to_ask.clear()
        elif position == MENU:
            self._faults.append(_("No Menu button."))
        else:
            fault = _("No {button} at station {number}.", button=button.upper(), number=station)
            self._faults.append(fault)
        if not self._buttons_to_ask:
            pods = [device_of(name) for name in self._found.buttons if name.startswith("pod:")]
            pins = [lamp for lamp in self.services.button_map.lamps if not lamp.startswith("pod:")]
            self._lamps_to_ask = list(dict.fromkeys(pins + pods))

    def _learn_lamp(self, control: str | None) -> None:
        lamp, position = self._lamps_to_ask.pop(0), None
        if control:
            position = self._found.buttons.get(control) or self.services.button_map.find(control)
        if position and position.station:
            self._found.lamps[lamp] = position.station
        else:
            self._faults.append(_("Nobody saw the lamp on {lamp}.", lamp=lamp))
