"""A view as lines of characters, cut to fit the terminal."""

from collections.abc import Sequence
from math import ceil

from blessed import Terminal

from companion.api.actions import Lamp
from companion.api.text import _
from companion.api.widgets import Figure, Notes, Passage, Widget, WordList
from companion.engine.view import Clock, Station, TableView
from companion.io.displays import plain_text
from companion.io.displays.terminal.widgets import Typesetter

_TYPE = (
    "█▀█ ▄█░ ▀▀█ ▀▀█ █░█ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄",
    "█░█ ░█░ █▀▀ ░▀█ ▀▀█ ▀▀█ █▀█ ░░█ █▀█ ▀▀█ ▄",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ░░▀ ▀▀▀ ▀▀▀ ░░▀ ▀▀▀ ▀▀▀ ░",
)
DIGITS = {digit: [row.split()[n] for row in _TYPE] for n, digit in enumerate("0123456789:")}
LAMPS = {Lamp.OFF: "○", Lamp.TURN: "◉", Lamp.GOT_IT: "✓"}
ARROWS = {"left": "←", "down": "↓", "right": "→"}
CLOCK_WIDTH = 19
GUTTER = 3
NO_BREAK = "\u00a0"


class Drawing:
    def __init__(self, term: Terminal, view: TableView, width: int, height: int, page: int) -> None:
        self._term, self._view, self._page = term, view, page
        self._say, self._type = view.language.say_plainly, Typesetter(term, view.language)
        self._widgets = plain_text.on_show(view)
        self.paged = False  # something does not fit, and takes turns
        head = self._head(width)
        foot = self._stations(view.stations, width)
        if view.notice:
            foot = self._type.wrap(view.notice, width, style=term.reverse) + foot
        rule = [term.bright_black("─" * width)]
        room = max(1, height - len(head) - len(foot) - 2)
        notes = self._notes(width, max(2, room // 3)) if room > 4 else []
        body = self._body(width, room - len(notes)) + notes
        self.lines = (head + rule + body + rule + foot)[:height]

    def _head(self, width: int) -> list[str]:
        term, view, wrap = self._term, self._view, self._type.wrap
        room = width - CLOCK_WIDTH if view.clock else width
        left = wrap(view.title, room - 1, style=term.yellow)
        left += ["", *wrap(view.instruction, room - 1, style=term.bold)]
        return self._type.beside(left, self._clock(view.clock) if view.clock else [""] * 4, room)

    def _clock(self, clock: Clock) -> list[str]:
        digits, large = self._say(clock.digits), ["", "", ""]
        if clock.left is not None:
            paint = self._term.bright_red if clock.urgent else str
            rows = (" ".join(DIGITS[each][row] for each in digits) for row in range(3))
            large = [paint(row.replace("░", " ")) for row in rows]
        return [*large, f"{digits} {self._say(clock.caption)}"]

    def _notes(self, width: int, most: int) -> list[str]:
        """If they must take turns, none is split between two."""
        notes = [each for each in self._widgets if isinstance(each, Notes)]
        pages: list[list[str]] = [[]]
        for note in (line for each in notes for line in each.lines):
            lines = self._type.wrap(note, width, "  ", self._term.cyan)[:most]
            if len(pages[-1]) + len(lines) > most:
                pages.append([])
            pages[-1] += lines
        self.paged |= len(pages) > 1
        tallest = max(map(len, pages))
        return (pages[self._page % len(pages)] + [""] * tallest)[:tallest]

    def _body(self, width: int, height: int) -> list[str]:
        focus, *others = self._widgets or (Passage(),)
        asides = [each for each in others if _has_something_to_show(each)]
        if not asides:
            return self._fitted(self._type.widget(focus, width, height), height)
        side = width * 9 // 20
        left = self._type.widget(focus, width - side - GUTTER, height)
        # A list of words is worked from, so it keeps its place while the rest take turns.
        pinned: list[str] = []
        rest: list[str] = []
        for widget in asides:
            lines = self._type.widget(widget, side, height)
            if isinstance(widget, WordList) and len(pinned) + len(lines) <= height - 3:
                pinned += lines
            elif isinstance(widget, Figure) and len(left) + len(lines) <= height:
                left += [""] * (height - len(left) - len(lines)) + lines
            else:
                rest += ["", *lines] if rest or pinned else lines
        right = pinned + self._fitted(rest, height - len(pinned))
        return self._type.beside(self._fitted(left, height), right, width - side)

    def _fitted(self, lines: list[str], height: int) -> list[str]:
        if len(lines) > height:
            lines = [line for line in lines if line]
        if len(lines) > height > 1:
            self.paged, room = True, height - 1
            pages = ceil(len(lines) / room)
            page = self._page % pages
            lines = [*lines[page * room :][:room], self._term.bright_black(f"({page + 1}/{pages})")]
        return (lines + [""] * height)[:height]

    def _stations(self, stations: Sequence[Station], width: int) -> list[str]:
        term, lines = self._term, []
        for legend in plain_text.legends(stations):
            named = len(legend.stations) <= 2
            who = "  ".join(self._badge(each, named) for each in legend.stations)
            labels = "   ".join(self._say(line).replace(" ", NO_BREAK) for line in legend.lines)
            lines += self._type.wrap(f"{term.yellow(who)}   {labels}", width, "    ")
        hold = _("Shift+arrow") if self._view.typing else _("Shift+key")
        keys = _("[Keys] stand for A, B, C. Hold: {hold}. Menu: Esc. Quit: Ctrl-C.", hold=hold)
        return [*lines, term.bright_black(self._say(keys)[:width])]

    def _badge(self, station: Station, named: bool) -> str:
        parts = [LAMPS[station.lamp], str(station.number)]
        if named and station.name:
            parts.append(self._say(station.name))
        keys = "".join(ARROWS.get(key, key) for key in station.keys)
        return NO_BREAK.join([*parts, f"[{keys}]"] if keys else parts)


def _has_something_to_show(widget: Widget) -> bool:
    if isinstance(widget, Figure) and widget.picture.sketch():
        return True
    return bool(plain_text.lines(widget)) and not isinstance(widget, Notes)
