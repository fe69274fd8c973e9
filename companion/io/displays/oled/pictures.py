"""The widgets that are drawn on the OLED and not merely written, each below a heading."""

from collections.abc import Sequence
from functools import lru_cache

from companion.api import widgets
from companion.api.art import Picture
from companion.api.step import Moment
from companion.api.text import Text, _
from companion.engine.view import Clock
from companion.io.displays.marks import PIPS, modules
from companion.io.displays.oled.sheet import BODY, DARK, LIT, SMALL, Sheet

TOP = 21  # under two lines of heading
FIGURE_WIDTH = 44
DIE_SIDE = 41
BESIDE_DIE = DIE_SIDE + 4


def countdown(sheet: Sheet, clock: Clock) -> None:
    ink, digits = LIT, sheet.say(clock.digits)
    if clock.urgent:
        sheet.draw.rectangle((0, 0, sheet.width, 36), LIT)
        ink = DARK
    size = 36 if len(digits) < 5 else 30
    sheet.write(digits, size, 0, 2, ink=ink)
    left = sheet.measure(digits, size) + 5
    sheet.block(clock.caption, (BODY, SMALL), (left, 0, sheet.width, 36), ink)
    sheet.draw.line((0, 38, sheet.width * (clock.left or 0), 38), LIT)


def qr_code(sheet: Sheet, content: str, beside: Text) -> None:
    """Dark on lit, which more readers can manage than the reverse."""
    rows = modules(content, border=0)
    size = (sheet.height - 4) // len(rows)
    margin = (sheet.height - size * len(rows)) // 2
    sheet.draw.rectangle((0, 0, sheet.height + 1, sheet.height), LIT)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            left, top = margin + 1 + x * size, margin + y * size
            if is_dark:
                sheet.draw.rectangle((left, top, left + size - 1, top + size - 1), DARK)
    sheet.block(beside, (13, BODY, SMALL), (sheet.height + 4, 0, sheet.width, sheet.height))


def choices(sheet: Sheet, widget: widgets.Choices) -> None:
    sheet.draw.rounded_rectangle((0, TOP, sheet.width - 1, 51), 3, LIT)
    sizes = (20, 16, 14, 13, BODY, SMALL)
    sheet.block(widget.items[widget.cursor], sizes, (2, TOP, sheet.width - 2, 52), DARK)
    sheet.write(_("A <  B choose  C >"), SMALL, 53)
    sheet.write(f"{widget.cursor + 1}/{len(widget.items)}", SMALL, 53, align=1)


def entry_fits(sheet: Sheet, entry: widgets.WordEntry) -> bool:
    if entry.typed or entry.cursor is not None:
        return True
    return all(sheet.measure(word, SMALL) <= sheet.width - 14 for word in entry.options)


