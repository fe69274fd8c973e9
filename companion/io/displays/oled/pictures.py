"""What is drawn on the OLED, and not merely written."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from companion.api import widgets
from companion.api.art import Picture
from companion.api.text import Text, _
from companion.io.displays.marks import OUTLINES, PIPS, modules, shape_for
from companion.io.displays.oled.sheet import BODY, DARK, LIT, SMALL, Box, Sheet

MOST_IN_A_CODE = 53  # bytes, or its modules are too small to read well
DIE_SIDE = 41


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


def choice(sheet: Sheet, choices: widgets.Choices, box: Box) -> None:
    left, top, right, bottom = box
    sheet.draw.rounded_rectangle((left, top + 1, right - 1, bottom - 1), 3, LIT)
    label, rows = choices.items[choices.cursor], (bottom - top) // SMALL
    if len(sheet.wrap(label, SMALL, right - left - 4)) > rows:
        label = sheet.share_out(label, SMALL, right - left - 4, rows)[0]
    sheet.block(label, (16, 14, 13, BODY, SMALL), (left + 2, top + 1, right - 2, bottom), DARK)


def typed(sheet: Sheet, text: str, box: Box) -> None:
    """Its end, if it is too long."""
    left, top, right, bottom = box
    lines = sheet.wrap(f"{text}_", SMALL, right - left)[-((bottom - top) // SMALL) :]
    sheet.block("\n".join(lines), (16, 13, BODY, SMALL), box)


def pips(sheet: Sheet, turn: int, turns: int, box: Box) -> None:
    """Down the right edge, to show that there is more to read."""
    _left, top, right, bottom = box
    step = (bottom - top - 1) / turns
    sheet.draw.line((right - 1, top + turn * step, right - 1, top + (turn + 1) * step - 1), LIT)
    sheet.draw.point([(right - 1, top + (n + 0.5) * step) for n in range(turns)], LIT)


def newest(sheet: Sheet, words: widgets.WordList, box: Box) -> None:
    """As many as fit on a line."""
    left, top, right, _bottom = box
    line = sheet.cut_short(", ".join(words.words[::-1]) or words.when_empty, SMALL, right - left)
    sheet.write(line, SMALL, top, left, right - left, 0.5)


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


def size_of(picture: Picture) -> tuple[int, int]:
    return _image(picture).size


def beside(sheet: Sheet, picture: Picture, box: Box) -> None:
    left, top, _right, bottom = box
    image = _image(picture)
    sheet.image.paste(LIT, (left, (top + bottom - image.height) // 2), image)


def small(sheet: Sheet, picture: Picture, middle: int, height: int) -> None:
    """Shrunk to stand in the top rows."""
    image = _image(picture)
    if image.height > height:
        size = (max(1, image.width * height // image.height), height)
        image = image.convert("L").resize(size, Image.Resampling.BOX).point(_is_lit, "1")
    sheet.image.paste(LIT, (middle - image.width // 2, height - image.height), image)


def _is_lit(level: int) -> int:
    return 255 if level > 90 else 0


@lru_cache(maxsize=32)  # a page is drawn again at each second
def _image(picture: Picture) -> Image.Image:
    rows = picture.one_bit()
    image = Image.new("1", (max(map(len, rows), default=0), len(rows)))
    for y, row in enumerate(rows):
        for x in (x for x, dot in enumerate(row) if dot == "#"):
            image.putpixel((x, y), LIT)
    return image


def die(sheet: Sheet, die: widgets.Die, place: tuple[int, int, int]) -> None:
    value, (left, top, side) = die.value, place
    across, down, unit = left + side // 2, top + side // 2, side / DIE_SIDE
    if not die.has_pips:
        corners = OUTLINES[shape := shape_for(die.sides)]
        sheet.draw.polygon([(across + x * side / 2, down + y * side / 2) for x, y in corners], LIT)
        number, low = "?" if value is None else str(value), round(side / 6) if shape == 4 else 0
        size = sheet.fit(number, (20, 16, 13, SMALL), side * 2 // 3, side * 3 // 5).size
        sheet.write(number, size, top + low, left, side + 1, 0.5, DARK, height=side - low)
        return
    if value is None:
        sheet.draw.regular_polygon((across, down, side // 2), 4, 30, LIT)
        for x, y in ((-8, -4), (0, 0), (8, 4)):
            sheet.draw.circle((across + x * unit, down + y * unit), 2.5 * unit, DARK)
        return
    sheet.draw.rounded_rectangle((left, top, left + side, top + side), 6 * unit, LIT)
    for x, y in PIPS[value]:
        centre = (across + round(x * 11 * unit), down + round(y * 12 * unit))
        sheet.draw.circle(centre, max(1, round(4 * unit)), DARK)


def test_card(sheet: Sheet, card: widgets.TestCard) -> None:
    right, bottom = sheet.width - 1, sheet.height - 1
    sheet.draw.rectangle((0, 0, right, bottom), outline=LIT)
    for x in (0, right - 7):
        for y in (0, bottom - 7):
            sheet.draw.rectangle((x, y, x + 7, y + 7), LIT)
    text = _("{caption}. Press any button.", caption=card.caption)
    sheet.block(text, (BODY,), (9, 9, right - 9, bottom - 9))
