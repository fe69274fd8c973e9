"""The parts that every screen has: the title and prompt, the clock, and the notice."""

import math

import pygame

from companion.contracts.view import Clock
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.shapes import cut, mix


def paint_header(canvas: Canvas, content: tuple[str, str, bool]) -> None:
    title, prompt, keyed = content
    theme, free = canvas.theme, canvas.rect.copy()
    top = cut(free, "top", max(canvas.line(12), round(free.height * 0.38)))
    if keyed:
        menu = cut(top, "right", canvas.px(100, 54))
        canvas.text("Esc: Menu", menu, 18, theme.faint, align=1)
        canvas.hotspots.append((menu, "station:menu"))
    canvas.text(title, top, 34, theme.accent, "title", align=0)
    canvas.text(prompt, free, 48, voice="bold", align=0)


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
        canvas.figures(clock.digits, free.inflate(0, -canvas.px(14)), ink)


def paint_notice(canvas: Canvas, notice: str) -> None:
    canvas.plate(canvas.rect, fill=canvas.theme.accent)
    canvas.text(notice, canvas.rect.inflate(-canvas.px(16), 0), 22, canvas.theme.plate, "bold")
