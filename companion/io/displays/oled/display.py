"""The OLED as a display: it times the turns, and looks after the pixels against burn-in."""

from collections.abc import Sequence
from math import inf

from PIL import Image

from companion.engine.view import TableView
from companion.io.devices import Display
from companion.io.displays.oled.driver import Brightness
from companion.io.displays.oled.page import Page, Turn
from companion.io.displays.oled.panel import OledPanel
from companion.io.displays.oled.sheet import Sheet

DIM_AFTER, OFF_AFTER = 3 * 60, 30 * 60  # on one screen; only the idle show ever goes off
SHIFT_SECONDS = 60
SHIFTS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Round:
    """Which of its turns one place on the page is at."""

    def __init__(self) -> None:
        self.number, self.turns_at = 0, inf
        self._showing: object = self

    def follow(self, showing: object, turns: Sequence[Turn], now: float) -> None:
        showing = showing, len(turns) > 1  # new buttons may leave the same words less room
        if showing != self._showing:
            self._showing, self.number = showing, 0
        elif now >= self.turns_at:
            self.number += 1
        else:
            return
        self.turns_at = now + turns[self.number % len(turns)].seconds if len(turns) > 1 else inf


class Oled(Display):
    def __init__(self, panel: OledPanel, own_font: str = "") -> None:
        self._panel, self._own_font = panel, own_font
        self._view = TableView("", "")
        self._page: Page | None = None
        self._said, self._buttons = Round(), Round()
        self._draw_at, self._since = inf, -inf
        self._new_screen = False

    def blank_sheet(self) -> Sheet:
        width, height = self._panel.size
        size = (width - 1, height - 1)  # a pixel spare, to shift into
        return Sheet(size, self._own_font, self._view.language)

    def show(self, view: TableView) -> None:
        self._new_screen |= view.screen != self._view.screen
        self._view, self._draw_at = view, -inf
        self._page = Page(view, self.blank_sheet())

    def tend(self, now: float) -> float:
        if self._page and now >= self._draw_at:
            self._draw(self._page, now)
        return self._draw_at

    def is_working(self) -> bool:
        return self._panel.is_working()

    def settle(self) -> None:
        self._panel.settle()

    def close(self) -> None:
        self._panel.close()

    def _draw(self, page: Page, now: float) -> None:
        if self._new_screen:
            self._since, self._new_screen = now, False
        self._said.follow(page.what_is_said, page.said, now)
        self._buttons.follow(page.what_is_offered, page.buttons, now)
        shifts_at = now + SHIFT_SECONDS  # if no other frame has come by then
        dims_at = self._since + DIM_AFTER if now < self._since + DIM_AFTER else inf
        self._draw_at = min(self._said.turns_at, self._buttons.turns_at, shifts_at, dims_at)
        page.paint(sheet := self.blank_sheet(), self._said.number, self._buttons.number)
        frame = Image.new("1", self._panel.size)
        frame.paste(sheet.image, SHIFTS[int(now / SHIFT_SECONDS) % len(SHIFTS)])
        self._panel.put(frame, self._brightness(now))

    def _brightness(self, now: float) -> Brightness:
        if now >= self._since + OFF_AFTER and self._view.resting:
            return "off"
        return "dim" if now >= self._since + DIM_AFTER else "full"
