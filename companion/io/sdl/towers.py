"""The Tower panels: one Tower above its Armies, and all five in a row."""

import math
from functools import partial

import pygame
from pygame import Rect

from companion.contracts.panels import Skyline, Tower
from companion.contracts.theme import Colour
from companion.io.sdl.armies import draw_host
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.landscapes import landscape
from companion.io.sdl.shapes import WHITE, columns, cut, mix, placed, rows, stroke
from companion.io.sdl.spires import draw_glint, draw_spire

SHATTER_SECONDS = 1.5
BOLT = ((0.62, -1.05), (0.4, -0.9), (0.47, -0.84), (0.24, -0.72), (0.3, -0.67), (0.06, -0.56))
GLINT_SECONDS = 1.6


def paint_tower(canvas: Canvas, tower: Tower) -> None:
    free, gap = canvas.rect.copy(), canvas.px(6)
    ranks = cut(free, "bottom", 2 * max(32, min(canvas.px(70), free.height // 5)) + gap, gap)
    for side, (host, rect) in enumerate(zip(tower.hosts, rows(ranks, [1, 1], gap), strict=True)):
        draw = partial(draw_host, canvas, rect, host, side)
        if host.blow:
            draw()
        else:
            canvas.still(rect, draw)
    _window(canvas, free, tower)


def paint_skyline(canvas: Canvas, skyline: Skyline) -> None:
    theme, free = canvas.theme, canvas.rect.copy()
    if skyline.caption:
        canvas.text(
            skyline.caption,
            cut(free, "bottom", canvas.line(39), canvas.px(4)),
            34,
            theme.accent,
            "bold",
        )
    cells = columns(free, [1] * len(skyline.towers), canvas.px(14))
    for n, (tower, cell) in enumerate(zip(skyline.towers, cells, strict=True)):
        chosen = n == skyline.cursor
        if tower.mark:
            figure = tower.mark.isdecimal()
            mark = cut(cell, "bottom", canvas.line(52 if figure else 26), canvas.px(2))
            canvas.plate(mark, fill=theme.accent if chosen else None)
            canvas.text(
                tower.mark, mark, 52 if figure else 23, theme.plate if chosen else None, "bold"
            )
        name = cut(cell, "bottom", canvas.line(26), canvas.px(2))
        canvas.text(tower.name, name, 26, theme.accent if chosen else theme.ink, "title")
        _window(canvas, cell, tower, chosen, glint_after=n * 0.5)


def _window(
    canvas: Canvas, rect: Rect, tower: Tower, chosen: bool = False, glint_after: float = 0
) -> None:
    theme, glass = canvas.theme, canvas.surface.subsurface(rect)
    foot, height = (rect.width / 2, rect.height * 0.88), min(rect.height * 0.78, rect.width * 1.35)
    broken = float(tower.fate == "fallen")

    def draw() -> None:
        glass.blit(landscape(tower.landscape, rect.size))
        draw_spire(glass, tower.landscape, foot, height, broken)

    if tower.fate == "shattering":
        broken = canvas.progress(SHATTER_SECONDS)
        draw()
    else:
        canvas.still(rect, draw)
    if tower.fate == "shielded":
        time = canvas.beat(1 / 15)
        draw_glint(glass, tower.landscape, foot, height, time % GLINT_SECONDS / GLINT_SECONDS)
        _dome(glass, foot, height, time, theme.sides[0])
    elif not tower.hosts and not broken:
        draw_glint(
            glass, tower.landscape, foot, height, canvas.progress(GLINT_SECONDS, glint_after)
        )
    if tower.fate in ("struck", "shielded"):
        bolt = placed(BOLT if tower.fate == "struck" else BOLT[:3], foot, height)
        stroke(glass, theme.sides[1], bolt, height / 22)
        stroke(glass, WHITE, bolt, height / 70)
    pygame.draw.rect(
        glass,
        theme.accent if chosen else mix(theme.plate, theme.accent, 0.35),
        glass.get_rect(),
        canvas.px(6 if chosen else 2),
    )


def _dome(
    glass: pygame.Surface,
    foot: tuple[float, float],
    height: float,
    time: float,
    colour: Colour,
) -> None:
    for ring in range(3):
        reach = 1 - ring * 0.05 + 0.012 * math.sin(time * 4 + ring * 2)
        arc = [
            (0.6 * reach * math.cos(n * math.pi / 20), -1.08 * reach * math.sin(n * math.pi / 20))
            for n in range(21)
        ]
        stroke(
            glass,
            mix(WHITE, colour, 0.3 + ring * 0.35),
            placed(arc, foot, height),
            height / (45 + 45 * ring),
        )
