"""A view as a round of pages, with one large fact on each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from companion.api import widgets
from companion.api.actions import Lamp
from companion.api.step import Moment
from companion.api.text import Text, _, join
from companion.engine.view import TableView
from companion.io.displays import plain_text
from companion.io.displays.oled import pictures
from companion.io.displays.oled.sheet import BODY, SMALL, Sheet

CLOCK_ROOM = 28
LARGE = (20, 16, 14, 13)
CARDS_IN_A_LIST = 4
SECONDS_A_WORD = 0.35
GLANCE_SECONDS = 1.5


class PanelPage(Struct, frozen=True):
    paint: Callable[[Sheet], None]
    seconds: float = 3


class Pager:
    """`main` is shown in full each time round, and then one page of `notes` and of `asides`."""

    def __init__(self, view: TableView, ruler: Sheet) -> None:
        self._view, self._ruler = view, ruler
        self._countdown = view.clock if view.clock and view.clock.left is not None else None
        self._legends = plain_text.legends(view.stations)
        focus, *others = view.widgets or (widgets.Passage(view.title),)
        self.notes: list[PanelPage] = []
        self.asides: list[PanelPage] = []
        self.main = list(
            self._moment(view.moment) if view.moment else self._worked_on(focus, others)
        )
        if not self.main and view.resting:
            self.main = list(self._poster(focus))
        elif not self.main:
            notes = [page for line in _notes_in(others) for page in self._text("", line)]
            if self._countdown and isinstance(focus, widgets.Cards) and focus.face_up:
                self.main, self.notes = list(self._in_turn(focus, notes[:1])), notes[1:]
            elif self._countdown:  # there may be no second time round
                self.main = list(self._in_turn(focus, notes))
            else:
                self.main, self.notes = list(self._in_turn(focus, [])), notes
            self.asides = list(self._asides(others))
        if view.notice:
            self.main[1:1] = self._text("", view.notice)

    def _moment(self, moment: Moment) -> Iterator[PanelPage]:
        """Its picture first. Then whatever can be pressed, from those who are waited on."""
        if isinstance(moment.widget, widgets.Cards):
            yield from self._widget(moment.widget)
            return
        last_line: Text = self._countdown.digits if self._countdown else ""
        if self._view.resting:
            last_line = _("Press any button.")
        picture = partial(pictures.moment, moment=moment, last_line=last_line)
        yield PanelPage(picture, GLANCE_SECONDS if self._legends else 3)
        yield from self._buttons()
        yield from self._text("", moment.caption, large=True)

    def _buttons(self) -> Iterator[PanelPage]:
        for legend in sorted(self._legends, key=_urgency, reverse=True):
            yield from self._text(legend.who, join("\n", legend.lines))

    def _worked_on(
        self, focus: widgets.Widget, others: list[widgets.Widget]
    ) -> Iterator[PanelPage]:
        """What someone is working with stays put, while the heading goes through the rest."""
        instruction = self._view.instruction
        match focus:
            case widgets.TestCard():
                yield PanelPage(partial(pictures.test_card, card=focus))
            case widgets.QrCode():
                buttons = [line for legend in self._legends for line in legend.lines]
                for text in (focus.caption, *buttons):
                    yield PanelPage(
                        partial(pictures.qr_code, content=focus.content, beside=text), 4
                    )
                yield from self._text(_("Or type this"), focus.spelt_out)
                for advice in (each.small for each in others if isinstance(each, widgets.Passage)):
                    yield from self._text("", advice)
            case widgets.Choices():
                yield from self._pinned(
                    pictures.choices, focus, instruction, focus.note, *_notes_in(others)
                )
            case widgets.WordEntry() if pictures.entry_fits(self._ruler, focus):
                texts = [focus.note] if focus.refused else [instruction, focus.note, *self._holds()]
                yield from self._pinned(pictures.word_entry, focus, *texts)
            case widgets.WordEntry():  # long suggestions, so each has a page
                yield from self._text(instruction, focus.note)
                for button, option in zip("ABC", focus.options, strict=False):
                    yield from self._text(_("{button} takes:", button=button), option)
                yield from self._text("", join("\n", self._holds()))
            case widgets.Gallery() if all(each.count is not None for each in focus.exhibits):
                buttons = [join(", ", legend.lines) for legend in self._legends]
                note = "" if focus.cursor is None else focus.exhibits[focus.cursor].note
                yield from self._pinned(pictures.gallery, focus, instruction, note, *buttons)

    def _holds(self) -> list[Text]:
        offers = [offer for legend in self._legends for offer in legend.stations[0].offers]
        return [plain_text.offer_line(offer) for offer in offers if offer.gesture == "hold"]

    def _poster(self, focus: widgets.Widget) -> Iterator[PanelPage]:
        instruction = self._view.instruction
        yield from self._text("", self._view.title, large=True)
        if isinstance(focus, widgets.Passage) and focus.headline != self._view.title:
            yield from self._text("", focus.headline, large=True)
        if isinstance(focus, widgets.Gallery):
            yield from self._pinned(pictures.gallery, widgets.Gallery(focus.exhibits), instruction)
        elif isinstance(focus, widgets.Figure) and focus.picture.one_bit():
            yield from self._pinned(pictures.figure, widgets.Figure(focus.picture), instruction)
        elif isinstance(focus, widgets.Roster) and focus.portraits:
            yield from self._pinned(pictures.faces, focus, instruction)
        else:
            yield from self._text("", instruction, large=True)

    def _in_turn(self, focus: widgets.Widget, notes: list[PanelPage]) -> Iterator[PanelPage]:
        instruction = self._view.instruction
        buttons = list(self._buttons())
        if isinstance(focus, widgets.Die):
            yield from self._pinned(pictures.die, focus, instruction, focus.meaning)
            yield from buttons + notes
        elif isinstance(focus, widgets.Passage):
            yield from self._text(instruction, focus.headline, large=True)
            yield from self._text("" if focus.headline else instruction, focus.body)
            yield from buttons + notes
            yield from self._text("", focus.small)
        else:
            asked, shown = list(self._instruction()), list(self._widget(focus))
            if not buttons:  # nothing to press, so it is a moment to look
                yield from shown + asked + notes
            elif isinstance(focus, widgets.Cards) and focus.face_up and _fit_a_list(focus):
                yield from asked + buttons[:1] + notes + shown + buttons[1:]
            else:
                yield from asked + buttons + notes + shown

    def _asides(self, others: Sequence[widgets.Widget]) -> Iterator[PanelPage]:
        for widget in others:
            if not isinstance(widget, widgets.Notes):
                yield from self._widget(widget)
        clock, played = self._view.clock, ""
        if clock and not self._countdown:
            played = self._ruler.say(join(" ", [clock.digits, clock.caption]))
        yield from self._text(played, self._view.title, large=True)

    def _instruction(self) -> Iterator[PanelPage]:
        instruction, clock = self._view.instruction, self._countdown
        if clock is None:
            yield from self._text("", instruction, large=True)
            return

        def paint(lines: Sequence[str], sheet: Sheet) -> None:
            pictures.countdown(sheet, clock)
            sheet.block("\n".join(lines), (BODY,), (0, 40, sheet.width, sheet.height))

        for lines in _batched(self._ruler.wrap(instruction, BODY), 2):
            yield PanelPage(partial(paint, lines), 4)

    def _widget(self, widget: widgets.Widget) -> Iterator[PanelPage]:
        match widget:
            case widgets.Board():
                heading = widget.picture.words() or self._view.title
                yield from self._pinned(pictures.board, widget, heading)
            case widgets.Figure() if widget.picture.one_bit():
                heading = widget.picture.words() or self._view.title
                yield from self._pinned(pictures.figure, widget, heading)
            case widgets.Cards():
                face_up = [card for card in widget.cards if card.name]
                for some in _batched(face_up, CARDS_IN_A_LIST if _fit_a_list(widget) else 1):
                    yield PanelPage(partial(pictures.cards, cards=some))
                yield from self._text("", widget.caption)
            case widgets.QrCode():
                paint = partial(pictures.qr_code, content=widget.content, beside=widget.caption)
                yield PanelPage(paint, seconds=6)
            case widgets.Roster(portraits=True):
                for member in widget.members:
                    yield PanelPage(partial(pictures.member, member=member))
            case widgets.WordList() | widgets.Roster():
                title, *lines = plain_text.lines(widget)
                yield from self._text(title, join("\n", lines))
            case _:
                yield from self._text("", join("\n", plain_text.lines(widget)))

    def _heading(self, sheet: Sheet, lines: Sequence[str]) -> None:
        for n, line in enumerate(lines):
            sheet.write(line, SMALL, n * SMALL)
        if self._countdown:
            sheet.write(self._countdown.digits, BODY, 0, align=1)

    def _headings(self, text: Text) -> list[Sequence[str]]:
        width = self._ruler.width - CLOCK_ROOM if self._countdown else self._ruler.width
        return _batched(self._ruler.wrap(text, SMALL, width), 2)

    def _pinned(
        self, picture: Callable[[Sheet, Any], None], widget: widgets.Widget, *texts: Text
    ) -> Iterator[PanelPage]:
        def paint(heading: Sequence[str], sheet: Sheet) -> None:
            self._heading(sheet, heading)
            picture(sheet, widget)

        for text in texts:
            for heading in self._headings(text):
                yield PanelPage(partial(paint, heading))

    def _text(self, heading: Text, text: Text, large: bool = False) -> Iterator[PanelPage]:
        if not text:
            return
        ruler, headings = self._ruler, self._headings(heading)
        if len(headings) > 1:
            yield from self._text("", heading)
        top_lines = headings[0] if len(headings) == 1 else ()
        top = BODY + 1 if self._countdown else 0
        if top_lines:
            top = SMALL * len(top_lines) + 3
        sizes = (*LARGE, BODY) if large else (BODY, SMALL)
        size, lines = ruler.fit(text, sizes, ruler.width, ruler.height - top)
        if len(lines) * size > ruler.height - top:
            size, lines = BODY, ruler.wrap(text, BODY)

        def paint(lines: Sequence[str], sheet: Sheet) -> None:
            self._heading(sheet, top_lines)
            if top_lines:
                sheet.draw.line((0, top - 2, sheet.width, top - 2), 1)
            start = top + (sheet.height - top - size * len(lines)) // 2
            for n, line in enumerate(lines):
                sheet.write(line, size, start + n * size, align=0.5 if large else 0)

        for some in _batched(lines, (ruler.height - top) // size):
            words = len(" ".join(some).split())
            yield PanelPage(partial(paint, some), max(3, round(SECONDS_A_WORD * words)))


def _urgency(legend: plain_text.Legend) -> tuple[bool, bool]:
    """Those who are waited on come first, and of them, any who have more than a hold."""
    is_waited_on = any(station.lamp is Lamp.TURN for station in legend.stations)
    return is_waited_on, any(offer.gesture != "hold" for offer in legend.stations[0].offers)


def _notes_in(shown: Sequence[widgets.Widget]) -> list[Text]:
    return [line for each in shown if isinstance(each, widgets.Notes) for line in each.lines]


def _fit_a_list(widget: widgets.Cards) -> bool:
    short = all(card.short_owner for card in widget.cards)
    return short and len(widget.cards) <= CARDS_IN_A_LIST


def _batched(items: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [items[n : n + size] for n in range(0, len(items), size)]
