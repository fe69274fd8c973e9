"""A great moment: its picture everywhere, its headline, and only what is still live."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from companion.api.step import Moment
from companion.api.text import Text
from companion.api.widgets import Cards, Die, Gallery
from companion.engine.view import TableView
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.layout.top import clock_tiles
from companion.io.displays.pygame.painters import cards, die, figures
from companion.io.displays.pygame.painters.text import Part, stack_height, write_stack
from companion.io.displays.pygame.painters.veils import veil_below
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.tile import Tile

INSTRUCTION_SIZE = 31
WORDS_SHARE = 0.27  # of the height that is free, at the most
CARD_HEIGHT = 400
DIE_AT = (0.72, 0.5)
CARDS_TURN_SECONDS = 0.8


class Words(NamedTuple):
    parts: list[Part]
    delay: float  # so that they do not give away cards that have yet to turn


def tiles(view: TableView, moment: Moment, ruler: Ruler, free: Rect, is_flat: bool) -> list[Tile]:
    placed = _live_parts(view, ruler, free, is_flat)
    parts = _parts(ruler, moment)
    if not any(station.offers for station in view.stations):
        free.height -= 2 * ruler.gap
    least = stack_height(ruler, parts, free.width, shrink=0.4)
    most = max(least, round(free.height * WORDS_SHARE))
    words = cut(free, "bottom", min(most, stack_height(ruler, parts, free.width)), 2 * ruler.gap)
    delay = CARDS_TURN_SECONDS if isinstance(moment.widget, Cards) else 0
    placed.append(Tile("headline", words, _paint_words, Words(parts, delay)))
    match moment.widget:
        case Cards():  # they keep their size when controls come up under them
            free.height = min(free.height, ruler.px(CARD_HEIGHT))
            placed += cards.card_tiles(ruler, moment.widget, free, turn_up=True)
        case Gallery():
            placed += figures.gallery_tiles(ruler, moment.widget, free)
        case Die():
            side, (across, down) = (
                min(free.height, ceil(die.LEAST_SHARE * min(ruler.screen.size))),
                DIE_AT,
            )
            centre = (free.left + free.width * across, free.top + free.height * down)
            square = Rect(0, 0, side, side).move_to(center=centre)
            placed.append(Tile("die", square, die.paint_die, moment.widget))
    return [veil_below(ruler, words.top), *placed]


def _parts(ruler: Ruler, moment: Moment) -> list[Part]:
    theme = ruler.theme
    return [
        Part(moment.headline, 76, "title", theme.accent),
        Part(moment.caption, 31, "body", theme.ink),
    ]


def _paint_words(canvas: Canvas, words: Words) -> None:
    if not words.delay or canvas.progress(0.01, words.delay) == 1:
        write_stack(canvas, canvas.rect, words.parts)


def _live_parts(view: TableView, ruler: Ruler, free: Rect, is_flat: bool) -> list[Tile]:
    """A countdown and, while anything can be pressed, the instruction."""
    row, placed = Rect(free.topleft, (free.width, 0)), []
    if view.clock and view.clock.left is not None:
        placed += clock_tiles(view.clock, ruler, row, is_flat)
    if any(station.offers for station in view.stations) and not is_flat:
        most = row.width - 2 * ruler.pad
        width, height = ruler.extent(view.instruction, most, INSTRUCTION_SIZE, "bold")
        place = Rect(row.topleft, (width + 2 * ruler.pad, height + ruler.pad))
        placed.append(Tile("instruction", place, _paint_instruction, view.instruction))
    if placed:
        cut(free, "top", max(tile.rect.height for tile in placed), ruler.gap)
    return placed


def _paint_instruction(canvas: Canvas, instruction: Text) -> None:
    canvas.text(instruction, canvas.plate(canvas.rect), INSTRUCTION_SIZE, voice="bold")
