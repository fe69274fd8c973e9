"""The parts that every screen has: the title and instruction, the clock, and the notice."""

import math
from typing import NamedTuple

from companion.api.art import Picture, mix
from companion.api.text import Text, _, join
from companion.engine.view import Clock
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.ruler import SMALL

LARGE = 120
TITLE_SIZE, INSTRUCTION_SIZE = 26, 42
TRACK_WIDTH, TRACK_STEP = 400, 40  # in steps, so that it is seldom drawn afresh
MENU_KEY = _("Esc: Menu")


class Heading(NamedTuple):
    title: Text
    instruction: Text
    has_keys: bool
    track: Picture | None = None  # a slim picture, beside the title


def paint_header(canvas: Canvas, heading: Heading) -> None:
    theme, free = canvas.theme, canvas.rect.copy()
    top = cut(free, "top", canvas.line(TITLE_SIZE))
    if heading.has_keys:
        width = canvas.ruler.extent(MENU_KEY, top.width, SMALL).width
        menu = cut(top, "right", width, canvas.ruler.gap)
        canvas.text(MENU_KEY, menu, SMALL, theme.faint)
        canvas.hotspots.append((menu, "station:menu"))
    spare = top.width - canvas.ruler.extent(heading.title, top.width, TITLE_SIZE, "title").width
    width = min(canvas.px(TRACK_WIDTH), spare - canvas.ruler.gap) // TRACK_STEP * TRACK_STEP
    if heading.track and width >= canvas.px(TRACK_WIDTH) // 2:
        draw_picture(canvas, heading.track, cut(top, "right", width))
    canvas.text(heading.title, top, TITLE_SIZE, theme.accent, "title", align=0)
    canvas.text(heading.instruction, free, INSTRUCTION_SIZE, voice="bold", align=0)


def paint_clock(canvas: Canvas, clock: Clock) -> None:
    theme, free = canvas.theme, canvas.rect.inflate(-canvas.ruler.pad, -canvas.px(4))
    if clock.left is None and free.height > canvas.px(2 * LARGE):  # alone, it fills the room
        canvas.text(join(" ", [clock.digits, clock.caption]), free, LARGE, voice="bold")
        return
    if clock.left is None:
        canvas.text(clock.caption, cut(free, "bottom", canvas.line(SMALL)), SMALL, theme.faint)
        canvas.text(clock.digits, free, 31, voice="bold", valign=1)
        return
    ink, faint, bar_colour, fill = theme.ink, theme.faint, theme.accent, theme.plate
    if clock.urgent:  # a flash at each second
        ink = faint = bar_colour = theme.plate
        fill = mix(theme.alarm, theme.ink, 0.45 * math.cos(canvas.progress(0.15) * math.pi / 2))
    canvas.plate(canvas.rect, fill=fill)
    free.inflate_ip(-canvas.ruler.pad, 0)
    bar = cut(free, "bottom", canvas.px(4, 2), 1)
    canvas.surface.fill(bar_colour, (bar.topleft, (round(bar.width * clock.left), bar.height)))
    if clock.caption:
        canvas.text(clock.caption, cut(free, "bottom", canvas.line(SMALL)), SMALL, faint)
    cut(free, "top", canvas.px(6))
    canvas.figures(canvas.ruler.say(clock.digits), free, ink)


def paint_notice(canvas: Canvas, notice: Text) -> None:
    inside = canvas.plate(canvas.rect, fill=canvas.theme.accent)
    canvas.text(notice, inside, SMALL, canvas.theme.plate, "bold")
