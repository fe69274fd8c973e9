"""The Tower panels: one Tower above its Armies, and all five in a row."""

import math

import pygame
from pygame import Rect

from companion.contracts.panels import Skyline, Tower
from companion.io.sdl.armies import draw_host
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.landscapes import landscape
from companion.io.sdl.shapes import WHITE, columns, cut, mix, placed, rows, stroke
from companion.io.sdl.spires import draw_spire

SHATTER_SECONDS = 1.5
BOLT = ((0.62, -1.05), (0.4, -0.9), (0.47, -0.84), (0.24, -0.72), (0.3, -0.67), (0.06, -0.56))
GLINT_SECONDS = 1.6


def paint_tower(canvas: Canvas, tower: Tower) -> None:
    free, gap = canvas.rect.copy(), canvas.px(6)
    ranks = cut(free, "bottom", 2 * max(32, min(canvas.px(70), free.height // 5)) + gap, gap)
    for side, (host, rect) in enumerate(zip(tower.hosts, rows(ranks, [1, 1], gap), strict=True)):
        draw_host(canvas, rect, host, side)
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
    glass.blit(landscape(tower.landscape, rect.size))
    foot, height = (rect.width / 2, rect.height * 0.88), min(rect.height * 0.78, rect.width * 1.35)
    broken = (
        canvas.progress(SHATTER_SECONDS) if tower.fate == "shattering" else tower.fate == "fallen"
    )
    glint = None
    if tower.fate == "shielded":
        glint = canvas.beat(1 / 15)
        _dome(glass, foot, height, glint, theme.sides[0])
    elif not tower.hosts and 0 < (passing := canvas.progress(GLINT_SECONDS, glint_after)) < 1:
        glint = passing * GLINT_SECONDS
    draw_spire(glass, tower.landscape, foot, height, broken, glint)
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
    colour: tuple[int, int, int],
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
