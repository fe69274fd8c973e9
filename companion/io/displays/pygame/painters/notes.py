"""A strip of short notes. Where there is not room for them all, they take turns."""

from collections.abc import Sequence

from pygame import Rect

from companion.api.text import Text
from companion.io.displays.pygame.boxes import around, cut, flow, in_pages
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

Page = list[tuple[Text, Rect]]
APART = 36  # two notes on one line


def notes_tile(ruler: Ruler, notes: Sequence[Text], free: Rect, most: int, on_veil: bool) -> Tile:
    """Cut from the foot of `free`: as many lines as fit in `most`, and always the tallest."""
    pages = _pages(ruler, notes, free.width - 2 * ruler.pad, most - ruler.pad)
    taken = around([place for page in pages for _note, place in page])
    strip = cut(free, "bottom", taken.height + ruler.pad, ruler.gap)
    strip.inflate_ip(taken.width + 2 * ruler.pad - strip.width, 0)
    return Tile("notes", strip, _paint_notes if on_veil else _paint_on_a_plate, pages)


def aside_tile(ruler: Ruler, notes: Sequence[Text], free: Rect) -> Tile:
    """Cut from the right of `free`."""
    column = cut(free, "right", free.width // 2, ruler.gap)
    pages = _pages(ruler, notes, column.width - 2 * ruler.pad, column.height - ruler.pad)
    height = around([place for page in pages for _note, place in page]).height + ruler.pad
    return Tile("aside", cut(column, "top", min(height, column.height)), _paint_aside, pages)


def _paint_aside(canvas: Canvas, pages: list[Page]) -> None:
    _paint_on_a_plate(canvas, pages)
    canvas.is_cramped = False  # there is time for its pages to come round


def _pages(ruler: Ruler, notes: Sequence[Text], width: int, height: int) -> list[Page]:
    sizes = [ruler.extent(note, width, SMALL) for note in notes]
    wraps = [each.height > ruler.line(SMALL) for each in sizes]
    width = min(width, max(each.width for each in sizes)) if any(wraps) else width
    # One that wraps has its lines to itself, or it would seem to run on into its neighbour.
    sizes = [
        each._replace(width=width) if wrap else each
        for each, wrap in zip(sizes, wraps, strict=True)
    ]
    pages, waiting = in_pages(flow(sizes, width, ruler.px(APART), 0), height), iter(notes)
    return [[(next(waiting), place) for line in page for place in line] for page in pages]


def _paint_on_a_plate(canvas: Canvas, pages: list[Page]) -> None:
    canvas.plate(canvas.rect)
    _paint_notes(canvas, pages)


def _paint_notes(canvas: Canvas, pages: list[Page]) -> None:
    inside = canvas.rect.inflate(-2 * canvas.ruler.pad, -canvas.ruler.pad)
    for note, place in pages[canvas.page(len(pages))]:
        is_second = place.left > 0
        place = place.move(inside.topleft)
        canvas.text(note, place, SMALL, align=0)
        if is_second:
            rule = Rect(place.left - canvas.px(APART / 2), place.top, canvas.px(1), place.height)
            canvas.surface.fill(canvas.theme.faint, rule.inflate(0, -canvas.px(6)))
