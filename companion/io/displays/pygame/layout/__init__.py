"""Where each part of a view goes, on a screen of any size, upright or lying flat."""

from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from companion.api import widgets
from companion.api.text import Text
from companion.engine.view import TableView
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.layout import board, cast, moment, panels, posters, stations, top
from companion.io.displays.pygame.painters import header, notes, test_card, veils
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

NOTES_SHARE = 0.4  # of the height that the widgets have
LEAST_FOR_NOTES = 250  # with less, as under a notice on a tiny screen, they give way
WORKED_ON = (widgets.Choices.__name__, widgets.WordEntry.__name__)


class Layout(NamedTuple):
    tiles: list[Tile]  # from the back to the front
    is_whole: bool = True  # nothing had to give way


def lay_out(view: TableView, ruler: Ruler) -> Layout:
    tiles, is_whole = _layout(view, ruler)
    return Layout(_facing_whoever_works(tiles), is_whole)


def _layout(view: TableView, ruler: Ruler) -> Layout:
    free = ruler.safe_area.inflate(-2 * ruler.gap, -2 * ruler.gap)
    is_flat = ruler.settings.layout == "flat" and min(ruler.safe_area.size) >= 480
    is_flat = is_flat and not view.resting
    place_stations = stations.round_the_edge if is_flat else stations.along_the_foot
    tiles = place_stations(view, ruler, free)
    if view.notice:
        height = ruler.height(view.notice, free.width - 2 * ruler.pad, SMALL, "bold")
        strip = cut(free, "bottom", min(height, 3 * ruler.line(SMALL)) + ruler.pad, ruler.gap)
        tiles.append(Tile("notice", strip, header.paint_notice, view.notice))
    if view.moment:
        return Layout(moment.tiles(view, view.moment, ruler, free, is_flat) + tiles)
    shown = [each for each in view.widgets if not isinstance(each, widgets.Notes)]
    track = _track_in(shown[1:]) if view.scenery else None
    if track:
        shown.remove(track)
    is_all_clock = view.clock and not (shown or view.scenery or _notes_in(view, ruler))
    heading = replace(view, clock=None) if is_all_clock else view
    tiles = top.tiles(heading, ruler, free, is_flat, track) + tiles
    if is_all_clock:
        return Layout([*tiles, Tile("clock", free, header.paint_clock, view.clock)])
    if any(isinstance(each, widgets.TestCard) for each in shown):
        tiles += test_card.edge_tiles(ruler.safe_area, max(1, ruler.gap // 2))
    if code := next((each for each in shown if isinstance(each, widgets.QrCode)), None):
        share = 0.5 if code is shown[0] else 0.2
        shown.remove(code)
        tiles.append(test_card.qr_code_tile(ruler, code, free, share))
    for aside in (e for e in view.widgets if isinstance(e, widgets.Notes) and e.is_aside):
        tiles.append(notes.aside_tile(ruler, aside.lines, free))
    said = _notes_in(view, ruler)
    has_scenery = view.scenery is not None
    if said and free.height >= ruler.px(LEAST_FOR_NOTES):
        on_veil, above = has_scenery and not is_flat, free.copy()
        note = notes.notes_tile(ruler, said, above, round(free.height * NOTES_SHARE), on_veil)
        if on_veil and view.theme.texture == "parchment":
            above.height -= ruler.gap  # for the sheet's margin
        placed = [note, *_widget_tiles(shown, ruler, above, has_scenery)]
        if not any(one.rect.colliderect(other.rect) for one, other in combinations(placed, 2)):
            behind = [veils.veil_below(ruler, note.rect.top)] if on_veil else []
            return Layout(behind + tiles + placed)
    return Layout(tiles + _widget_tiles(shown, ruler, free, has_scenery), is_whole=not said)


def _notes_in(view: TableView, ruler: Ruler) -> list[Text]:
    strips = [
        each for each in view.widgets if isinstance(each, widgets.Notes) and not each.is_aside
    ]
    if stations.shows_hands(view, ruler):
        strips = [each for each in strips if not each.repeats_offers]
    return [line for each in strips for line in each.lines]


def _facing_whoever_works(tiles: list[Tile]) -> list[Tile]:
    """On a flat screen, a list or a word is turned round for a lone seat on the far side."""
    if [tile.turn for tile in tiles if tile.name.startswith("station")] != [2]:
        return tiles
    return [replace(each, turn=2) if each.name in WORKED_ON else each for each in tiles]


def _track_in(shown: list[widgets.Widget]) -> widgets.Figure | None:
    return next((each for each in shown if isinstance(each, widgets.Figure) and each.wide), None)


def _widget_tiles(
    shown: list[widgets.Widget], ruler: Ruler, free: Rect, has_scenery: bool
) -> list[Tile]:
    if shown and isinstance(shown[0], widgets.Choices) and shown[0].as_posters:
        return posters.tiles(shown[0], ruler, free)
    if not has_scenery:
        return panels.tiles(shown, ruler, free, has_scenery)
    if in_a_row := cast.choice_tiles(shown, ruler, free.copy()):
        return in_a_row
    for widget in sorted(shown, key=lambda each: not isinstance(each, widgets.Board)):
        others = [each for each in shown if each is not widget]
        if isinstance(widget, widgets.Board):
            return board.tiles(widget, others, ruler, free)
        if isinstance(widget, widgets.Roster) and widget.portraits:
            in_the_scenery = cast.tiles(widget, others, ruler, free.copy())
            return in_the_scenery or panels.tiles(shown, ruler, free, has_scenery)
    return panels.tiles(shown, ruler, free, has_scenery)
