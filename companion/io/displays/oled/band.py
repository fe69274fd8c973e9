"""The top of the OLED's page: the clock, and how things stand. It never takes turns."""

from companion.api import widgets
from companion.api.text import Text, join
from companion.engine.view import Clock, TableView
from companion.io.displays.oled import pictures
from companion.io.displays.oled.sheet import DARK, LIT, SMALL, Sheet

TALL, SLIM = 23, 12
PRESSING_SECONDS = 120
LONG_BODY = 80  # letters
DIGITS, COUNT = 24, 20  # sizes of type


def countdown_of(view: TableView) -> Clock | None:
    return view.clock if view.clock and view.clock.left is not None else None


def counts_in(view: TableView) -> widgets.Gallery | None:
    """A row of things that are being counted out."""
    galleries = (each for each in view.widgets if isinstance(each, widgets.Gallery))
    return next((e for e in galleries if all(x.count is not None for x in e.exhibits)), None)


def height_of(view: TableView) -> int:
    """The clock is large, unless a picture or words to work on need the room more."""
    countdown, subject = countdown_of(view), next(iter(view.widgets), None)
    if view.resting or view.moment:
        return SLIM if countdown else 0
    if isinstance(subject, widgets.Choices | widgets.WordEntry):
        return SLIM
    if countdown and (countdown.seconds <= PRESSING_SECONDS or _board(view) or not subject):
        return TALL
    is_a_speech = isinstance(subject, widgets.Passage) and len(str(subject.body)) > LONG_BODY
    return TALL if counts_in(view) or (_board(view) and not is_a_speech) else SLIM


def heading_of(view: TableView, ruler: Sheet, width: int) -> Text:
    """A list has its instruction here, if that is short enough."""
    is_a_list = bool(view.widgets) and isinstance(view.widgets[0], widgets.Choices)
    fits = ruler.measure(view.instruction, SMALL) <= width - _corner_width(view, ruler)
    return view.instruction if is_a_list and fits and height_of(view) == SLIM else ""


def draw(sheet: Sheet, view: TableView, width: int) -> None:
    if height_of(view) == SLIM:
        _slim(sheet, view, width)
    elif height_of(view) == TALL:
        left = _clock(sheet, view.clock, width) if view.clock else 0
        if gallery := counts_in(view):
            _counts(sheet, gallery, left, width)
        elif board := _board(view):
            _sides(sheet, board, left, width)
        elif view.clock:
            sheet.block(view.clock.caption, (13, SMALL), (left, 0, width, TALL - 2))


def _board(view: TableView) -> widgets.Board | None:
    return next((each for each in view.widgets if isinstance(each, widgets.Board)), None)


def _corner(view: TableView) -> Text:
    clock, subject = view.clock, next(iter(view.widgets), None)
    countdown = clock.digits if clock and countdown_of(view) else ""
    if isinstance(subject, widgets.Choices):
        return join(" · ", [f"{subject.cursor + 1}/{len(subject.items)}", countdown])
    return countdown or (join(" ", [clock.digits, clock.caption]) if clock else "")


def _corner_width(view: TableView, ruler: Sheet) -> int:
    return ruler.measure(_corner(view), SMALL) + 4


def _slim(sheet: Sheet, view: TableView, width: int) -> None:
    words = next((each for each in view.widgets if isinstance(each, widgets.WordList)), None)
    heading = heading_of(view, sheet, width) or (words.title if words else view.title)
    sheet.write(_corner(view), SMALL, 0, 0, width, align=1)
    room = width - _corner_width(view, sheet)
    if sheet.measure(heading, SMALL) > room:
        heading = sheet.say(heading).partition(":")[0]
    sheet.write(sheet.cut_short(heading, SMALL, room), SMALL, 0)
    sheet.draw.line((0, SLIM - 1, width, SLIM - 1), LIT)


def _clock(sheet: Sheet, clock: Clock, width: int) -> int:
    """Returns where it ends. The line under the band is the time that is left."""
    if clock.left is None:
        sheet.write(clock.digits, SMALL, 0)
        sheet.write(clock.caption, SMALL, SMALL)
        return max(sheet.measure(each, SMALL) for each in (clock.digits, clock.caption)) + 4
    size = DIGITS if len(sheet.say(clock.digits)) < len("10:00") else COUNT
    right = sheet.measure(clock.digits, size) + 2
    if clock.urgent:
        sheet.draw.rectangle((0, 0, right, TALL - 3), LIT)
    sheet.write(clock.digits, size, 0, 1, ink=DARK if clock.urgent else LIT, height=TALL - 3)
    sheet.draw.line((0, TALL - 2, width * clock.left, TALL - 2), LIT)
    return right + 3


def _sides(sheet: Sheet, board: widgets.Board, left: int, right: int) -> None:
    """Each side's initial and count, on either side of what they contest. One in trouble is lit."""
    middle, half = (left + right) // 2, (right - left) // 2 - 8
    pictures.small(sheet, board.picture, middle, TALL - 3)
    for side, start in zip(board.sides, (left, right - half), strict=True):
        initial = sheet.say(side.name)[:1]
        indent = sheet.measure(initial, SMALL) + 2
        size = sheet.fit(str(side.count), (COUNT, 14, SMALL), half - indent, COUNT).size
        if side.status:
            sheet.draw.rounded_rectangle((start, 0, start + half, TALL - 4), 3, LIT)
        ink = DARK if side.status else LIT
        start += (half - indent - sheet.measure(str(side.count), size)) // 2 + 1
        sheet.write(initial, SMALL, 0, start, ink=ink, height=TALL - 3)
        sheet.write(str(side.count), size, 0, start + indent - 1, ink=ink, height=TALL - 3)


def _counts(sheet: Sheet, gallery: widgets.Gallery, left: int, right: int) -> None:
    width = (right - left) // len(gallery.exhibits)
    for n, exhibit in enumerate(gallery.exhibits):
        start, (fill, ink) = left + n * width, (LIT, DARK) if n == gallery.cursor else (DARK, LIT)
        sheet.draw.rounded_rectangle((start, 0, start + width - 2, TALL - 4), 2, fill, LIT)
        sheet.block(str(exhibit.count), (14, SMALL), (start, 0, start + width - 1, TALL - 3), ink)
