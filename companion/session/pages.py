"""Modes that only show something: the rules for a step, and the last word before power-off."""

from msgspec.structs import replace

from companion.contracts.panels import Text
from companion.contracts.view import Act, Control, Station, View
from companion.session.lists import Listing
from companion.session.mode import Home, Mode, Venue

READING_SECONDS = 4


class Help(Mode):
    def __init__(self, menu: Listing, pages: tuple[str, ...]) -> None:
        super().__init__(menu.venue)
        self.play, self.patience = menu.play, menu.patience
        self._menu, self._pages, self._page = menu, pages, 0

    def view(self, now: float) -> View:
        page = Text(body=self._pages[self._page], small=f"{self._page + 1} of {len(self._pages)}")
        return replace(self._menu.frame, prompt="The rules for this step", panels=(page,))

    def stations(self, now: float) -> tuple[Station, ...]:
        return self.everyone(
            Control("a", "Previous", Act("turn", -1)),
            Control("b", "Close", Act("close")),
            Control("c", "Next", Act("turn", 1)),
        )

    def act(self, station: int, act: Act, now: float) -> Mode:
        self._page = (self._page + act.n) % len(self._pages)
        return self._menu if act.verb == "close" else self

    def menu_pressed(self, now: float) -> Mode:
        return self._menu


class Farewell(Mode):
    def __init__(self, venue: Venue, now: float) -> None:
        super().__init__(venue)
        self._off_at = now + (READING_SECONDS if venue.powers_down else 0)
        self._asked = False

    def view(self, now: float) -> View:
        safe = "It is safe to unplug 10 seconds after this screen goes dark."
        return View(
            "Table Companion", "Switching off", (Text("Goodbye", safe * self.venue.powers_down),)
        )

    def stations(self, now: float) -> tuple[Station, ...]:
        return ()

    def menu_pressed(self, now: float) -> Mode:
        return self

    def due(self, last_press: float) -> float:
        return self._off_at + 60 * self._asked

    def tick(self, now: float, last_press: float) -> Mode:
        fault = "The box did not switch off." if self._asked else self.venue.switch_off()
        self._asked = True
        return Home(self.venue, fault) if fault else self
