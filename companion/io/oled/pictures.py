"""The panels that are drawn on the OLED and not merely written, each below a heading."""

from collections.abc import Sequence

from companion.contracts import panels as p
from companion.contracts.view import Clock
from companion.io.oled.sheet import BODY, SMALL, Sheet
from companion.io.pips import PIPS

TOP = 21  # under two lines of heading


def countdown(sheet: Sheet, clock: Clock) -> None:
    if clock.urgent:
        sheet.draw.rectangle((0, 0, sheet.width, 36), 1)
    ink = int(not clock.urgent)
    size = 36 if len(clock.digits) < 5 else 30
    sheet.write(clock.digits, size, 0, 2, ink=ink)
    left = sheet.measure(clock.digits, size) + 5
    sheet.block(clock.caption, (BODY, SMALL), (left, 0, sheet.width, 36), ink)
    sheet.draw.line((0, 38, sheet.width * (clock.left or 0), 38), 1)


def choices(sheet: Sheet, panel: p.Choices) -> None:
    sheet.draw.rounded_rectangle((0, TOP, sheet.width - 1, 51), 3, 1)
    sheet.block(
        panel.items[panel.cursor],
        (20, 16, 14, 13, BODY, SMALL),
        (2, TOP, sheet.width - 2, 52),
        ink=0,
    )
    place = f"{panel.cursor + 1}/{len(panel.items)}"
    sheet.write("A <  B choose  C >", SMALL, 53)
    sheet.write(place, SMALL, 53, align=1)


def offers_fit(sheet: Sheet, panel: p.Slate) -> bool:
    return all(sheet.measure(word, SMALL) <= sheet.width - 14 for word in panel.options)


def slate(sheet: Sheet, panel: p.Slate) -> None:
    if panel.cursor is None and not panel.typed:
        for n, word in enumerate(panel.options):
            top = TOP + 14 * n
            sheet.draw.rectangle((0, top, 10, top + 12), 1)
            sheet.write("ABC"[n], BODY, top + 1, 0, 11, 0.5, ink=0)
            sheet.write(word, sheet.fit(word, (13, BODY, SMALL), sheet.width - 14, 13)[0], top, 14)
        return
    bottom = sheet.height if panel.cursor is None else 51
    sheet.block(f"{panel.typed}_", (16, 13, BODY, SMALL), (0, TOP, sheet.width, bottom))
    if panel.cursor is not None:
        before, chosen, after = (
            panel.options[(panel.cursor + n) % len(panel.options)] for n in (-1, 0, 1)
        )
        third = sheet.width // 3
        sheet.draw.rectangle((third, 51, 2 * third, sheet.height), 1)
        sheet.write(before, SMALL, 52, 0, third, 0.5)
        sheet.write(chosen, BODY, 51, third, third, 0.5, ink=0)
        sheet.write(after, SMALL, 52, 2 * third + 1, third - 1, 0.5)


def cards(sheet: Sheet, cards: Sequence[p.Card]) -> None:
    if len(cards) == 1:
        sheet.block(cards[0].owner, (BODY,), (0, 0, sheet.width, 12))
        sheet.block(cards[0].name, (18, 16, 14), (0, 12, sheet.width, 50))
        sheet.block(cards[0].note, (BODY, SMALL), (0, 50, sheet.width, sheet.height))
        return
    for n, card in enumerate(cards):
        top, initials = 16 * n, "".join(word[0] for word in card.owner.split()[:2])
        sheet.draw.rectangle((0, top, 16, top + 13), 1)
        sheet.write(initials, BODY, top + 2, 0, 17, 0.5, ink=0)
        sheet.write(card.name, BODY, top + 2, 19)
        sheet.write(card.note[:1], BODY, top + 2, align=1)


def skyline(sheet: Sheet, panel: p.Skyline) -> None:
    width = sheet.width // len(panel.towers)
    for n, each in enumerate(panel.towers):
        left, chosen = n * width, n == panel.cursor
        if not each.mark.isdecimal():
            tower(sheet, left + width // 2, 50, 28, each.fate)
            continue
        sheet.draw.rounded_rectangle((left, TOP + 2, left + width - 2, 48), 3, int(chosen), 1)
        sheet.block(each.mark, (16,), (left, TOP + 2, left + width - 1, 49), int(not chosen))
    sheet.block(panel.caption, (BODY, SMALL), (0, 51, sheet.width, sheet.height))


def tower(sheet: Sheet, x: int, foot: int, height: int, fate: str) -> None:
    half = height // 5
    if fate in ("shattering", "fallen"):
        stump = ((-1, 0), (-1, -1.6), (-0.3, -0.9), (0.2, -2), (0.6, -1), (1, -1.3), (1, 0))
        sheet.draw.polygon([(x + dx * half, foot + dy * half) for dx, dy in stump], 1)
        return
    tip, eaves = foot - height, foot - height * 0.7
    sheet.draw.polygon(
        [
            (x - half, foot),
            (x - half * 0.6, eaves),
            (x, tip),
            (x + half * 0.6, eaves),
            (x + half, foot),
        ],
        0,
        1,
    )
    sheet.draw.polygon([(x, foot), (x, tip), (x + half * 0.6, eaves), (x + half, foot)], 1)
    if fate == "shielded":
        sheet.draw.arc((x - 2 * half, tip - 3, x + 2 * half, foot + height), 180, 360, 1)


def hosts(sheet: Sheet, panel: p.Tower) -> None:
    tower(sheet, sheet.width // 2, sheet.height - 1, 36, panel.fate)
    width = sheet.width // 2 - 10
    for host, left in zip(panel.hosts, (0, sheet.width - width), strict=True):
        sheet.write(host.name, SMALL, TOP - 1, left, width, 0.5)
        sheet.write(str(host.fighting), 22, TOP + 9, left, width, 0.5)
        sheet.write("shocked" if host.shocked else "fighting", SMALL, 53, left, width, 0.5)


def die(sheet: Sheet, panel: p.Die) -> None:
    top, side = TOP, sheet.height - TOP - 1
    middle = (side // 2, top + side // 2)
    if panel.value is None:
        sheet.draw.regular_polygon((sheet.width // 2, middle[1], side // 2), 4, 30, 1)
        for x, y in ((-6, -3), (0, 0), (6, 3)):
            sheet.draw.circle((sheet.width // 2 + x * 1.3, middle[1] + y * 1.3), 2.5, 0)
        return
    sheet.draw.rounded_rectangle((0, top, side, top + side), 6, 1)
    for x, y in PIPS[panel.value]:
        sheet.draw.circle((middle[0] + x * 11, middle[1] + y * 12), 4, 0)
    sheet.block(
        panel.headline, (18, 16, 13, BODY, SMALL), (side + 4, top, sheet.width, sheet.height)
    )


def test_card(sheet: Sheet, panel: p.TestCard) -> None:
    right, bottom = sheet.width - 1, sheet.height - 1
    sheet.draw.rectangle((0, 0, right, bottom), outline=1)
    for x in (0, right - 7):
        for y in (0, bottom - 7):
            sheet.draw.rectangle((x, y, x + 7, y + 7), 1)
    sheet.block(f"{panel.caption}. Press any button.", (BODY,), (9, 9, right - 9, bottom - 9))
