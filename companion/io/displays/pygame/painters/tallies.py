"""How one side of a board stands, in words. The scenery shows it."""

from typing import NamedTuple

from pygame import Rect

from companion.api.art import circle
from companion.api.widgets import Tally
from companion.io.displays.plain_text import summary_of
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.text import Part, stack_height, write_stack
from companion.io.displays.pygame.ruler import SMALL, TALL, Ruler
from companion.io.displays.pygame.shapes import stamp

NAME_SIZE = 27
EDGE = 3  # which a name's tails must keep clear of
LONGEST_PULL = 6  # the lead at which the knot is at the end of its rope


class Side(NamedTuple):
    tally: Tally
    number: int


def tally_height(ruler: Ruler, side: Side, width: int) -> int:
    width -= 2 * ruler.pad
    rest = stack_height(ruler, _rest(ruler, side, width), width)
    return ruler.line(NAME_SIZE) + rest + ruler.pad + ruler.px(EDGE)


def paint_tally(canvas: Canvas, side: Side) -> None:
    theme, tally = canvas.theme, side.tally
    free = canvas.plate(canvas.rect, theme.alarm if tally.alert else None)
    head = cut(free, "top", canvas.line(NAME_SIZE))
    canvas.text(tally.name, head, NAME_SIZE, theme.sides[side.number], "title", align=0)
    if _summary_fits_beside(canvas.ruler, tally, free.width):
        cut(head, "left", _name_width(canvas.ruler, tally, head.width), canvas.ruler.pad)
        canvas.text(summary_of(tally), head, SMALL, voice="bold", align=0)
    write_stack(canvas, free, _rest(canvas.ruler, side, free.width), align=0)


def _summary_fits_beside(ruler: Ruler, tally: Tally, width: int) -> bool:
    name = _name_width(ruler, tally, width)
    summary = ruler.extent(summary_of(tally), ruler.screen.width, SMALL, "bold").width
    return name + summary + ruler.pad <= width


def _name_width(ruler: Ruler, tally: Tally, most: int) -> int:
    return ruler.extent(tally.name, most, NAME_SIZE, "title").width


def tally_width(ruler: Ruler, tally: Tally) -> int:
    """With its name and its count on one line."""
    standing = ruler.extent(summary_of(tally), TALL, SMALL, "bold").width
    return _name_width(ruler, tally, TALL) + standing + 3 * ruler.pad + 2


def _rest(ruler: Ruler, side: Side, width: int) -> list[Part]:
    detail = Part(side.tally.detail, SMALL, "body", ruler.theme.faint)
    if _summary_fits_beside(ruler, side.tally, width):
        return [detail]
    return [Part(summary_of(side.tally), SMALL, "bold", ruler.theme.ink), detail]


def paint_tug_of_war(canvas: Canvas, strengths: tuple[int, int]) -> None:
    """The knot is pulled a notch towards the stronger side for each point of its lead."""
    theme, free, (ours, theirs) = canvas.theme, canvas.plate(canvas.rect), strengths
    for edge, strength, colour in zip(("left", "right"), strengths, theme.sides, strict=True):
        canvas.text(str(strength), cut(free, edge, canvas.line(SMALL) + 4), SMALL, colour, "bold")
    free.inflate_ip(-canvas.px(24), 0)
    notch, thick = free.width / LONGEST_PULL / 2, canvas.px(3)
    canvas.surface.fill(theme.faint, Rect(0, 0, free.width, thick).move_to(center=free.center))
    for n in range(-LONGEST_PULL, LONGEST_PULL + 1):
        mark = Rect(0, 0, canvas.px(2), canvas.px(10 if n else 28))
        canvas.surface.fill(
            theme.faint, mark.move_to(center=(free.centerx + n * notch, free.centery))
        )
    pull = max(-LONGEST_PULL, min(theirs - ours, LONGEST_PULL))
    colour = theme.sides[pull > 0] if pull else theme.ink
    taut = Rect(min(0, pull * notch), 0, abs(pull * notch), 3 * thick)
    canvas.surface.fill(colour, taut.move(free.centerx, free.centery - taut.height // 2))
    stamp(
        canvas.surface,
        (free.centerx + pull * notch, free.centery),
        circle((0, 0), 4 * thick, colour),
    )
