"""A view as lines of characters, cut to fit the terminal."""

from collections.abc import Sequence
from itertools import zip_longest

from blessed import Terminal

from companion.contracts import panels as p
from companion.contracts.view import Lamp, Station, View
from companion.io import prose
from companion.io.pips import PIPS

_TYPE = (
    "█▀█ ▄█░ ▀▀█ ▀▀█ █░█ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄",
    "█░█ ░█░ █▀▀ ░▀█ ▀▀█ ▀▀█ █▀█ ░░█ █▀█ ▀▀█ ▄",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ░░▀ ▀▀▀ ▀▀▀ ░░▀ ▀▀▀ ▀▀▀ ░",
)
DIGITS = {digit: [row.split()[n] for row in _TYPE] for n, digit in enumerate("0123456789:")}
STANDING = ("   /\\   ", "  /__\\  ", "  |/\\|  ", "  |\\/|  ", " /____\\ ")
FALLEN = ("        ", "        ", " .  ' . ", "  |\\ /| ", "./____\\.")
LAMPS = {Lamp.OFF: "○", Lamp.TURN: "◉", Lamp.GOT_IT: "✓"}
ARROWS = {"left": "←", "down": "↓", "right": "→"}
CLOCK_WIDTH = 19


class Drawing:
    def __init__(self, term: Terminal, view: View, width: int, height: int, page: int) -> None:
        self._term, self._view, self._page = term, view, page
        self.paged = False  # something does not fit, and takes turns
        head = self._head(width)
        foot = self._stations(view.stations, width)
        if view.notice:
            foot = [term.reverse(line) for line in self._wrap(view.notice, width)] + foot
        rule = [term.bright_black("─" * width)]
        body = self._body(width, max(1, height - len(head) - len(foot) - 2))
        self.lines = (head + rule + body + rule + foot)[:height]

    def _wrap(self, text: str, width: int, indent: str = "") -> list[str]:
        return list(self._term.wrap(text, max(width, 4), subsequent_indent=indent))

    def _beside(self, left: Sequence[str], right: Sequence[str], width: int) -> list[str]:
        return [self._term.ljust(a, width) + b for a, b in zip_longest(left, right, fillvalue="")]

    def _head(self, width: int) -> list[str]:
        term, view, clock = self._term, self._view, self._view.clock
        room = width - CLOCK_WIDTH * bool(clock)
        left = [term.yellow(line) for line in self._wrap(view.title, room - 1)]
        left += ["", *(term.bold(line) for line in self._wrap(view.prompt, room - 1))]
        right = ["", "", "", f"{clock.digits} {clock.caption}" if clock else ""]
        if clock and clock.left is not None:
            paint = term.bright_red if clock.urgent else str
            figures = (" ".join(DIGITS[each][row] for each in clock.digits) for row in range(3))
            right[:3] = [paint(line.replace("░", " ")) for line in figures]
        return self._beside(left, right, room)

    def _body(self, width: int, height: int) -> list[str]:
        focus, *asides = self._view.panels or (p.Text(),)
        asides = [each for each in asides if prose.lines(each)]
        side = width * 9 // 20 if asides else 0
        left = self._fitted(self._panel(focus, width - side - 3 * bool(side), height), height)
        right = [line for panel in asides for line in (*self._panel(panel, side, height), "")][:-1]
        return self._beside(left, self._fitted(right, height), width - side)

    def _fitted(self, lines: list[str], height: int) -> list[str]:
        if len(lines) > height:
            lines = [line for line in lines if line]
        if len(lines) > height > 1:
            self.paged, room = True, height - 1
            pages = -(-len(lines) // room)
            at = self._page % pages
            lines = [*lines[at * room :][:room], self._term.bright_black(f"({at + 1}/{pages})")]
        return (lines + [""] * height)[:height]

    def _panel(self, panel: p.Panel, width: int, height: int) -> list[str]:
        term = self._term
        match panel:
            case p.Text():
                headline = [term.bold_yellow(line) for line in self._wrap(panel.headline, width)]
                return [
                    *headline,
                    "",
                    *self._wrap(panel.body, width),
                    "",
                    *self._wrap(panel.small, width),
                ]
            case p.Choices():
                note = self._wrap(panel.note, width)
                room = max(1, height - len(note) - 1)
                first = max(0, min(panel.cursor - room // 2, len(panel.items) - room))
                items = list(enumerate(panel.items))[first : first + room]
                return [
                    *(
                        term.reverse(f"> {item} ") if n == panel.cursor else f"  {item}"
                        for n, item in items
                    ),
                    "",
                    *note,
                ]
            case p.Slate():
                return self._slate(panel, width)
            case p.Cards():
                lines = [
                    line
                    for text in prose.lines(panel)[: len(panel.cards)]
                    for line in self._wrap(text, width, "    ")
                ]
                return [
                    *lines,
                    "",
                    *(term.yellow(line) for line in self._wrap(panel.caption, width)),
                ]
            case p.Tower():
                return self._tower(panel, width)
            case p.Skyline() if width >= 12 * len(panel.towers):
                return self._skyline(panel, width)
            case p.Die():
                pips = PIPS[panel.value] if panel.value else ()
                rows = [
                    "│ " + " ".join("●" if (x, y) in pips else " " for x in (-1, 0, 1)) + " │"
                    for y in (-1, 0, 1)
                ]
                words = [
                    "",
                    term.bold_yellow(panel.headline),
                    *self._wrap(panel.meaning, width - 11),
                ]
                return self._beside(["╭───────╮", *rows, "╰───────╯"], words, 11)
            case p.March():
                road = round(panel.progress * 12)
                return [
                    f"{panel.home} {'━' * road}►{'┄' * (12 - road)} {panel.enemy}",
                    *self._wrap(panel.caption, width),
                ]
            case p.Words() | p.Roster():
                title, *lines = prose.lines(panel)
                return [
                    term.yellow(title),
                    *(line for text in lines for line in self._wrap(text, width, "  ")),
                ]
        return [line for text in prose.lines(panel) for line in self._wrap(text, width)]

    def _slate(self, slate: p.Slate, width: int) -> list[str]:
        term = self._term
        options = [f"{letter}  {word}" for letter, word in zip("ABC", slate.options, strict=False)]
        if slate.cursor is not None:
            ring = (
                f"[{each}]" if n == slate.cursor else each for n, each in enumerate(slate.options)
            )
            options = self._wrap(" ".join(ring), width)
        note = [
            term.bright_red(line) if slate.refused else line
            for line in self._wrap(slate.note, width)
        ]
        return [*note, "", term.bold(f"> {slate.typed}_"), "", *options]

    def _tower(self, tower: p.Tower, width: int) -> list[str]:
        term, words = self._term, []
        for host, piece in zip(tower.hosts, "♟♞", strict=True):
            rank = piece * host.fighting + "+" * host.wounded + "x" * host.destroyed
            words += self._wrap(
                f"{term.bold(host.name)} {rank}{' shocked' * host.shocked}", width - 9
            )
            words += self._wrap(host.strength, width - 9)
        art = FALLEN if tower.fate in ("shattering", "fallen") else STANDING
        return [
            *self._wrap(prose.lines(tower)[0], width),
            *self._beside([term.cyan(line) for line in art], words, 9),
        ]

    def _skyline(self, skyline: p.Skyline, width: int) -> list[str]:
        term, cell, towers = self._term, width // len(skyline.towers), []
        for n, tower in enumerate(skyline.towers):
            art = FALLEN if tower.fate == "fallen" else STANDING
            mark = term.reverse(f"[ {tower.mark} ]") if n == skyline.cursor else tower.mark
            towers.append(
                [term.center(line, cell) for line in (*map(term.cyan, art), tower.name, mark)]
            )
        return [
            *("".join(row) for row in zip(*towers, strict=True)),
            "",
            term.center(skyline.caption, width),
        ]

    def _stations(self, stations: Sequence[Station], width: int) -> list[str]:
        term, lines = self._term, []
        for _, group in prose.legends(stations):
            who = "  ".join(_badge(each, named=len(group) <= 2) for each in group)
            labels = "   ".join(
                line.replace(" ", "\u00a0") for line in prose.control_lines(group[0].controls)
            )
            lines += self._wrap(f"{term.yellow(who)}   {labels}", width, "    ")
        hold = "Shift+arrow" if self._view.typing else "Shift+key"
        return [
            *lines,
            term.bright_black(f"Keys are [ABC]. Hold: {hold}. Menu: Esc. Quit: Ctrl-C."[:width]),
        ]


def _badge(station: Station, named: bool) -> str:
    keys = "".join(ARROWS.get(key, key) for key in station.keys)
    name = [station.name] if named and station.name else []
    return "\u00a0".join([LAMPS[station.lamp], str(station.number), *name, f"[{keys}]"])
