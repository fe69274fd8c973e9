"""One composed page for a view: how things stand, what is said, and what can be pressed.

Each has a place of its own. Only where a place is too small do its contents take turns.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from companion.api import widgets
from companion.api.art import Picture
from companion.api.text import Text, _, join
from companion.engine.view import TableView
from companion.io.displays import plain_text
from companion.io.displays.oled import band, pictures
from companion.io.displays.oled.buttons import (
    Row,
    button_rows,
    draw_rows,
    in_groups,
    is_too_long,
    spare_beside,
)
from companion.io.displays.oled.sheet import BODY, LIT, SMALL, Box, Sheet

ROW = SMALL
WIDE, BUTTONS_WIDTH = 200, 118  # a wide panel has its buttons in a column of their own
BUTTONS_SEEN_SECONDS = 3.6  # all of them, however many turns they need
SECONDS_A_WORD, LEAST_SECONDS = 0.35, 2.5
PAGE_NUMBER = len("10 of 10")  # small print as short as this is not worth a turn
LEAST_DIE = 15  # pixels; any smaller are only listed
SIZES = (20, 16, 14, 13, 12, BODY, SMALL)
# Translators: on the OLED, while the rest of a speech is still to come.
NOT_OVER = _("more follows")


class Turn(NamedTuple):
    paint: Callable[[Sheet], None]
    seconds: float = LEAST_SECONDS


class Page:
    def __init__(self, view: TableView, ruler: Sheet) -> None:
        self.view, self._ruler = view, ruler
        self._fixed: list[Callable[[Sheet], None]] = []
        self.said: list[Turn] = []
        self.buttons: list[Turn] = []
        self.what_is_said: object = None  # its turns start again when this changes
        self.what_is_offered: object = None
        self._said_box: Box = (0, 0, ruler.width, ruler.height)
        self._spare = 0  # beside the button that turns a page, to say that this one is not over
        subject = view.moment.widget if view.moment else next(iter(view.widgets), None)
        if whole := self._whole_page(subject):
            self.said, self.what_is_said = whole, subject
        else:
            self._compose(subject)
            self.said[1:1] = [Turn(partial(_alone, code=each), 4) for each in _codes(view)]

    def paint(self, sheet: Sheet, said: int, buttons: int) -> None:
        for paint in self._fixed:
            paint(sheet)
        for turns, number in ((self.buttons, buttons), (self.said, said)):
            if turns:
                turns[number % len(turns)].paint(sheet)
        if self._spare > sheet.measure(NOT_OVER, SMALL) and said + 1 < len(self.said):
            sheet.write(NOT_OVER, SMALL, sheet.height - ROW, align=1)
        if len(self.said) > 1 and not self.view.resting:
            pictures.pips(sheet, said % len(self.said), len(self.said), self._said_box)

    def _whole_page(self, subject: widgets.Widget | None) -> list[Turn]:
        """For a pattern that needs every pixel."""
        view = self.view
        code = next(iter(_codes(view)), None)
        if isinstance(subject, widgets.TestCard):
            return [Turn(partial(pictures.test_card, card=subject))]
        if code and code is subject:
            lines = [line for each in plain_text.legends(view.stations) for line in each.lines]
            beside = partial(pictures.qr_code, content=code.content)
            whole = (0, 0, self._ruler.width, self._ruler.height)
            advice = [each.small for each in view.widgets if isinstance(each, widgets.Passage)]
            codes = [Turn(partial(beside, beside=text), 4) for text in (code.caption, *lines)]
            return codes + self._turns([code.spelt_out, *advice], whole)
        if view.moment and isinstance(subject, widgets.Cards) and not band.countdown_of(view):
            return [Turn(partial(pictures.cards, cards=some)) for some in _fours(subject.cards)]
        return []

    def _compose(self, subject: widgets.Widget | None) -> None:
        view, ruler = self.view, self._ruler
        right, bottom = ruler.width, ruler.height
        is_wide = right >= WIDE and not view.resting
        if is_wide:
            right -= BUTTONS_WIDTH + 4
        top = band.height_of(view)
        self._fixed.append(partial(band.draw, view=view, width=right))
        rows = button_rows(view, ruler, BUTTONS_WIDTH if is_wide else right, packed=not is_wide)
        self.what_is_offered = rows
        if is_wide:
            self._fixed.append(
                lambda sheet: sheet.draw.line((right + 1, 0, right + 1, bottom), LIT)
            )
            self._place_buttons(rows, bottom // ROW, right + 4, bottom, centred=True)
        else:
            room = (bottom - top) // ROW
            shown = len(rows) if len(rows) < room else min(room - 1, ceil(len(rows) / 2))
            self._place_buttons(rows, shown, 0, bottom)
            bottom -= ROW * shown
        self._said_box = box = self._place_subject(subject, (0, top, right, bottom))
        self.what_is_said = texts = list(dict.fromkeys(filter(None, self._texts(subject, right))))
        self.said = self._turns(texts, box)
        turns_page = any(offer.turns_page for each in view.stations for offer in each.offers)
        if turns_page and isinstance(subject, widgets.Passage) and len(rows) == 1 and not is_wide:
            self._spare = spare_beside(rows[0], ruler)

    def _place_buttons(
        self, rows: list[Row], at_once: int, left: int, bottom: int, centred: bool = False
    ) -> None:
        groups = in_groups(rows, at_once)
        for group in groups:
            top = (bottom - ROW * len(group)) // 2 if centred else bottom - ROW * at_once
            paint = partial(draw_rows, rows=group, left=left, top=top)
            self.buttons.append(Turn(paint, BUTTONS_SEEN_SECONDS / len(groups)))

    def _place_subject(self, subject: widgets.Widget | None, box: Box) -> Box:
        """Draws whatever must stay put, and returns the room that is left for words."""
        left, top, right, bottom = box
        view, height = self.view, bottom - top
        words = next((each for each in view.widgets if isinstance(each, widgets.WordList)), None)
        match subject:
            case widgets.Die():
                side = min(height - 2, pictures.DIE_SIDE)
                place = (left, top + (height - side) // 2, side)
                self._fixed.append(partial(pictures.die, die=subject, place=place))
                return left + side + 3, top, right, bottom
            case widgets.DiceRow():
                count = len(subject.dice)
                side = min(height - ROW - 4, (right - left) // count - 2)
                start = (left + right - count * (side + 2)) // 2 + 1
                for n, each in enumerate(subject.dice if side >= LEAST_DIE else ()):
                    place = (start + n * (side + 2), top + 1, side)
                    self._fixed.append(partial(pictures.die, die=each, place=place))
                return left, top + (side + 3 if side >= LEAST_DIE else 0), right, bottom
            case widgets.Choices():
                bar = (left, top, right, top + min(height, 2 * ROW + 1))
                self._fixed.append(partial(pictures.choice, choices=subject, box=bar))
                return left, bar[3], right, bottom
            case widgets.WordEntry() if subject.typed and not subject.refused:
                self._fixed.append(partial(pictures.typed, text=subject.typed, box=box))
                return left, bottom, right, bottom
        if picture := self._picture(subject):
            width, tall = pictures.size_of(picture)
            if tall <= height and 0 < width <= (right - left) // 2:
                self._fixed.append(partial(pictures.beside, picture=picture, box=box))
                return left + width + 2, top, right, bottom
        is_spelling = isinstance(subject, widgets.WordEntry) and subject.is_spelling
        if words and not view.moment and not is_spelling and height >= 3 * ROW:
            self._fixed.append(
                partial(pictures.newest, words=words, box=(left, top, right, top + ROW))
            )
            return left, top + ROW, right, bottom
        return box

    def _picture(self, subject: widgets.Widget | None) -> Picture | None:
        if self.view.moment:
            return self.view.moment.picture
        match subject:
            case widgets.Figure():
                return subject.picture
            case widgets.Gallery() if self.view.resting:
                return subject.exhibits[0].picture
            case widgets.Roster() if self.view.resting:
                return subject.members[0].picture
        return None

    def _texts(self, subject: widgets.Widget | None, width: int) -> list[Text]:
        view = self.view
        if view.resting:
            headline = subject.headline if isinstance(subject, widgets.Passage) else ""
            shown = [view.title, headline if headline != view.title else "", view.instruction]
            return [*shown, view.notice]
        if view.moment:
            return [view.moment.headline, view.moment.caption]
        notes = plain_text.notes_for_now(view)
        lines = self._lines_of(subject, width) if subject else []
        if isinstance(subject, widgets.QrCode):  # which is too large to show
            return [subject.spelt_out]
        if isinstance(subject, widgets.WordEntry) and subject.refused:
            return [subject.note]
        if isinstance(subject, widgets.Choices):
            heading = "" if band.heading_of(view, self._ruler, width) else view.instruction
            return [view.notice, heading, *(plain_text.asides(view) or lines), *notes]
        return [view.instruction, *lines, view.notice, *notes, *self._reminders(subject)]

    def _reminders(self, subject: widgets.Widget | None) -> list[Text]:
        """What a larger screen has beside the subject."""
        view = self.view
        galleries = [e for e in view.widgets if isinstance(e, widgets.Gallery) and e is not subject]
        if not isinstance(subject, widgets.Board):
            return [each.caption for each in galleries]
        pictured = [exhibit.picture.words() for each in galleries for exhibit in each.exhibits]
        return [*pictured, view.title] if pictured else []

    def _lines_of(self, subject: widgets.Widget, width: int) -> list[Text]:
        match subject:
            case widgets.Choices():
                return [subject.note]
            case widgets.WordEntry():
                is_long = is_too_long(subject, self._ruler, width)
                lettered = zip("ABC", subject.options if is_long else (), strict=False)
                return [*(join(": ", each) for each in lettered), subject.note]
            case widgets.Die():
                return [subject.headline, subject.meaning]
            case widgets.DiceRow() if self._said_box[1] > band.height_of(self.view):
                return [subject.words.headline, subject.words.body]
            case widgets.Passage():
                return [
                    subject.headline,
                    subject.body,
                    subject.small if len(str(subject.small)) > PAGE_NUMBER else "",
                ]
            case widgets.Gallery() if band.counts_in(self.view):
                note = "" if subject.cursor is None else subject.exhibits[subject.cursor].note
                return [subject.caption, note]
            case widgets.Board():
                return [plain_text.balance_of(subject)]
            case widgets.Notes():
                return []
            case widgets.Roster() if any(
                isinstance(e, widgets.WordList) for e in self.view.widgets
            ):
                return []
        return plain_text.lines(subject)

    def _turns(self, texts: Sequence[Text], box: Box) -> list[Turn]:
        """As many whole texts to a turn as fit. A longer one is shared evenly among turns."""
        ruler, (left, top, right, bottom) = self._ruler, box
        room = (bottom - top) // ROW
        groups: list[list[str]] = []
        for text in ruler.say(join("\n", texts)).splitlines() if room > 0 else ():
            parts = ruler.share_out(text, SMALL, right - left, room) if text else []
            is_whole = len(parts) == 1
            if is_whole and groups and self._rows([*groups[-1], text], right - left) <= room:
                groups[-1].append(text)
            else:
                groups += [[part] for part in parts]
        return [
            Turn(
                partial(_write, texts=group, box=box),
                max(LEAST_SECONDS, SECONDS_A_WORD * len(" ".join(group).split())),
            )
            for group in groups
        ]

    def _rows(self, texts: Sequence[str], width: int) -> int:
        return len(self._ruler.wrap("\n".join(texts), SMALL, width))


def _codes(view: TableView) -> list[widgets.QrCode]:
    codes = (each for each in view.widgets if isinstance(each, widgets.QrCode))
    return [each for each in codes if len(each.content) <= pictures.MOST_IN_A_CODE]


def _alone(sheet: Sheet, code: widgets.QrCode) -> None:
    """It needs every pixel, so it covers the rest of the page for its turn."""
    sheet.clear()
    pictures.qr_code(sheet, content=code.content, beside=code.caption)


def _write(sheet: Sheet, texts: Sequence[str], box: Box) -> None:
    """The first is as large as the rest leave room for."""
    left, top, right, bottom = box
    first, *rest = texts
    if rest:
        below = ROW * len(sheet.wrap("\n".join(rest), SMALL, right - left))
        spare = bottom - top - below - ROW * len(sheet.wrap(first, SMALL, right - left))
        bottom -= below + min(2, spare // 2)
        sheet.block("\n".join(rest), (SMALL,), (left, bottom, right, bottom + below))
    sheet.block(first, SIZES, (left, top, right, bottom))


def _fours(cards: Sequence[widgets.Card]) -> list[Sequence[widgets.Card]]:
    size = 4 if all(card.short_owner for card in cards) else 1
    return [cards[first : first + size] for first in range(0, len(cards), size)]
