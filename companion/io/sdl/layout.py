"""Where each part of a view goes, on a screen of any size, upright or lying flat."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from msgspec import Struct
from pygame import Rect

from companion.contracts import panels as p
from companion.contracts.view import Station, View
from companion.io.sdl import cards, die, header, lists, march, roster, stations, text, towers, words
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.shapes import columns, cut

Painter = Callable[[Canvas, Any], None]
# Each panel's painter, and its share of a row. A share of 0 is a strip above or below the row.
PANELS: dict[type, tuple[Painter, float]] = {
    p.Text: (text.paint_text, 10),
    p.TestCard: (text.paint_test_card, 10),
    p.Choices: (lists.paint_choices, 10),
    p.Slate: (lists.paint_slate, 10),
    p.Cards: (cards.paint_cards, 10),
    p.Die: (die.paint_die, 10),
    p.Tower: (towers.paint_tower, 6.4),
    p.Words: (words.paint_words, 4.8),
    p.Roster: (roster.paint_roster, 4.8),
    p.Skyline: (towers.paint_skyline, 0),
    p.March: (march.paint_march, 0),
}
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


def lay_out(view: View, area: Rect, flat: bool) -> list[Tile]:
    scale = scale_of(area.size)
    gap = round(12 * scale * min(1, scale))
    free = area.inflate(-2 * gap, -2 * gap)
    flat = flat and min(area.size) >= 480 and not view.resting
    tiles = (
        _round_the_edge(view, free, scale, gap) if flat else _along_the_foot(view, free, scale, gap)
    )
    counting = bool(view.clock and view.clock.left is not None)
    depth = 84 if flat else 100
    if counting:
        depth += 24
    top = cut(free, "top", round(max(46, depth * scale * min(1, scale**0.3))), gap)
    if view.clock:
        width = round(top.height * (2.1 if counting else 1.4))
        tiles.append(Tile("clock", cut(top, "right", width, gap), header.paint_clock, view.clock))
        if flat:
            tiles.append(
                Tile("far clock", cut(top, "left", width, gap), header.paint_clock, view.clock, 2)
            )
    keyed = any(station.keys for station in view.stations)
    tiles.append(Tile("header", top, header.paint_header, (view.title, view.prompt, keyed)))
    if view.notice:
        lines = min(3, ceil(len(view.notice) * 5.6 / free.width))
        strip = cut(free, "bottom", max(LINE * lines + 2, round(34 * scale)), gap)
        tiles.append(Tile("notice", strip, header.paint_notice, view.notice))
    if any(isinstance(panel, p.TestCard) for panel in view.panels):
        tiles += _frame(area, max(1, gap // 2))
    return tiles + _panels(view.panels, free, gap)


def _frame(area: Rect, thickness: int) -> list[Tile]:
    """A line just inside the margin. If a television shows all of it, no text is cut off."""
    free = area.copy()
    return [
        Tile(f"{side} edge", cut(free, side, thickness), text.paint_edge, None)
        for side in ("top", "bottom", "left", "right")
    ]


def _panels(panels: Sequence[p.Panel], free: Rect, gap: int) -> list[Tile]:
    places: dict[int, Rect] = {}
    row = [n for n, panel in enumerate(panels) if n == 0 or PANELS[type(panel)][1]]
    for n, panel in enumerate(panels):
        if n not in row:  # beside a lone list or speech, a picture can have more of the room
            share = 0.52 if len(row) == 1 and not isinstance(panels[0], p.Roster) else 0.22
            side = "top" if isinstance(panel, p.March) and share < 0.5 else "bottom"
            places[n] = cut(free, side, round(free.height * share), gap)
    if len(row) == 3:  # the main panel goes in the middle
        row = [row[1], row[0], row[2]]
    if row:
        shares = [PANELS[type(panels[n])][1] or 1 for n in row]
        places |= dict(zip(row, columns(free, shares, gap), strict=True))
    return [
        Tile(type(panels[n]).__name__, rect, PANELS[type(panels[n])][0], panels[n])
        for n, rect in places.items()
    ]


def _along_the_foot(view: View, free: Rect, scale: float, gap: int) -> list[Tile]:
    if not view.stations:
        return []
    if free.width / len(view.stations) >= 185 and free.height >= 440 and not view.resting:
        foot = cut(free, "bottom", round(max(108, 144 * scale)), gap)
        return _station_tiles(view.stations, foot, gap, "", 0)
    tiles = []
    if any(station.keys for station in view.stations):
        tiles.append(
            Tile(
                "keys",
                cut(free, "bottom", round(max(18, 36 * scale)), gap),
                stations.paint_keys,
                view.stations,
            )
        )
    if view.resting:
        return tiles
    lines = max(2, sum(stations.legend_lines(view.stations, free.width)))
    foot = cut(free, "bottom", lines * round(max(LINE, 27 * scale)) + 4, gap)
    return [*tiles, Tile("legend", foot, stations.paint_legend, view.stations)]


def _round_the_edge(view: View, free: Rect, scale: float, gap: int) -> list[Tile]:
    """Stations go clockwise from the near edge, and keep their places whoever is playing."""
    by_number = {station.number: station for station in view.stations}
    count = max([5, *by_number])
    ring = [by_number.get(n, Station(n)) for n in range(1, count + 1)]
    along = 2 if count < 7 else 3
    edges = {
        "bottom": ring[:along],
        "left": ring[along : along + 1],
        "top": ring[along + 1 : 2 * along + 1],
        "right": ring[2 * along + 1 :],
    }
    tiles = []
    for side in ("left", "right", "bottom", "top"):
        if edges[side] and view.stations:
            strip = cut(free, side, round(max(82, 112 * scale)), gap)
            turn = list(edges).index(side)
            tiles += _station_tiles(
                edges[side][:: -1 if turn == 0 else 1], strip, gap, view.prompt, turn
            )
    return tiles


def _station_tiles(
    row: Sequence[Station], strip: Rect, gap: int, prompt: str, turn: int
) -> list[Tile]:
    rects = columns(strip, [1] * len(row), gap)
    return [
        Tile(f"station {station.number}", rect, stations.paint_station, (station, prompt), turn)
        for station, rect in zip(row, rects, strict=True)
    ]
