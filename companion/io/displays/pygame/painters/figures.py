"""The widgets that are mostly a picture: a figure, and a gallery."""

from typing import NamedTuple

from pygame import Rect

from companion.api.art import mix
from companion.api.widgets import Exhibit, Figure, Gallery
from companion.io.displays.pygame.boxes import columns, cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.painters.text import Part, caption_tile, stack_height, write_stack
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

WIDEST_LABEL = 440


class Label(NamedTuple):
    exhibit: Exhibit
    chosen: bool


CAPTION = 27


def paint_figure(canvas: Canvas, figure: Figure) -> None:
    ruler = canvas.ruler
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-ruler.pad, -ruler.pad)
    if figure.caption:
        caption = cut(free, "bottom", ruler.height(figure.caption, free.width, CAPTION, "title"))
        canvas.text(figure.caption, caption, CAPTION, canvas.theme.accent, "title")
    draw_picture(canvas, figure.picture, free, moves=True)


def paint_slim_figure(canvas: Canvas, figure: Figure) -> None:
    """It lies on the heading's veil, so it needs no plate."""
    ruler, free = canvas.ruler, canvas.rect.copy()
    if free.height >= 2.5 * ruler.line(SMALL):
        caption = cut(free, "bottom", ruler.height(figure.caption, free.width, SMALL))
    else:
        width = ruler.extent(figure.caption, free.width, SMALL).width
        caption = cut(free, "right", width, ruler.gap)
    draw_picture(canvas, figure.picture, free)
    canvas.text(figure.caption, caption, SMALL, canvas.theme.faint)


def gallery_tiles(ruler: Ruler, gallery: Gallery, free: Rect) -> list[Tile]:
    """What is left above the labels is cut from `free`, unless the scenery has the pictures."""
    tiles = caption_tile(ruler, gallery.caption, free, "gallery's caption")
    shares = [1] * len(gallery.exhibits)
    width = min(ruler.px(WIDEST_LABEL), columns(free, shares, ruler.gap)[0].width)
    shrink = 1 if free.height > ruler.px(260) else 0.2
    height = ruler.pad + max(
        stack_height(ruler, _parts(ruler, Label(each, False)), width - ruler.pad, shrink)
        for each in gallery.exhibits
    )
    labels = columns(cut(free, "bottom", height, ruler.gap), shares, ruler.gap)
    for n, (exhibit, cell) in enumerate(zip(gallery.exhibits, labels, strict=True)):
        label = Label(exhibit, n == gallery.cursor)
        tiles.append(Tile(f"label {n}", cell.inflate(width - cell.width, 0), _paint_label, label))
        if gallery.shown_in == "frames" and free.height > 0:
            frame = Rect(cell.left, free.top, cell.width, free.height)
            framed = Label(Exhibit(exhibit.picture, ""), label.chosen)
            tiles.append(Tile(f"exhibit {n}", frame, _paint_exhibit, framed))
    return tiles


def _parts(ruler: Ruler, label: Label) -> list[Part]:
    theme, exhibit = ruler.theme, label.exhibit
    accent, ink = (theme.plate, theme.plate) if label.chosen else (theme.accent, theme.ink)
    count = "" if exhibit.count is None else str(exhibit.count)
    return [
        Part(exhibit.name, 31, "title", accent),
        Part(count, 60, "bold", ink),
        Part(exhibit.note, SMALL, "body", ink),
    ]


def _paint_label(canvas: Canvas, label: Label) -> None:
    pad = canvas.ruler.pad
    canvas.plate(canvas.rect, fill=canvas.theme.accent if label.chosen else None)
    write_stack(canvas, canvas.rect.inflate(-pad, -pad), _parts(canvas.ruler, label))


def _paint_exhibit(canvas: Canvas, label: Label) -> None:
    theme, rim = canvas.theme, canvas.px(4)
    frame = theme.accent if label.chosen else mix(theme.plate, theme.accent, 0.25)
    canvas.surface.fill(frame)
    canvas.surface.fill(theme.plate, inside := canvas.rect.inflate(-2 * rim, -2 * rim))
    draw_picture(canvas, label.exhibit.picture, inside)
