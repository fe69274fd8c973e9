"""Behind the four cards as they turn over: a great rose window, half for each side."""

import math
from functools import lru_cache

from companion.api.art import Colour, Layer, Picture, Point
from companion.games.glass_towers.art.glass import CANDLE, GOLD, Pen, darker, thicker
from companion.games.glass_towers.art.light import night, wheel, widening
from companion.games.glass_towers.art.rose import rose
from companion.games.glass_towers.art.theme import THEME

HUMANS, DRAGONLORDS = THEME.sides


class Reveal(Picture, frozen=True):
    def layers(self, width: int, height: int) -> list[Layer]:
        return [_window(width, height)]


@lru_cache(maxsize=2)
def _window(width: int, height: int) -> Layer:
    radius = math.sqrt(width * height) * 0.4
    pen = Pen((width / 2, height * 0.42), radius / 100, lead=0.6)
    radii = widening(100, math.hypot(width, height) * 0.6 / pen.scale, 1.17)

    def outer(share: float, middle: Point) -> Colour:
        x, _y = middle
        return darker(thicker(HUMANS if x < 0 else DRAGONLORDS, 2.2), 0.45 + share * 0.4)

    return Layer(
        (
            night(width, height),
            *wheel(pen, radii, 48, outer, (0, width, height)),
            *rose(pen, _side_at, dimmed=0.12),
            pen.glow(0, 0, 50, CANDLE, 0.6),
        )
    )


def _side_at(turn: float) -> Colour:
    across = math.sin(turn)
    if abs(across) < 0.01:
        return GOLD
    return HUMANS if across < 0 else DRAGONLORDS
