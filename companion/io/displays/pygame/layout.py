"""Where each part of a view goes, on a screen of any size, upright or lying flat."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from msgspec import Struct
from pygame import Rect

from companion.api import widgets
from companion.api.text import Text
from companion.engine.view import Station, TableView
from companion.io.displays.pygame import (
    cards,
    die,
    figures,
    header,
    lists,
    notes,
    roster,
    stations,
    text,
    words,
)
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import columns, cut

Painter = Callable[[Canvas, Any], None]


class Kind(NamedTuple):
    paint: Painter
    share: float  # of a row's width


KINDS: dict[type, Kind] = {
    widgets.Passage: Kind(text.paint_passage, 10),
    widgets.TestCard: Kind(text.paint_test_card, 10),
    widgets.Choices: Kind(lists.paint_choices, 10),
    widgets.WordEntry: Kind(lists.paint_word_entry, 10),
    widgets.Cards: Kind(cards.paint_cards, 10),
    widgets.Die: Kind(die.paint_die, 10),
    widgets.Gallery: Kind(figures.paint_gallery, 10),
    widgets.Figure: Kind(figures.paint_figure, 6.4),
    widgets.Board: Kind(figures.paint_board, 6.4),
    widgets.WordList: Kind(words.paint_word_list, 4.8),
    widgets.Roster: Kind(roster.paint_roster, 4.8),
}
NOTES_SHARE = 0.2  # of the height that the widgets have
LEAST_FOR_NOTES = 125  # pixels; with less, as under a notice on a tiny screen, they give way
LINE = 15  # of the smallest type


class Tile(Struct, frozen=True):
    name: str
    rect: Rect
    paint: Painter
    content: Any
    turn: int = 0  # quarter turns clockwise


def scale_of(size: tuple[int, int]) -> float:
    """Small screens are read from close by, but their type cannot shrink in proportion."""
    width, height = size
    natural = min(width / 1280, height / 720) if width >= height else width / 1000
    return natural if natural >= 1 else natural**0.75


def lay_out(view: TableView, area: Rect, flat: bool) -> list[Tile]:
    scale = scale_of(area.size)
    gap = round(12 * scale * min(1, scale))
    free = area.inflate(-2 * gap, -2 * gap)
    flat = flat and min(area.size) >= 480 and not view.resting
    place_stations = _round_the_edge if flat else _along_the_foot
    tiles = place_stations(view, free, scale, gap) + _along_the_top(view, free, scale, gap, flat)
    if view.notice:
        lines = min(3, ceil(len(view.language.say(view.notice)) * 5.6 / free.width))
        strip = cut(free, "bottom", max(LINE * lines + 2, round(34 * scale)), gap)
        tiles.append(Tile("notice", strip, header.paint_notice, view.notice))
    if any(isinstance(widget, widgets.TestCard) for widget in view.widgets):
        tiles += _frame(area, max(1, gap // 2))
    shown = [each for each in view.widgets if not isinstance(each, widgets.Notes)]
    said = [
        view.language.say(line)
        for each in view.widgets
        if isinstance(each, widgets.Notes)
        for line in each.lines
    ]
    if said and free.height >= LEAST_FOR_NOTES:
        height = notes.strip_height(said, free.width, round(free.height * NOTES_SHARE), scale)
        strip = cut(free, "bottom", height, gap)
        tiles.append(Tile("notes", strip, notes.paint_notes, widgets.Notes(tuple(said))))
    return tiles + _widget_tiles(shown, free, gap)


def _along_the_top(view: TableView, free: Rect, scale: float, gap: int, flat: bool) -> list[Tile]:
    counting = view.clock is not None and view.clock.left is not None
    depth = 84 if flat else 100
    if counting:
        depth += 24
    top = cut(free, "top", round(max(46, depth * scale * min(1, scale**0.3))), gap)
    tiles = []
    if view.clock:
        width = round(top.height * (2.1 if counting else 1.4))
        tiles.append(Tile("clock", cut(top, "right", width, gap), header.paint_clock, view.clock))
        if flat:
            far = cut(top, "left", width, gap)
            tiles.append(Tile("far clock", far, header.paint_clock, view.clock, turn=2))
    has_keys = any(station.keys for station in view.stations)
    heading = header.Heading(view.title, view.instruction, has_keys)
    return [*tiles, Tile("header", top, header.paint_header, heading)]


def _frame(area: Rect, thickness: int) -> list[Tile]:
    """A line just inside the margin. If a television shows all of it, no text is cut off."""
    free = area.copy()
    return [
        Tile(f"{side} edge", cut(free, side, thickness), text.paint_edge, None)
        for side in ("top", "bottom", "left", "right")
    ]


def _is_strip(widget: widgets.Widget) -> bool:
    if isinstance(widget, widgets.Figure):
        return widget.wide
    return isinstance(widget, widgets.Gallery)


def _widget_tiles(shown: Sequence[widgets.Widget], free: Rect, gap: int) -> list[Tile]:
    """The widgets stand in a row, with any strips above or below it."""
    if not shown:
        return []
    focus, *others = shown
    row = [focus, *(each for each in others if not _is_strip(each))]
    # Beside a lone list or speech, a picture can have more of the room.
    roomy = len(row) == 1 and not isinstance(focus, widgets.Roster)
    places = []
    for strip in filter(_is_strip, others):
        side = "top" if isinstance(strip, widgets.Figure) and not roomy else "bottom"
        places.append((strip, cut(free, side, round(free.height * (0.52 if roomy else 0.22)), gap)))
    if len(row) == 3:
        row.insert(1, row.pop(0))  # the main widget goes in the middle
    shares = [KINDS[type(widget)].share for widget in row]
    places += zip(row, columns(free, shares, gap), strict=True)
    tiles, counts = [], Counter[type]()
    for widget, rect in places:
        kind = type(widget)
        counts[kind] += 1
        tiles.append(Tile(f"{kind.__name__} {counts[kind]}", rect, KINDS[kind].paint, widget))
    return tiles


def _along_the_foot(view: TableView, free: Rect, scale: float, gap: int) -> list[Tile]:
    if not view.stations:
        return []
    if free.width / len(view.stations) >= 185 and free.height >= 440 and not view.resting:
        foot = cut(free, "bottom", round(max(108, 144 * scale)), gap)
        return _station_tiles(view.stations, foot, gap)
    tiles = []
    if any(station.keys for station in view.stations):
        keys = cut(free, "bottom", round(max(18, 36 * scale)), gap)
        tiles.append(Tile("keys", keys, stations.paint_keys, view.stations))
    if view.resting:
        return tiles
    lines = max(2, sum(stations.legend_lines(view.stations, free.width, view.language)))
    foot = cut(free, "bottom", lines * round(max(LINE, 27 * scale)) + 4, gap)
    return [*tiles, Tile("legend", foot, stations.paint_legend, view.stations)]


def _round_the_edge(view: TableView, free: Rect, scale: float, gap: int) -> list[Tile]:
    """Stations go clockwise from the near edge, and keep their places whoever is playing."""
    if not view.stations:
        return []
    by_number = {station.number: station for station in view.stations}
    count = max([5, *by_number])
    ring = [by_number.get(n, Station(n)) for n in range(1, count + 1)]
    along = 2 if count < 7 else 3
    edges = (  # each with its stations, and the quarter turns that make them face it
        ("left", ring[along : along + 1], 1),
        ("right", ring[2 * along + 1 :], 3),
        ("bottom", list(reversed(ring[:along])), 0),
        ("top", ring[along + 1 : 2 * along + 1], 2),
    )
    tiles = []
    for side, row, turn in edges:
        if row:
            strip = cut(free, side, round(max(82, 112 * scale)), gap)
            tiles += _station_tiles(row, strip, gap, view.instruction, turn)
    return tiles


def _station_tiles(
    row: Sequence[Station], strip: Rect, gap: int, instruction: Text = "", turn: int = 0
) -> list[Tile]:
    tiles = []
    for station, rect in zip(row, columns(strip, [1] * len(row), gap), strict=True):
        corner = stations.Corner(station, instruction)
        tiles.append(Tile(f"station {station.number}", rect, stations.paint_station, corner, turn))
    return tiles
