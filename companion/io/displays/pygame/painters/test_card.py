"""Patterns that must be drawn exactly: the test card, and a QR code."""

from pygame import Rect

from companion.api.art import circle
from companion.api.text import _
from companion.api.widgets import Passage, QrCode, TestCard
from companion.io.displays.marks import modules
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.text import parts_of, write_stack
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.shapes import stamp
from companion.io.displays.pygame.tile import Tile

BARS = ("white", "yellow", "cyan", "green", "magenta", "red", "blue")


def paint_test_card(canvas: Canvas, card: TestCard) -> None:
    rect, theme = canvas.rect, canvas.theme
    for n, colour in enumerate(BARS):
        canvas.surface.fill(colour, (n * rect.width // 7, 0, rect.width // 7 + 1, rect.height))
    for corner in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
        stamp(canvas.surface, corner, circle((0, 0), rect.height / 6, theme.plate))
    margin = f"{canvas.settings.margin:g}"
    advice = _(
        "screen.margin is {margin}%. Raise it if the line round the screen is cut off.",
        margin=margin,
    )
    label = canvas.plate(rect.scale_by(0.7, 0.6), fill=theme.plate)
    write_stack(canvas, label, parts_of(canvas.ruler, Passage(body=card.caption, small=advice)))


def edge_tiles(area: Rect, thickness: int) -> list[Tile]:
    """A line just inside the margin. If a television shows all of it, no text is cut off."""
    free = area.copy()
    return [
        Tile(f"{side} edge", cut(free, side, thickness), _paint_edge, None)
        for side in ("top", "bottom", "left", "right")
    ]


def _paint_edge(canvas: Canvas, nothing: None) -> None:
    canvas.surface.fill(canvas.theme.accent)


BORDER = 3  # modules


def qr_code_tile(ruler: Ruler, code: QrCode, free: Rect, width_share: float) -> Tile:
    """It is cut from the right of `free`."""
    widest = round(free.width * width_share)
    caption = ruler.height(code.caption, widest - ruler.pad, SMALL, "bold") + ruler.pad
    side = min(widest, free.height - caption)
    caption = (
        ruler.height(code.caption, side - ruler.pad, SMALL, "bold") + ruler.pad
    )  # it may wrap now
    side = min(side, free.height - caption)
    column = cut(free, "right", side, ruler.gap)
    return Tile("QrCode", cut(column, "top", side + caption), _paint, code)


def _paint(canvas: Canvas, code: QrCode) -> None:
    free, rows = canvas.rect.copy(), modules(code.content, BORDER)
    canvas.plate(canvas.rect)
    square = cut(free, "top", free.width)
    canvas.surface.fill("white", square)
    size = square.width // len(rows)
    left, top = (edge + (square.width - size * len(rows)) // 2 for edge in square.topleft)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                canvas.surface.fill("black", (left + x * size, top + y * size, size, size))
    canvas.text(code.caption, free.inflate(-canvas.ruler.pad, 0), SMALL, canvas.theme.ink, "bold")
