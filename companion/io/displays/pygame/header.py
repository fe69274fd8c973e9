"""The parts that every screen has: the title and instruction, the clock, and the notice."""

import math
from typing import NamedTuple

import pygame

from companion.api.art import mix
from companion.api.text import Text, _
from companion.engine.view import Clock
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import cut


class Heading(NamedTuple):
    title: Text
    instruction: Text
    has_keys: bool


def paint_header(canvas: Canvas, heading: Heading) -> None:
    theme, free = canvas.theme, canvas.rect.copy()
    top = cut(free, "top", max(canvas.line(12), round(free.height * 0.38)))
    if heading.has_keys:
        menu = cut(top, "right", canvas.px(100, 54))
        canvas.text(_("Esc: Menu"), menu, 18, theme.faint, align=1)
        canvas.hotspots.append((menu, "station:menu"))
    canvas.text(heading.title, top, 34, theme.accent, "title", align=0)
    canvas.text(heading.instruction, free, 48, voice="bold", align=0)


def paint_clock(canvas: Canvas, clock: Clock) -> None:
    theme = canvas.theme
    ink, faint = (theme.plate, theme.plate) if clock.urgent else (theme.ink, theme.faint)
    fill = theme.alarm if clock.urgent else theme.plate
    if clock.urgent:  # a flash at each second
        fill = mix(fill, theme.ink, 0.45 * math.cos(canvas.progress(0.3) * math.pi / 2))
    canvas.plate(canvas.rect, fill=fill)
    free = canvas.rect.inflate(-canvas.px(20), -canvas.px(6))
    if clock.left is not None:
        bar = cut(free, "bottom", canvas.px(5, 2))
        bar.width = round(bar.width * clock.left)
        pygame.draw.rect(canvas.surface, ink if clock.urgent else theme.accent, bar)
    if free.height >= 38:
        canvas.text(clock.caption, cut(free, "bottom", canvas.line(16)), 16, faint)
    if clock.left is None:
        canvas.text(clock.digits, free, 39, ink, "bold")
    else:
        canvas.figures(canvas.say(clock.digits), free.inflate(0, -canvas.px(14)), ink)


def paint_notice(canvas: Canvas, notice: Text) -> None:
    canvas.plate(canvas.rect, fill=canvas.theme.accent)
    canvas.text(notice, canvas.rect.inflate(-canvas.px(16), 0), 22, canvas.theme.plate, "bold")
