"""The guided test: a test card, then each button and each lamp. It saves the map that it learns."""

from math import ceil

from companion.contracts.panels import Panel, TestCard, Text
from companion.contracts.view import BUTTONS, MOST_STATIONS, Clock, Station, View
from companion.session.mode import Mode, Venue
from companion.session.wiring import MENU, Learned, Socket

WAIT_SECONDS = 20
SOCKETS: tuple[Socket, ...] = (
    MENU,
    *((n, b) for n in range(1, MOST_STATIONS + 1) for b in BUTTONS),
)


class Guided(Mode):
    """It hears raw controls, since the map that would name them is the thing on trial."""

    def __init__(self, venue: Venue, back: Mode, now: float) -> None:
        super().__init__(venue)
        self.play, self._back = back.play, back
        self._found = Learned()
        self._card = True
        self._sockets = list(SOCKETS)
        self._lamps: list[str] = []
        self._faults: list[str] = []
        self._hint = ""
        self._ends = now + WAIT_SECONDS

    @property
    def lit_lamp(self) -> str:
        return self._lamps[0] if self._lamps else ""

    @property
    def _saver(self) -> str | None:
        """Only a test that someone saw through to the end may change the map."""
        return next((name for name, at in self._found.buttons.items() if at == (1, "a")), None)

    def screen(self) -> str:
        return f"{super().screen()} {self._ends}"

    def view(self, now: float) -> View:
        panel: Panel
        if self._card:
            prompt, panel = "Press any button", TestCard("All four corners should show")
        elif self._sockets:
            station, button = self._sockets[0]
            prompt = (
                f"Press {button.upper()} at station {station}"
                if station
                else "Press the Menu button"
            )
            skip = (
                "No more stations? Press Menu."
                if station and button == "a"
                else "Wait, to skip it."
            )
            panel = Text(prompt, self._hint or skip)
        elif self._lamps:
            prompt = "Which lamp is lit?"
            panel = Text("Press a button beside it", "None? Press Menu.", self.lit_lamp)
        else:
            found = f"Buttons: {len(self._found.buttons)}. Lamps: {len(self._found.lamps)}."
            prompt = "Press A at station 1 to save" if self._saver else "Press any button"
            headline = "Save this map?" if self._saver else "Nothing to save"
            panel = Text(headline, found, " ".join(self._faults))
        left = ceil(self._ends - now - 1e-6)
        return View(
            "Testing the box", prompt, (panel,), Clock(left, "to skip", left / WAIT_SECONDS)
        )

    def stations(self, now: float) -> tuple[Station, ...]:
        return ()

    def changes_at(self, now: float) -> float:
        return now + ((self._ends - now - 1e-6) % 1) + 1e-6

    def due(self, last_press: float) -> float:
        return self._ends

    def tick(self, now: float, last_press: float) -> Mode:
        return self._answer(None, now)

    def heard(self, control: str, now: float) -> Mode:
        known = self._found.buttons.get(control)
        if known == MENU or (
            control in ("key:escape", "station:menu") and self._sockets[:1] != [MENU]
        ):
            return self._answer(None, now)
        if known and self._sockets:
            self._hint = f"That was {known[1].upper()} at station {known[0]}."
            return self
        return self._answer(control, now)

    def _answer(self, control: str | None, now: float) -> Mode:
        self._ends, self._hint = now + WAIT_SECONDS, ""
        if self._card:
            self._card = False
            return self
        if self._sockets:
            self._button(control)
        elif self._lamps:
            self._lamp(control)
        else:
            if control and control == self._saver:
                self.venue.wiring.learn(self._found)
                self._back.remark = "The map is saved."
            return self._back
        return self

    def _button(self, control: str | None) -> None:
        station, button = socket = self._sockets.pop(0)
        if control and not control.startswith("station:"):
            self._found.buttons[control] = socket
        elif control is None and button == "a":
            self._sockets.clear()
        elif control is None:
            self._faults.append(
                f"No {button.upper()} at station {station}." if station else "No Menu button."
            )
        if not self._sockets:
            pods = [
                name.rpartition(":")[0] for name in self._found.buttons if name.startswith("pod:")
            ]
            pins = [lamp for lamp in self.venue.wiring.lamps if not lamp.startswith("pod:")]
            self._lamps = list(dict.fromkeys(pins + pods))

    def _lamp(self, control: str | None) -> None:
        lamp = self._lamps.pop(0)
        socket = control and (self._found.buttons.get(control) or self.venue.wiring.socket(control))
        if socket and socket[0]:
            self._found.lamps[lamp] = socket[0]
        else:
            self._faults.append(f"Nobody saw the lamp on {lamp}.")
