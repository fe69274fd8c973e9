"""Each kind of widget as lines of characters."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from blessed import Terminal

from companion.api import widgets
from companion.api.art import Picture
from companion.api.text import Language, Text, join
from companion.io.displays import plain_text
from companion.io.displays.marks import PIPS, modules

DIE_WIDTH = 11
EXHIBIT_WIDTH = 12
HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class Typesetter:
    def __init__(self, term: Terminal, language: Language) -> None:
        self._term, self._say = term, language.say_plainly

    def wrap(
        self, text: Text, width: int, indent: str = "", style: Callable[[str], str] = str
    ) -> list[str]:
        lines = self._term.wrap(self._say(text), max(width, 4), subsequent_indent=indent)
        return [style(line) for line in lines]

    def beside(self, left: Sequence[str], right: Sequence[str], width: int) -> list[str]:
        return [self._term.ljust(a, width) + b for a, b in zip_longest(left, right, fillvalue="")]

    def widget(self, widget: widgets.Widget, width: int, height: int) -> list[str]:
        term = self._term
        match widget:
            case widgets.Passage():
                headline = self.wrap(widget.headline, width, style=term.bold_yellow)
                body, small = self.wrap(widget.body, width), self.wrap(widget.small, width)
                parts = [part for part in (headline, body, small) if part]
                return [line for part in parts for line in ("", *part)][1:]
            case widgets.Choices():
                return self._choices(widget, width, height)
            case widgets.WordEntry():
                return self._word_entry(widget, width)
            case widgets.Cards():
                cards = self._paragraphs(map(plain_text.card_line, widget.cards), width, "    ")
                return [*cards, "", *self.wrap(widget.caption, width, style=term.yellow)]
            case widgets.Board():
                return self._board(widget, width)
            case widgets.Gallery() if self._has_room(widget, width):
                return self._gallery(widget, width)
            case widgets.Figure():
                words = self._paragraphs(plain_text.lines(widget), width)
                return self._sketch(widget.picture) + words
            case widgets.Die():
                return self._die(widget, width)
            case widgets.DiceRow() if DIE_WIDTH * len(widget.dice) <= width:
                faces = ["  ".join(row) for row in zip(*map(_face, widget.dice), strict=True)]
                return faces + self.widget(widget.words, width, height)
            case widgets.QrCode():
                return self._qr_code(widget, width, height)
            case widgets.WordList() | widgets.Roster():
                lines = [line for line in plain_text.lines(widget) if line != widget.title]
                title = self.wrap(widget.title, width, style=term.yellow)
                return [*title, *self._paragraphs(lines, width, "  ")]
        return self._paragraphs(plain_text.lines(widget), width)

    def _paragraphs(self, texts: Iterable[Text], width: int, indent: str = "") -> list[str]:
        return [line for text in texts for line in self.wrap(text, width, indent)]

    def _sketch(self, picture: Picture) -> list[str]:
        return [self._term.cyan(self._say(line)) for line in picture.sketch()]

    def _choices(self, choices: widgets.Choices, width: int, height: int) -> list[str]:
        note = self.wrap(choices.note, width)
        room = max(1, height - len(note) - 1)
        first = max(0, min(choices.cursor - room // 2, len(choices.items) - room))
        lines = []
        for n, item in enumerate(choices.items[first : first + room], first):
            label = self._say(item)
            lines.append(self._term.reverse(f"> {label} ") if n == choices.cursor else f"  {label}")
        return [*lines, "", *note]

    def _word_entry(self, entry: widgets.WordEntry, width: int) -> list[str]:
        term, options = self._term, [self._say(option) for option in entry.options]
        lettered = [f"{letter}  {word}" for letter, word in zip("ABC", options, strict=False)]
        options = self._paragraphs(lettered, width, "   ")
        note = self.wrap(entry.note, width, style=term.bright_red if entry.refused else str)
        return [*note, "", *self.wrap(f"> {entry.typed}_", width, style=term.bold), "", *options]

    def _board(self, board: widgets.Board, width: int) -> list[str]:
        sketch, words = self._sketch(board.picture), []
        indent = 1 + max(map(self._term.length, sketch), default=0)
        for side in board.sides:
            strength = [side.sketch] if side.sketch else [str(side.count), side.unit]
            name = self._term.bold(self._say(side.name))
            words += self.wrap(join(" ", [name, *strength, side.status]), width - indent)
            detail = (
                side.detail
                if side.strength is None
                else join(" ", [side.detail, f"({side.strength})"])
            )
            words += self.wrap(detail, width - indent)
        return [*self.wrap(board.picture.words(), width), *self.beside(sketch, words, indent)]

    def _has_room(self, gallery: widgets.Gallery, width: int) -> bool:
        names = [each.name for each in gallery.exhibits]
        marks = [plain_text.mark_of(each) for each in gallery.exhibits]
        longest = max(self._term.length(self._say(text)) for text in names + marks)
        return width // len(gallery.exhibits) >= max(EXHIBIT_WIDTH, longest)

    def _gallery(self, gallery: widgets.Gallery, width: int) -> list[str]:
        term, cell, columns = self._term, width // len(gallery.exhibits), []
        sketches = [self._sketch(exhibit.picture) for exhibit in gallery.exhibits]
        tallest = max(map(len, sketches))
        for n, (exhibit, sketch) in enumerate(zip(gallery.exhibits, sketches, strict=True)):
            mark = self._say(plain_text.mark_of(exhibit))
            if n == gallery.cursor:
                mark = term.reverse(f"[ {mark} ]")
            lines = [*[""] * (tallest - len(sketch)), *sketch, self._say(exhibit.name), mark]
            if exhibit.count is not None:
                lines += self.wrap(exhibit.note, cell - 1)
            columns.append([term.center(line, cell) for line in lines])
        rows = ["".join(row) for row in zip_longest(*columns, fillvalue=" " * cell)]
        return [*rows, "", term.center(self._say(gallery.caption), width)]

    def _qr_code(self, code: widgets.QrCode, width: int, height: int) -> list[str]:
        """Two modules to a character. A small terminal gets only the words."""
        rows = modules(code.content, border=1)
        if len(rows) > min(width, 2 * height) or not code.spelt_out:
            return self._paragraphs([code.caption, code.spelt_out or code.content], width)
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=(False,) * len(rows))
        lines = ("".join(HALF_BLOCKS[each] for each in zip(*pair, strict=True)) for pair in pairs)
        return [self._term.black_on_bright_white(line) for line in lines]

    def _die(self, die: widgets.Die, width: int) -> list[str]:
        headline = self.wrap(die.headline, width - DIE_WIDTH, style=self._term.bold_yellow)
        words = ["", *headline, *self.wrap(die.meaning, width - DIE_WIDTH)]
        return self.beside(_face(die), words, DIE_WIDTH)


def _face(die: widgets.Die) -> list[str]:
    if die.has_pips:
        pips = PIPS[die.value] if die.value else ()
        rows = [" ".join("●" if (x, y) in pips else " " for x in (-1, 0, 1)) for y in (-1, 0, 1)]
    else:
        rows = ["", "" if die.value is None else str(die.value), ""]
    kind = "" if die.sides == 6 else f"d{die.sides}"
    return ["╭───────╮", *(f"│{row:^7}│" for row in rows), f"╰{kind:─^7}╯"]
