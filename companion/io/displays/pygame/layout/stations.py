"""Where the stations go. Only those with something to press take room."""

from msgspec.structs import replace
from pygame import Rect

from companion.api.actions import Lamp
from companion.engine.view import Station, TableView
from companion.io.displays.plain_text import legends
from companion.io.displays.pygame.boxes import around, columns, cut, flow, rows
from companion.io.displays.pygame.painters import hands
from companion.io.displays.pygame.painters.stations import Group, group_size, paint_group
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.tile import Tile


def shows_hands(view: TableView, ruler: Ruler) -> bool:
    if ruler.settings.layout == "flat":
        return False
    groups, width = legends(view.stations), ruler.safe_area.width - 2 * ruler.gap
    return bool(groups) and all(hands.is_a_hand(ruler, each.stations, width) for each in groups)


def _hands(view: TableView, ruler: Ruler, free: Rect) -> list[Tile]:
    tiles = []
    for legend in reversed(legends(view.stations)):
        row = cut(free, "bottom", hands.hand_height(ruler), ruler.gap // 2)
        name = f"station {legend.stations[0].number}"
        tiles.append(Tile(name, row, hands.paint_hand, tuple(legend.stations)))
    return tiles


def along_the_foot(view: TableView, ruler: Ruler, free: Rect) -> list[Tile]:
    stations = view.stations
    if view.resting and not any(station.keys for station in stations):
        return []  # its heading says to press any button
    if shows_hands(view, ruler):
        return _hands(view, ruler, free)
    groups = [
        Group(tuple(each), view.hold_seconds, len(each) == len(stations))
        for each in _with_common_offers_apart(stations)
    ]
    if not groups:
        return []
    sizes = [group_size(ruler, group, free.width) for group in groups]
    lines = flow(sizes, free.width, ruler.gap, ruler.gap // 2)
    foot = cut(free, "bottom", around(lines[-1]).bottom, ruler.gap)
    places = [
        place.move(foot.left + (foot.width - line[-1].right) // 2, foot.top)
        for line in lines
        for place in line
    ]
    return [
        Tile(_name_of(group), place, paint_group, group)
        for group, place in zip(groups, places, strict=True)
    ]


def _name_of(group: Group) -> str:
    return "stations" if group.is_everyone else f"station {group.stations[0].number}"


def _with_common_offers_apart(stations: tuple[Station, ...]) -> list[list[Station]]:
    """While nobody is waited on, what anyone may press is said once."""
    groups = [each.stations for each in legends(stations)]
    if len(groups) < 2 or any(each.lamp is not Lamp.OFF for each in stations):
        return groups
    common = tuple(e for e in stations[0].offers if all(e in other.offers for other in stations))
    rest = [replace(s, offers=tuple(e for e in s.offers if e not in common)) for s in stations]
    everyone = [[replace(each, offers=common) for each in stations]] if common else []
    return [each.stations for each in legends(rest)] + everyone


def round_the_edge(view: TableView, ruler: Ruler, free: Rect) -> list[Tile]:
    """Stations go clockwise from the near edge, and keep their places whoever is playing."""
    groups = {
        each.number: Group((each,), view.hold_seconds, is_named=False)
        for each in view.stations
        if each.offers
    }
    ring = list(range(1, max([5, *(station.number for station in view.stations)]) + 1))
    along = 2 if len(ring) < 7 else 3
    edges = (  # each with its stations, and the quarter turns that make them face it
        ("bottom", ring[:along][::-1], 0),
        ("top", ring[along + 1 : 2 * along + 1], 2),
        ("left", ring[along : along + 1], 1),
        ("right", ring[2 * along + 1 :], 3),
    )
    tiles = []
    for side, numbers, turn in edges:
        if not (active := [groups[number] for number in numbers if number in groups]):
            continue
        divide = rows if turn % 2 else columns
        cell = divide(free, [1] * len(numbers), ruler.gap)[0]
        length = cell.height if turn % 2 else cell.width
        depth = max(group_size(ruler, group, length).height for group in active)
        cells = divide(cut(free, side, depth, ruler.gap), [1] * len(numbers), ruler.gap)
        for number, cell in zip(numbers, cells, strict=True):
            if number in groups:
                tiles.append(Tile(f"station {number}", cell, paint_group, groups[number], turn))
    return tiles
