"""Widgets side by side. Over scenery, each takes no more room than it needs."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from msgspec.structs import replace
from pygame import Rect

from companion.api import widgets
from companion.api.widgets import Widget
from companion.io.displays.pygame.boxes import columns, cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters import (
    cards,
    die,
    figures,
    lists,
    roster,
    tallies,
    test_card,
    text,
    word_entry,
    words,
)
from companion.io.displays.pygame.ruler import TALL, Ruler
from companion.io.displays.pygame.tile import Tile

PAINTERS: dict[type, Callable[[Canvas, Any], None]] = {
    widgets.Passage: text.paint_passage,
    widgets.TestCard: test_card.paint_test_card,
    widgets.Choices: lists.paint_choices,
    widgets.WordEntry: word_entry.paint_word_entry,
    widgets.Figure: figures.paint_figure,
    widgets.Roster: roster.paint_roster,
}
HEIGHTS: dict[type, Callable[[Ruler, Any, int], int]] = {
    widgets.Passage: text.passage_height,
    widgets.Choices: lists.choices_height,
    widgets.WordEntry: word_entry.word_entry_height,
    widgets.Roster: roster.roster_height,
}
SHARES = {widgets.Figure: 6.4, widgets.Board: 6.4, widgets.WordList: 4.8, widgets.Roster: 5.4}
MAIN_SHARE = 10  # of a row's width
LIST_WIDTH, DIE_SIDE = 640, 170
LARGEST_DIE = 0.6  # of the screen's height


def tiles(shown: Sequence[Widget], ruler: Ruler, free: Rect, has_scenery: bool) -> list[Tile]:
    """A gallery or a wide figure goes under the others."""
    strips = [each for each in shown if _is_strip(each)]
    row = [each for each in shown if not _is_strip(each)]
    placed: list[Tile] = []
    for strip in strips:
        if isinstance(strip, widgets.Gallery) and strip.shown_in == "upper scenery":
            for widget in row:
                height = min(free.height // 2, height_of(widget, ruler, free.width))
                placed += fill(widget, ruler, cut(free, "bottom", height, ruler.gap))
            return placed + figures.gallery_tiles(ruler, strip, free)
        if isinstance(strip, widgets.Gallery) and strip.shown_in == "lower scenery":
            placed += figures.gallery_tiles(ruler, strip, free)
        else:
            depth = free.height // 2 if row else free.height // len(strips)
            placed += fill(strip, ruler, cut(free, "bottom", depth, ruler.gap))
    if len(row) == 3:
        row.insert(1, row.pop(0))  # the main widget goes in the middle
    if has_scenery and len(row) == 1:
        narrow(row[0], ruler, free)
    shares = [SHARES.get(type(widget), MAIN_SHARE) for widget in row]
    for widget, cell in zip(row, columns(free, shares, ruler.gap) if row else (), strict=True):
        if not has_scenery and isinstance(widget, widgets.Passage):
            placed.append(Tile("Passage", cell, text.paint_large_passage, widget))
        elif not has_scenery or (len(row) == 1 and isinstance(widget, widgets.Die)):
            placed += fill(widget, ruler, cell)
        elif isinstance(widget, widgets.Passage) and len(shown) == 1:
            placed += fitted(widget, ruler, cell, "bottom")
        else:
            placed += fitted(widget, ruler, cell, "top")
    # Two widgets of one kind must not share a name.
    names = [tile.name for tile in placed]
    return [
        replace(tile, name=tile.name + "+" * names[:n].count(tile.name))
        for n, tile in enumerate(placed)
    ]


def fitted(widget: Widget, ruler: Ruler, room: Rect, edge: str) -> list[Tile]:
    height = min(room.height, height_of(widget, ruler, room.width))
    return fill(widget, ruler, cut(room.copy(), edge, height))


def fill(widget: Widget, ruler: Ruler, room: Rect) -> list[Tile]:
    match widget:
        case widgets.Cards():
            return cards.card_tiles(ruler, widget, room)
        case widgets.Gallery():
            return figures.gallery_tiles(ruler, widget, room.copy())
        case widgets.WordList():
            return words.word_list_tiles(ruler, widget, room)
        case widgets.Die():
            return _die_tiles(widget, ruler, room.copy())
        case widgets.DiceRow():
            return _row_of_dice(widget, ruler, room.copy())
        case widgets.Board():
            return _board_tiles(widget, ruler, room.copy())
    return [Tile(type(widget).__name__, room, PAINTERS[type(widget)], widget)]


def height_of(widget: Widget, ruler: Ruler, width: int) -> int:
    """What it would like. One that can use any room is given all."""
    if isinstance(widget, widgets.Die):
        return ruler.px(DIE_SIDE)
    measure = HEIGHTS.get(type(widget))
    return measure(ruler, widget, width) if measure else TALL


def least_height_of(widget: Widget, ruler: Ruler, width: int) -> int:
    """With its words at their smallest."""
    if isinstance(widget, widgets.Die):
        widget, width = _meaning(widget), width - ruler.px(DIE_SIDE)
    if not isinstance(widget, widgets.Passage):
        return height_of(widget, ruler, width)
    parts = text.parts_of(ruler, widget)
    return text.stack_height(ruler, parts, width - 4 * ruler.pad, shrink=0) + ruler.pad


def _is_strip(widget: Widget) -> bool:
    if isinstance(widget, widgets.Figure):
        return widget.wide
    return isinstance(widget, widgets.Gallery)


def narrow(widget: Widget, ruler: Ruler, free: Rect) -> None:
    """Leaves the scenery whatever width the widget has no use for."""
    if isinstance(widget, widgets.Choices | widgets.Roster):
        free.width = min(free.width, ruler.px(LIST_WIDTH))
    elif isinstance(widget, widgets.WordEntry):
        free.width = min(free.width, word_entry.word_entry_width(ruler, widget))
    elif isinstance(widget, widgets.Passage):
        free.inflate_ip(text.passage_width(ruler, widget, free.width) - free.width, 0)


def _meaning(widget: widgets.Die) -> widgets.Passage:
    return widgets.Passage(widget.headline, widget.meaning)


def _die_tiles(widget: widgets.Die, ruler: Ruler, room: Rect) -> list[Tile]:
    if not (widget.headline or widget.meaning):
        return _row_of_dice(widgets.DiceRow((widget,)), ruler, room)
    wanted = ceil(die.LEAST_SHARE * min(ruler.screen.size))
    side = min(room.height, room.width * 3 // 5, wanted)
    column = cut(room, "left", side, ruler.gap)
    square = Rect(0, 0, side, side).move_to(center=column.center)
    room = room.inflate(0, min(0, height_of(_meaning(widget), ruler, room.width) - room.height))
    meaning = Tile("die's meaning", room, text.paint_passage, _meaning(widget))
    return [Tile("die", square, die.paint_die, widget), meaning]


def _row_of_dice(row: widgets.DiceRow, ruler: Ruler, room: Rect) -> list[Tile]:
    placed = []
    if row.words != widgets.Passage():
        height = min(room.height // 2, height_of(row.words, ruler, room.width))
        placed = fill(row.words, ruler, cut(room, "bottom", height, ruler.gap))
    count = len(row.dice)
    side, across = max(
        (min(room.width // n, room.height // ceil(count / n)), n) for n in range(1, count + 1)
    )
    across = ceil(count / ceil(count / across))  # so that the rows are even
    side = min(side, ceil(LARGEST_DIE * min(ruler.screen.size)))
    block = Rect(0, 0, side * across, side * ceil(count / across)).move_to(center=room.center)
    for n, each in enumerate(row.dice):
        square = Rect(
            block.left + side * (n % across), block.top + side * (n // across), side, side
        )
        placed.append(Tile(f"die {n}", square, die.paint_die, each))
    return placed


def _board_tiles(board: widgets.Board, ruler: Ruler, room: Rect) -> list[Tile]:
    """For a view with no scenery to show the board."""
    placed = []
    for number in (1, 0):
        side = tallies.Side(board.sides[number], number)
        place = cut(room, "bottom", tallies.tally_height(ruler, side, room.width), ruler.gap)
        placed.append(Tile(f"tally {number}", place, tallies.paint_tally, side))
    if room.height > 0:
        placed.append(Tile("board", room, figures.paint_figure, widgets.Figure(board.picture)))
    return placed
