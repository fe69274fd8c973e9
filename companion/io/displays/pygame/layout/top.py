"""The top of the screen: the heading on its veil, the clock, and any track."""

from pygame import Rect

from companion.api.widgets import Figure
from companion.engine.view import Clock, TableView
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.painters import figures, header
from companion.io.displays.pygame.painters.veils import veil_above
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

CLOCK_WIDTH, CLOCK_HEIGHT = 150, 84
LARGER = 1.8  # where there is no art to leave room for


def tiles(
    view: TableView, ruler: Ruler, free: Rect, is_flat: bool, track: Figure | None
) -> list[Tile]:
    row = Rect(
        free.topleft,
        (free.width, ruler.line(header.TITLE_SIZE) + ruler.line(header.INSTRUCTION_SIZE)),
    )
    placed = clock_tiles(view.clock, ruler, row, is_flat, is_large=view.scenery is None)
    has_keys = any(station.keys for station in view.stations)
    heading = header.Heading(view.title, view.instruction, has_keys)
    if track and not track.caption:
        heading, track = heading._replace(track=track.picture), None
    needed = ruler.height(view.instruction, row.width, SMALL, "bold")
    row.height = max(row.height, ruler.line(header.TITLE_SIZE) + needed)
    placed.append(Tile("header", row, header.paint_header, heading))
    cut(free, "top", max(tile.rect.bottom for tile in placed) - free.top)
    if track:
        under = cut(free, "top", ruler.line(SMALL) + ruler.px(4))
        placed.append(Tile("track", under, figures.paint_slim_figure, track))
    is_sheet = view.theme.texture == "parchment"
    veil = veil_above(ruler, free.top if is_sheet or track else row.bottom)
    cut(free, "top", 2 * ruler.gap if is_sheet else ruler.gap)
    return [veil, *placed]


def clock_tiles(
    clock: Clock | None, ruler: Ruler, row: Rect, is_flat: bool, is_large: bool = False
) -> list[Tile]:
    """Their width is cut from `row`. A flat screen has a second, for the far side."""
    if clock is None:
        return []
    is_countdown, say = clock.left is not None, (clock.caption, clock.digits)
    words = max(ruler.extent(each, row.width, SMALL, "bold").width for each in say)
    width, height = words + 3 * ruler.pad, row.height
    if is_countdown:
        grown = LARGER if is_large and row.width > ruler.px(1000) and not is_flat else 1
        width = max(width, ruler.px(CLOCK_WIDTH * grown))
        height = max(height, ruler.px(CLOCK_HEIGHT * grown), 2 * ruler.line(SMALL) + ruler.pad)
    near = Rect(cut(row, "right", width, 2 * ruler.gap).topleft, (width, height))
    placed = [Tile("clock", near, header.paint_clock, clock)]
    if is_flat and is_countdown:
        far = Rect(cut(row, "left", width, 2 * ruler.gap).topleft, (width, height))
        placed.append(Tile("far clock", far, header.paint_clock, clock, turn=2))
    return placed
