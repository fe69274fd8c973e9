"""The five landscapes, each as a window of stained glass."""

import math
from functools import lru_cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from companion.api.art import BLACK, WHITE, Colour, Layer, Point, Shape, circle, mix, polygon
from companion.games.glass_towers.names import Landscape

LEAD = (12, 10, 24)
HORIZON = 0.7
HIGH_SUN, LOW_SUN = (0.78, 0.24), (0.22, 0.56)
RAYS = 14


class Scenery(NamedTuple):
    overhead: Colour
    horizon: Colour
    sun: Colour
    ground: Colour
    sun_at: Point
    swell: float = 0.025  # of the ground
    panes: int = 2  # across the ground
    ground_at: float = HORIZON
    shade: Colour = BLACK


# fmt: off
SCENERY: dict[Landscape, Scenery] = {
    "ocean": Scenery((16, 28, 92), (52, 110, 176), (232, 238, 255), (20, 92, 178), HIGH_SUN,
                     swell=0.022, panes=6),
    "forest": Scenery((14, 50, 62), (92, 148, 110), (240, 240, 170), (26, 104, 62), HIGH_SUN,
                      ground_at=0.78),
    "river": Scenery((58, 26, 96), (214, 104, 112), (255, 214, 150), (70, 96, 66), LOW_SUN),
    "plains": Scenery((110, 36, 52), (240, 150, 66), (255, 236, 160), (190, 140, 44), LOW_SUN,
                      swell=0.006, panes=3),
    "sky": Scenery((30, 92, 196), (140, 200, 246), (255, 252, 226), (214, 226, 248), HIGH_SUN,
                   swell=0.04, panes=5, ground_at=0.78, shade=(90, 130, 220)),
}
# fmt: on


@lru_cache(maxsize=12)
def landscape(name: Landscape, width: int, height: int) -> Layer:
    window, scenery = Window(width, height), SCENERY[name]
    window.sky(scenery)
    if name == "forest":
        for x, top in ((0.27, 0.36), (0.75, 0.4), (0.08, 0.16), (0.93, 0.24)):
            window.fir(mix(scenery.ground, BLACK, top), x, top)
    for n in range(4):
        colour = mix(scenery.ground, scenery.shade, n * 0.13)
        window.band(colour, scenery.ground_at + n * 0.075, scenery.swell, scenery.panes, n * 2)
    if name == "river":
        window.river()
    return Layer(tuple(window.shapes))


class Window:
    """Collects panes of glass, which are given in shares of its width and its height."""

    def __init__(self, width: int, height: int) -> None:
        self.shapes: list[Shape] = []
        self._width, self._height, self._rng = width, height, Random(5)
        self._lead = max(1, round(min(width, height) / 150))

    def pane(self, colour: Colour, points: list[Point]) -> None:
        corners = [(x * self._width, y * self._height) for x, y in points]
        flaw = self._rng.uniform(-0.14, 0.1)
        tint = mix(colour, WHITE if flaw > 0 else BLACK, abs(flaw))
        self.shapes.append(polygon(corners, tint, LEAD, self._lead))

    def sky(self, scenery: Scenery) -> None:
        width, height, (sun_x, sun_y) = self._width, self._height, scenery.sun_at
        across, down = height / max(width, height), width / max(width, height)  # to keep it round

        def arc(ring: int, ray: float) -> list[Point]:
            reach = 0.2 + 0.1 * ring * (1 + ring / 2) if ring >= 0 else 0
            turns = [(ray + n / 2) * math.tau / RAYS for n in range(3)]
            return [
                (sun_x + reach * math.cos(turn) * across, sun_y + reach * math.sin(turn) * down)
                for turn in turns
            ]

        # The rings are made of straight lines, which leave slivers between them.
        whole = [(0, 0), (width, 0), (width, height * 0.85), (0, height * 0.85)]
        self.shapes.append(polygon(whole, scenery.overhead))
        for ring, ray in product(range(6), range(RAYS)):
            corners = arc(ring, ray + ring / 2) + arc(ring - 1, ray + ring / 2)[::-1]
            xs, ys = zip(*corners, strict=True)
            if min(xs) < 1 and max(xs) > 0 and min(ys) < scenery.ground_at + 0.05 and max(ys) > 0:
                self.pane(mix(scenery.horizon, scenery.overhead, ring / 5), corners)
        centre, radius = (sun_x * width, sun_y * height), min(width, height) * 0.1
        self.shapes.append(circle(centre, radius, scenery.sun, LEAD, self._lead))

    def band(self, colour: Colour, top: float, swell: float, panes: int, phase: float) -> None:
        for n in range(panes):
            xs = [(n + step / 4) / panes for step in range(5)]
            crest = [(x, top + swell * math.sin(x * panes * 2.1 + phase)) for x in xs]
            self.pane(colour, [*crest, (max(xs) + 0.05, 1.1), (min(xs) - 0.05, 1.1)])

    def fir(self, colour: Colour, x: float, top: float) -> None:
        for tier in (2, 1, 0):
            tip, spread = top + tier * (0.9 - top) / 4, 0.13 * (0.6 + tier * 0.25)
            base = tip + (0.9 - top) / 2.3
            self.pane(colour, [(x, tip), (x + spread, base), (x - spread, base)])

    def river(self) -> None:
        crossings = []
        for n in range(6):
            x, y = 0.84 - 0.1 * math.sin(n * 1.3) - n * 0.04, HORIZON - 0.02 + n * 0.066
            half = 0.03 + n * 0.045
            crossings.append([(x - half, y), (x + half, y)])
        for far, near in pairwise(crossings):
            self.pane((84, 168, 226), [*far, *reversed(near)])