def word_entry(sheet: Sheet, entry: widgets.WordEntry) -> None:
    if entry.cursor is None and not entry.typed:
        for n, word in enumerate(entry.options):
            top = TOP + 14 * n
            sheet.draw.rectangle((0, top, 10, top + 12), LIT)
            sheet.write("ABC"[n], BODY, top + 1, 0, 11, 0.5, DARK)
            size = sheet.fit(word, (13, BODY, SMALL), sheet.width - 14, 13).size
            sheet.write(word, size, top, left=14)
        return
    bottom = sheet.height if entry.cursor is None else 51
    last_lines = sheet.wrap(f"{entry.typed}_", SMALL)[-((bottom - TOP) // SMALL) :]
    sheet.block(" ".join(last_lines), (16, 13, BODY, SMALL), (0, TOP, sheet.width, bottom))
    if entry.cursor is not None:
        ring, third = entry.options, sheet.width // 3
        before, chosen, after = (ring[(entry.cursor + n) % len(ring)] for n in (-1, 0, 1))
        sheet.draw.rectangle((third, 51, 2 * third, sheet.height), LIT)
        sheet.write(before, SMALL, 52, 0, third, 0.5)
        sheet.write(chosen, BODY, 51, third, third, 0.5, DARK)
        sheet.write(after, SMALL, 52, 2 * third + 1, third - 1, 0.5)


def cards(sheet: Sheet, cards: Sequence[widgets.Card]) -> None:
    if len(cards) == 1:
        [card] = cards
        sheet.block(card.owner, (BODY,), (0, 0, sheet.width, 12))
        note_top = sheet.height - 3 - SMALL * len(sheet.wrap(card.note, SMALL))
        sheet.block(card.name, (18, 16, 14, BODY), (0, 12, sheet.width, note_top))
        sheet.block(card.note, (BODY, SMALL), (0, note_top, sheet.width, sheet.height))
        return
    for n, card in enumerate(cards):
        top = 16 * n
        sheet.draw.rectangle((0, top, 16, top + 13), LIT)
        sheet.write(card.short_owner, BODY, top + 2, 0, 17, 0.5, DARK)
        sheet.write(card.name, BODY, top + 2, 19)
        if card.short_note:
            left = sheet.width - sheet.measure(card.short_note, SMALL) - 2
            sheet.draw.rectangle((left, top, sheet.width, top + 13), LIT)
            sheet.write(card.short_note, SMALL, top + 3, left + 1, ink=DARK)


def gallery(sheet: Sheet, widget: widgets.Gallery) -> None:
    width = sheet.width // len(widget.exhibits)
    for n, exhibit in enumerate(widget.exhibits):
        left = n * width
        if exhibit.count is None:
            _stand(sheet, exhibit.picture, left + width // 2, 50)
            continue
        fill, ink = (LIT, DARK) if n == widget.cursor else (DARK, LIT)
        sheet.draw.rounded_rectangle((left, TOP + 2, left + width - 2, 48), 3, fill, LIT)
        sheet.block(str(exhibit.count), (16,), (left, TOP + 2, left + width - 1, 49), ink)
    sheet.block(widget.caption, (BODY, SMALL), (0, 51, sheet.width, sheet.height))


def figure(sheet: Sheet, widget: widgets.Figure) -> None:
    middle = FIGURE_WIDTH // 2 if widget.caption else sheet.width // 2
    _stand(sheet, widget.picture, middle, sheet.height - 1)
    sheet.block(
        widget.caption, (16, 13, BODY, SMALL), (FIGURE_WIDTH, TOP, sheet.width, sheet.height)
    )


def moment(sheet: Sheet, moment: Moment, last_line: Text) -> None:
    bottom = sheet.height - BODY if last_line else sheet.height
    if isinstance(moment.widget, widgets.Die) and moment.widget.value:
        _die_face(sheet, moment.widget.value, (bottom - DIE_SIDE) // 2)
        left = BESIDE_DIE
    else:
        rows = _one_bit(moment.picture)
        width = max(map(len, rows), default=0)
        _stand(sheet, moment.picture, width // 2, (bottom + len(rows)) // 2 - 1)
        left = width + 2
    sheet.block(moment.headline, (20, 16, 14, 13, BODY, SMALL), (left, 0, sheet.width, bottom))
    sheet.block(last_line, (BODY,), (0, bottom, sheet.width, sheet.height))


def faces(sheet: Sheet, roster: widgets.Roster) -> None:
    shown = roster.members[: sheet.width // (FIGURE_WIDTH - 2)]
    for n, each in enumerate(shown):
        middle = round(sheet.width * (n + 0.5) / len(shown))
        _stand(sheet, each.picture or Picture(), middle, sheet.height - 1)


def member(sheet: Sheet, member: widgets.Member) -> None:
    sheet.block(member.name, (16, 13, BODY, SMALL), (0, 0, sheet.width, TOP))
    figure(sheet, widgets.Figure(member.picture or Picture(), member.note))


def board(sheet: Sheet, widget: widgets.Board) -> None:
    _stand(sheet, widget.picture, sheet.width // 2, sheet.height - 1)
    width = sheet.width // 2 - 10
    for side, left in zip(widget.sides, (0, sheet.width - width), strict=True):
        sheet.write(side.name, SMALL, TOP - 1, left, width, 0.5)
        sheet.write(str(side.count), 22, TOP + 9, left, width, 0.5)
        sheet.write(side.status or side.unit, SMALL, 53, left, width, 0.5)


@lru_cache(maxsize=32)  # a page is drawn again at each second
def _one_bit(picture: Picture) -> Sequence[str]:
    return picture.one_bit()


def _stand(sheet: Sheet, picture: Picture, middle: int, foot: int) -> None:
    rows = _one_bit(picture)
    left, top = middle - max(map(len, rows), default=0) // 2, foot - len(rows) + 1
    lit = [
        (left + x, top + y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"
    ]
    sheet.draw.point(lit, LIT)


def die(sheet: Sheet, widget: widgets.Die) -> None:
    _die_face(sheet, widget.value, TOP)
    box = (BESIDE_DIE, TOP, sheet.width, sheet.height)
    sheet.block(widget.headline, (18, 16, 13, BODY, SMALL), box)


def _die_face(sheet: Sheet, value: int | None, top: int) -> None:
    """At the left edge."""
    across, down = DIE_SIDE // 2, top + DIE_SIDE // 2
    if value is None:
        sheet.draw.regular_polygon((across, down, across), 4, 30, LIT)
        for x, y in ((-8, -4), (0, 0), (8, 4)):
            sheet.draw.circle((across + x, down + y), 2.5, DARK)
        return
    sheet.draw.rounded_rectangle((0, top, DIE_SIDE, top + DIE_SIDE), 6, LIT)
    for x, y in PIPS[value]:
        sheet.draw.circle((across + x * 11, down + y * 12), 4, DARK)


def test_card(sheet: Sheet, card: widgets.TestCard) -> None:
    right, bottom = sheet.width - 1, sheet.height - 1
    sheet.draw.rectangle((0, 0, right, bottom), outline=LIT)
    for x in (0, right - 7):
        for y in (0, bottom - 7):
            sheet.draw.rectangle((x, y, x + 7, y + 7), LIT)
    text = _("{caption}. Press any button.", caption=card.caption)
    sheet.block(text, (BODY,), (9, 9, right - 9, bottom - 9))
