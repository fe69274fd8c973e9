"""The OLED as a display: it turns the pages, and looks after the pixels against burn-in."""

from math import inf

from PIL import Image

from companion.api.widgets import Cards
from companion.engine.view import TableView
from companion.io.devices import Display
from companion.io.displays.oled.driver import Brightness
from companion.io.displays.oled.pages import Pager, PanelPage
from companion.io.displays.oled.panel import OledPanel
from companion.io.displays.oled.sheet import Sheet

DIM_AFTER, OFF_AFTER = 3 * 60, 30 * 60  # on one screen; only the idle show ever goes off
NEWS_PAGES = 2  # at the start of a round: the instruction, and what matters most
SHIFT_SECONDS = 60
SHIFTS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Oled(Display):
    def __init__(self, panel: OledPanel, own_font: str = "") -> None:
        self._panel, self._own_font = panel, own_font
        self._view = TableView("", "")
        self._pager: Pager | None = None
        self._page = self._round = self._goes_on_from = 0
        self._turn_at = self._since = -inf
        self._restart = self._new_screen = self._stale = False

    def blank_sheet(self) -> Sheet:
        width, height = self._panel.size
        size = (width - 1, height - 1)  # a pixel spare, to shift into
        return Sheet(size, self._own_font, self._view.language)

    def show(self, view: TableView) -> None:
        before, self._view, self._stale = self._view, view, True
        self._new_screen |= view.screen != before.screen
        self._restart |= _news(view) != _news(before)
        self._pager = Pager(view, self.blank_sheet())

    def tend(self, now: float) -> float:
        if self._pager and (self._stale or now >= self._turn_at):
            self._draw(self._pager, now)
        return min(self._turn_at if self._pager else inf, self._panel.tend(now))

    def settle(self) -> None:
        self._panel.settle()

    def close(self) -> None:
        self._panel.close()

    def _pages(self, pager: Pager) -> list[PanelPage]:
        extras = [pages[self._round % len(pages)] for pages in (pager.notes, pager.asides) if pages]
        return pager.main + extras

    def _draw(self, pager: Pager, now: float) -> None:
        turning = self._restart or now >= self._turn_at
        if self._restart:
            # News about cards only interrupts the round, or its last pages might never come.
            self._goes_on_from = max(self._goes_on_from, self._page)
            if self._new_screen or not _shows_cards(self._view):
                self._goes_on_from = 0
            self._page = 0
        elif turning:
            self._page += 1
            if self._page == NEWS_PAGES:
                self._page, self._goes_on_from = max(NEWS_PAGES, self._goes_on_from), 0
        if self._page >= len(self._pages(pager)):
            self._page, self._round = 0, self._round + 1
        if self._new_screen:
            self._since = now
        self._restart = self._new_screen = self._stale = False
        page, sheet = self._pages(pager)[self._page], self.blank_sheet()
        if turning:
            self._turn_at = now + page.seconds
        page.paint(sheet)
        frame = Image.new("1", self._panel.size)
        frame.paste(sheet.image, SHIFTS[int(now / SHIFT_SECONDS) % len(SHIFTS)])
        self._panel.put(frame, self._brightness(now - self._since))

    def _brightness(self, still: float) -> Brightness:
        if still >= OFF_AFTER and self._view.resting:
            return "off"
        return "dim" if still >= DIM_AFTER else "full"


def _shows_cards(view: TableView) -> bool:
    return any(isinstance(widget, Cards) for widget in view.widgets)


def _news(view: TableView) -> object:
    """What sends the pages back to the first. Another player's pick does not."""
    focus = view.widgets[0] if view.widgets else None
    urgent = bool(view.clock and view.clock.urgent)
    return (
        view.screen,
        view.moment and view.moment.headline,
        view.instruction,
        urgent,
        focus.caption if isinstance(focus, Cards) else focus,
    )
