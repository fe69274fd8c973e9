"""Words alone: a speech or a result, a caption, and a great moment's headline."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from companion.api.text import Text
from companion.api.theme import Colour
from companion.api.widgets import Passage
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.ruler import SMALL, Ruler, Voice
from companion.io.displays.pygame.tile import Tile

SHRINKS = (1, 0.87, 0.76, 0.66, 0.57, 0.5, 0.4, 0.2)
GROWTHS, FULLEST, SMALL_PRINT = (2.6, 2.1, 1.7, 1.3), 0.8, 20
WIDE, SHALLOW = 900, 260  # a passage as wide and shallow as this has its small print beside it
BESIDE_SHARE = 0.25
CAPTION_SIZE, SHORT_CAPTION = 31, 64  # the second is in letters


class Part(NamedTuple):
    text: Text
    size: float
    voice: Voice
    colour: Colour


def stack_height(ruler: Ruler, parts: Sequence[Part], width: int, shrink: float = 1) -> int:
    return sum(ruler.height(part.text, width, part.size * shrink, part.voice) for part in parts)


def write_stack(canvas: Canvas, rect: Rect, parts: Sequence[Part], align: float = 0.5) -> None:
    """One above another, all shrinking together until they fit."""
    ruler, parts = canvas.ruler, [part for part in parts if part.text]
    for shrink in SHRINKS:
        heights = [stack_height(ruler, [part], rect.width, shrink) for part in parts]
        if (spare := rect.height - sum(heights)) >= 0:
            break
    else:  # too much even for the smallest type, so the longest part takes turns
        heights[heights.index(max(heights))] = max(ruler.line(SMALL), max(heights) + spare)
    gap = min(ruler.px(8), max(0, spare) // (len(parts) + 1))
    free = rect.inflate(0, -max(0, spare - gap * (len(parts) - 1)))
    for part, height in zip(parts, heights, strict=True):
        place = cut(free, "top", height, gap)
        canvas.text(part.text, place, part.size * shrink, part.colour, part.voice, align)


def parts_of(ruler: Ruler, passage: Passage) -> list[Part]:
    theme = ruler.theme
    return [
        Part(passage.headline, 48, "title", theme.accent),
        Part(passage.body, 31 if passage.headline else 36, "body", theme.ink),
        Part(passage.small, SMALL, "body", theme.faint),
    ]


def _small_print_width(ruler: Ruler, passage: Passage, width: int) -> int:
    if width < ruler.px(WIDE) or not passage.small or not (passage.headline or passage.body):
        return 0
    needed = ruler.extent(passage.small, width, SMALL).width
    return needed if needed <= BESIDE_SHARE * width else 0


def passage_width(ruler: Ruler, passage: Passage, most: int) -> int:
    *main, _small = parts = parts_of(ruler, passage)
    room, beside = most - 4 * ruler.pad, _small_print_width(ruler, passage, most - 4 * ruler.pad)
    if beside:
        parts, beside = main, beside + 3 * ruler.pad
    widths = [ruler.extent(each.text, room - beside, each.size, each.voice).width for each in parts]
    needed = max(max(widths) + beside, ruler.px(WIDE) if beside else 0)
    return min(most, needed + 8 * ruler.pad)


def passage_height(ruler: Ruler, passage: Passage, width: int) -> int:
    *main, small = parts_of(ruler, passage)
    width -= 4 * ruler.pad
    if beside := _small_print_width(ruler, passage, width):
        left = stack_height(ruler, main, width - beside - 3 * ruler.pad)
        return max(left, stack_height(ruler, [small], beside)) + 2 * ruler.pad
    return stack_height(ruler, [*main, small], width) + 2 * ruler.pad


def paint_passage(canvas: Canvas, passage: Passage) -> None:
    ruler = canvas.ruler
    free = canvas.plate(canvas.rect).inflate(-2 * ruler.pad, 0)
    *main, small = parts = parts_of(ruler, passage)
    if beside := _small_print_width(ruler, passage, free.width):
        column = cut(free.copy(), "right", beside)
        if stack_height(ruler, [small], beside) <= free.height <= ruler.px(SHALLOW):
            cut(free, "right", beside, 3 * ruler.pad)
            write_stack(canvas, column, [small], align=1)
            parts = main
    write_stack(canvas, free, parts)


def paint_large_passage(canvas: Canvas, passage: Passage) -> None:
    """With no art to leave room for, its words fill the plate."""
    ruler = canvas.ruler
    free, parts = canvas.plate(canvas.rect).inflate(-2 * ruler.pad, 0), parts_of(ruler, passage)
    for growth in GROWTHS:
        grown = [part._replace(size=(part.size or SMALL_PRINT) * growth) for part in parts]
        if stack_height(ruler, grown, free.width) <= FULLEST * free.height:
            parts = grown
            break
    write_stack(canvas, free, parts)


def caption_tile(
    ruler: Ruler, caption: Text, free: Rect, name: str, edge: str = "bottom"
) -> list[Tile]:
    """On a plate of its own size, cut from an edge of `free`."""
    if not caption:
        return []
    most = free.width - 4 * ruler.pad
    width, height = ruler.extent(caption, most, _caption_size(ruler, caption), "bold")
    strip = cut(free, edge, height + ruler.pad, ruler.gap)
    return [Tile(name, strip.inflate(width - most, 0), _paint_caption, caption)]


def _caption_size(ruler: Ruler, caption: Text) -> int:
    return CAPTION_SIZE if len(ruler.say(caption)) <= SHORT_CAPTION else SMALL


def _paint_caption(canvas: Canvas, caption: Text) -> None:
    size = _caption_size(canvas.ruler, caption)
    canvas.text(caption, canvas.plate(canvas.rect), size, canvas.theme.accent, "bold")
