"""The campaign map: home on the left, enemy ground on the right, and the road between."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from companion.contracts.panels import March, Terrain
from companion.contracts.theme import Theme
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.roster import CROSS
from companion.io.sdl.shapes import Point, cut, disc, ease, mix, placed, polygon, stroke

TERRAIN_SHARE = 0.17
BENDS = 9  # radians from end to end of the road
TENT = ((-0.8, 0.5), (0, -0.7), (0.8, 0.5))
BANNER = ((0, -2.6), (1.7, -2.35), (1.15, -1.95), (1.7, -1.45), (0, -1.4))


def paint_march(canvas: Canvas, march: March) -> None:
    theme, surface = canvas.theme, canvas.surface
    canvas.plate(canvas.rect)
    land = canvas.rect.inflate(-4, -4)
    surface.blit(_country(march.home, march.enemy, theme, land.size), land)
    road = land.inflate(-land.width * 2 * TERRAIN_SHARE, 0)
    caption = cut(road, "bottom", max(canvas.line(18), min(canvas.line(39), road.height // 5)))
    canvas.text(
        march.caption,
        caption,
        39,
        theme.faint if road.height < canvas.px(200) else theme.accent,
        "title",
    )
    size = min(road.height / 4.6, canvas.px(26))

    def along(share: float) -> Point:
        swing = (road.height - 3.8 * size) * 0.3
        return road.left + road.width * share, road.centery + size * 0.9 + swing * math.sin(
            share * BENDS
        )

    marched = (
        march.progress * ease(canvas.progress(1.5)) if canvas.before is None else march.progress
    )
    for n in range(0, 80, 2):
        stroke(surface, theme.faint, (along(n / 80), along((n + 1) / 80)), 1)
    stroke(surface, theme.alarm, [along(marched * n / 50) for n in range(51)], size / 5)
    gap = march.progress / max(1, len(march.stops) - 1)
    small = min(size, max(size / 3, gap * road.width * 0.55)) if march.stops[1:] else size
    for n, battle in enumerate(march.stops):
        if n * gap <= marched + 1e-6:
            _stop(surface, theme, along(n * gap), small, battle)
            if n in march.graves:
                x, y = along(n * gap)
                polygon(surface, theme.ink, placed(CROSS, (x, y - size * 1.8), size * 0.85))
    here = along(marched)
    polygon(surface, theme.alarm, placed(BANNER, here, size))
    stroke(surface, theme.ink, placed(((0, 0), (0, -2.7)), here, size), size / 6)


def _stop(surface: Surface, theme: Theme, at: Point, size: float, battle: bool) -> None:
    if not battle:
        polygon(surface, theme.accent, placed(TENT, at, size * 0.8))
        return
    disc(surface, theme.plate, at, size * 0.9)
    for flip in (1, -1):
        stroke(
            surface, theme.ink, placed(((-0.8, -0.8), (0.8, 0.8)), at, size, flip=flip), size / 4.5
        )
        stroke(
            surface, theme.ink, placed(((0.2, 0.72), (0.72, 0.2)), at, size, flip=flip), size / 5.5
        )


@lru_cache(maxsize=2)
def _country(home: Terrain, enemy: Terrain, theme: Theme, size: tuple[int, int]) -> Surface:
    surface, rng = Surface(size), Random(4)
    surface.fill(theme.plate)
    width = round(size[0] * TERRAIN_SHARE)
    unit = min(size[1] * 0.5, width * 0.4)
    for terrain, left in ((home, 0), (enemy, size[0] - width)):
        area = Rect(left, 0, width, size[1]).inflate(-unit * 1.4, 0)
        count = max(5, round(2.2 * area.width * area.height / unit**2))
        for n in range(count):
            y = unit * 1.15 + (size[1] - unit * 1.3) * n / (count - 1)
            at = (area.left + area.width * ((n * 0.618 + 0.1) % 1), y)
            (_cliff if terrain == "cliffs" else _swamp)(
                surface, theme, at, unit * rng.uniform(0.8, 1.1)
            )
    if size[1] > 1.5 * width:  # a big map has room for woods, in the bends of the road
        for _ in range(60):
            share = rng.uniform(0.04, 0.96)
            y = 0.5 - math.copysign(rng.uniform(0.12, 0.3), bend := math.sin(share * BENDS))
            if abs(bend) > 0.5:
                _tree(
                    surface, theme, (width + (size[0] - 2 * width) * share, size[1] * y), unit * 0.4
                )
    return surface


def _tree(surface: Surface, theme: Theme, at: Point, size: float) -> None:
    crown = placed(
        (
            (0, -1),
            (0.25, -0.55),
            (0.12, -0.55),
            (0.36, -0.15),
            (-0.36, -0.15),
            (-0.12, -0.55),
            (-0.25, -0.55),
        ),
        at,
        size,
    )
    stroke(surface, theme.faint, placed(((0, 0), (0, -0.2)), at, size), size / 12)
    polygon(surface, mix(theme.plate, theme.sides[1], 0.45), crown)


def _cliff(surface: Surface, theme: Theme, at: Point, size: float) -> None:
    ridge = placed(
        ((-0.65, 0), (-0.3, -0.55), (-0.2, -0.5), (0, -1), (0.28, -0.5), (0.38, -0.55), (0.65, 0)),
        at,
        size,
    )
    polygon(surface, theme.ground, ridge)
    polygon(
        surface,
        mix(theme.ground, theme.faint, 0.6),
        [*ridge[3:], *placed(((0.12, 0), (-0.04, -0.4), (0.06, -0.55)), at, size)],
    )
    polygon(
        surface,
        (255, 255, 250),
        placed(((0, -1), (0.04, -0.68), (-0.05, -0.74), (-0.13, -0.68)), at, size),
    )
    stroke(surface, theme.ink, ridge, size / 30)


def _swamp(surface: Surface, theme: Theme, at: Point, size: float) -> None:
    green = theme.sides[1]
    pool = Rect(0, 0, size * 1.3, size * 0.34)
    pool.center = (round(at[0]), round(at[1] - size * 0.1))
    pygame.draw.ellipse(surface, mix(theme.plate, green, 0.38), pool)
    pygame.draw.ellipse(surface, green, pool, 1)
    for lean, tall in ((-0.3, 0.6), (-0.08, 0.9), (0.14, 0.72), (0.32, 0.5)):
        reed = placed(
            ((lean / 2, -0.1), (lean * 0.7, -tall / 2), (lean, -tall * 0.75), (lean * 1.2, -tall)),
            at,
            size,
        )
        stroke(surface, green, reed, size / 34)
        stroke(surface, theme.faint, reed[2:], size / 12)
