"""What can be pressed, as rows. A tap's letter is on a block, and a hold's in a ring."""

import re
from itertools import takewhile
from typing import NamedTuple

from companion.api.actions import BUTTONS, Lamp, Offer
from companion.api.text import Text, _, join
from companion.api.widgets import WordEntry
from companion.engine.view import TableView
from companion.io.displays.oled.sheet import DARK, LIT, SMALL, Sheet
from companion.io.displays.plain_text import legends

KEY, APART = 9, 5
MOST_NAMED = 2  # stations; a press that more of them have is as good as anyone's


class Piece(NamedTuple):
    left: int
    who: str
    button: str  # empty where a long label runs on
    is_hold: bool
    label: str


Row = tuple[Piece, ...]


class Press(NamedTuple):
    button: str
    is_hold: bool
    label: Text
    who: str = ""


def is_too_long(entry: WordEntry, ruler: Sheet, width: int) -> bool:
    """For its options to stand beside their buttons."""
    rows = sum(len(ruler.wrap(each, SMALL, width - KEY - 2)) for each in entry.options)
    return rows > len(entry.options) + (len(entry.options) > 1) and not entry.is_spelling


def button_rows(view: TableView, ruler: Sheet, width: int, packed: bool) -> list[Row]:
    rows: list[list[Piece]] = []
    used = width
    for press in [] if view.resting else _presses(view, ruler, width):
        is_for_the_same = bool(rows) and rows[-1][0].who == press.who
        if packed and is_for_the_same and used + _width(press, ruler) <= width:
            press = press._replace(who="")  # a row says it once
        elif not press.is_hold:
            used = width
        before = (ruler.measure(press.who, SMALL) + 2 if press.who else 0) + 2
        before += KEY * len(press.button)
        first, *more = ruler.wrap(press.label, SMALL, width - before) or ("",)
        needed = before + ruler.measure(first, SMALL)
        if more or not packed or used + APART + needed > width:
            rows.append([])
            used = -APART
        rows[-1].append(Piece(used + APART, press.who, press.button, press.is_hold, first))
        rows += [[Piece(before, "", "", False, line)] for line in more]
        used = before + ruler.measure(more[-1], SMALL) if more else used + APART + needed
    return [tuple(row) for row in rows]


def _width(press: Press, ruler: Sheet) -> int:
    return APART + KEY * len(press.button) + 2 + ruler.measure(press.label, SMALL)


def in_groups(rows: list[Row], most: int) -> list[list[Row]]:
    """To be shown in turns. A label that runs on stays with its button, where it can."""
    groups: list[list[Row]] = []
    for n, row in enumerate(rows):
        runs_on = len(list(takewhile(lambda each: not each[0].button, rows[n + 1 :])))
        needs = 1 + runs_on if row[0].button and runs_on < most else 1
        if not groups or len(groups[-1]) + needs > most:
            groups.append([])
        groups[-1].append(row)
    return groups


def spare_beside(row: Row, ruler: Sheet) -> int:
    last = row[-1]
    words = ruler.measure(last.who, SMALL) + ruler.measure(last.label, SMALL)
    return ruler.width - last.left - KEY * len(last.button) - words - 2 * APART


def draw_rows(sheet: Sheet, rows: list[Row], left: int, top: int) -> None:
    for n, row in enumerate(rows):
        y = top + n * SMALL
        for piece in row:
            x = left + piece.left
            if piece.who:
                sheet.write(piece.who, SMALL, y, x)
                x += sheet.measure(piece.who, SMALL) + 2
            for button in piece.button:
                fill, ink = (DARK, LIT) if piece.is_hold else (LIT, DARK)
                sheet.draw.rounded_rectangle((x, y, x + KEY - 1, y + SMALL - 1), 2, fill, LIT)
                sheet.write(button.upper(), SMALL, y, x, KEY + 1, 0.5, ink)
                x += KEY
            sheet.write(piece.label, SMALL, y, x + 2 if piece.button else x)


def _presses(view: TableView, ruler: Sheet, width: int) -> list[Press]:
    """Those who are waited on come first. A press that is only for some names their stations."""
    subject = None if view.moment else next(iter(view.widgets), None)
    groups = sorted(legends(view.stations), key=lambda each: each.stations[0].lamp is not Lamp.TURN)
    hands = [each.stations[0].offers for each in groups]
    if len(hands) > 1 and all(
        offer.secret_pick and offer.short_label for hand in hands for offer in hand
    ):
        cards = zip(*hands, strict=False)
        return [_press(same[0], join(" / ", [e.short_label for e in same])) for same in cards]
    stations: dict[Press, list[int]] = {}
    for group in groups:
        offers = sorted(group.stations[0].offers, key=lambda each: each.button or "")
        own = [_press(offer, _label(offer, subject, ruler, width)) for offer in offers]
        taps = [each for each in own if not each.is_hold]
        if len(taps) == len(BUTTONS) and len({each.label for each in taps}) == 1:
            own = [taps[0]._replace(button="".join(BUTTONS)), *(e for e in own if e.is_hold)]
        for press in own:
            stations.setdefault(press, []).extend(each.number for each in group.stations)
    presses: list[Press] = []
    for press in sorted(stations, key=lambda each: each.is_hold):
        is_only_some = len(groups) > 1 and len(stations[press]) <= MOST_NAMED
        who = [",".join(map(str, sorted(stations[press])))] if is_only_some else []
        if press.is_hold:
            # Translators: on the OLED, before a button that must be held down.
            who.append(ruler.say(_("hold")))
        presses.append(press._replace(who=" ".join(who)))
    return presses


def _press(offer: Offer, label: Text) -> Press:
    return Press(offer.button or "", offer.gesture == "hold", label)


def _label(offer: Offer, subject: object, ruler: Sheet, width: int) -> Text:
    if isinstance(subject, WordEntry) and offer.gesture != "hold":
        options = dict(zip(BUTTONS, subject.options, strict=False))
        if offer.button in options and not is_too_long(subject, ruler, width):
            label = ruler.say(options[offer.button])
            return re.sub(r"(?<=\b\w) (?=\w( |$))", "", label) if subject.is_spelling else label
    return offer.short_label or offer.label
