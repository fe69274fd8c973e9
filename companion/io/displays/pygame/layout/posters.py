"""A list of games as a row of their covers, with a note on the one under the cursor."""

from typing import NamedTuple

from pygame import Rect

from companion.api.art import Picture
from companion.api.text import Text
from companion.api.widgets import Choices
from companion.io.displays.pygame.boxes import columns, cut, rows
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.lists import presses_to_reach
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

MOST_SHOWN = 4
BARE_SHARE = 0.5  # of a cover's width, for a line that has no picture
LABEL_SIZE, LABEL_LINES = 36, 2


class Poster(NamedTuple):
    label: Text
    picture: Picture | None
    is_chosen: bool
    click: str


def tiles(choices: Choices, ruler: Ruler, free: Rect) -> list[Tile]:
    needed = ruler.height(choices.note, free.width - 2 * ruler.pad, SMALL)
    height = max(needed, 2 * ruler.line(SMALL)) + ruler.pad
    placed = [
        Tile("list's note", cut(free, "bottom", height, ruler.gap), _paint_note, choices.note)
    ]
    count = len(choices.items)
    first = max(0, min(choices.cursor - MOST_SHOWN // 2, count - MOST_SHOWN))
    shown = range(first, min(count, first + MOST_SHOWN))
    pictures = [choices.pictures[n] if choices.pictures[n] != Picture() else None for n in shown]
    divide = columns if free.width > free.height else rows
    cells = divide(free, [1 if each else BARE_SHARE for each in pictures], ruler.gap)
    for n, picture, cell in zip(shown, pictures, cells, strict=True):
        click = presses_to_reach(n, choices.cursor)
        poster = Poster(choices.items[n], picture, n == choices.cursor, click)
        placed.append(Tile(f"poster {n}", cell, _paint_poster, poster))
    return placed


def _paint_poster(canvas: Canvas, poster: Poster) -> None:
    ruler, theme = canvas.ruler, canvas.theme
    canvas.hotspots.append((canvas.rect, poster.click))
    canvas.plate(canvas.rect, fill=theme.accent if poster.is_chosen else theme.plate)
    label = canvas.rect.inflate(-ruler.pad, -ruler.pad)
    if poster.picture:
        needed = ruler.height(poster.label, label.width, SMALL, "bold")
        height = max(needed, LABEL_LINES * ruler.line(LABEL_SIZE))
        cover, label = label, cut(label, "bottom", height, ruler.pad // 2)
        draw_picture(canvas, poster.picture, cover)
    canvas.text(poster.label, label, LABEL_SIZE, theme.plate if poster.is_chosen else None, "bold")


def _paint_note(canvas: Canvas, note: Text) -> None:
    canvas.text(note, canvas.plate(canvas.rect), SMALL)
