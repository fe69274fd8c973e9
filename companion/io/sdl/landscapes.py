"""The five landscapes, each as a window of stained glass."""

import math
from functools import lru_cache
from itertools import pairwise, product
from random import Random

import pygame
from pygame import Surface

from companion.contracts.panels import Landscape
from companion.contracts.theme import Colour
from companion.io.sdl.shapes import BLACK, WHITE, Point, disc, mix

LEAD = (12, 10, 24)
# The sky overhead and at the horizon, the sun, and the ground.
COLOURS: dict[Landscape, tuple[Colour, Colour, Colour, Colour]] = {
    "ocean": ((16, 28, 92), (52, 110, 176), (232, 238, 255), (20, 92, 178)),
    "forest": ((14, 50, 62), (92, 148, 110), (240, 240, 170), (26, 104, 62)),
    "river": ((58, 26, 96), (214, 104, 112), (255, 214, 150), (70, 96, 66)),
    "plains": ((110, 36, 52), (240, 150, 66), (255, 236, 160), (190, 140, 44)),
    "sky": ((30, 92, 196), (140, 200, 246), (255, 252, 226), (214, 226, 248)),
}
HORIZON = 0.7


class _Glazier:
    """Cuts panes in a window whose width and height are both 1."""

    def __init__(self, surface: Surface) -> None:
        self.surface, self.rng = surface, Random(5)
        self.lead = round(min(surface.size) / 150)

    def pane(self, colour: Colour, points: list[Point]) -> None:
        corners = [(x * self.surface.width, y * self.surface.height) for x, y in points]
        flaw = self.rng.uniform(-0.14, 0.1)
        tint = mix(colour, WHITE if flaw > 0 else BLACK, abs(flaw))
        pygame.draw.polygon(self.surface, tint, corners)
        pygame.draw.aalines(self.surface, LEAD, True, corners)
        if self.lead > 1:
            pygame.draw.lines(self.surface, LEAD, True, corners, self.lead)

    def band(self, colour: Colour, top: float, swell: float, panes: int, phase: float) -> None:
        for n in range(panes):
            xs = [(n + step / 4) / panes for step in range(5)]
            crest = [(x, top + swell * math.sin(x * panes * 2.1 + phase)) for x in xs]
            self.pane(colour, [*crest, (xs[-1] + 0.05, 1.1), (xs[0] - 0.05, 1.1)])

    def fir(self, colour: Colour, x: float, top: float, width: float) -> None:
        for tier in (2, 1, 0):
            y, spread = top + tier * (0.9 - top) / 4, width * (0.6 + tier * 0.25)
            self.pane(
                colour,
                [(x, y), (x + spread, y + (0.9 - top) / 2.3), (x - spread, y + (0.9 - top) / 2.3)],
            )


@lru_cache(maxsize=7)
def landscape(name: Landscape, size: tuple[int, int]) -> Surface:
    glass = _Glazier(surface := Surface(size))
    overhead, horizon, sun, ground = COLOURS[name]
    sun_at = (0.78, 0.24) if name in ("ocean", "forest", "sky") else (0.22, 0.56)
    wide, tall = size[1] / max(size), size[0] / max(size)  # which keep the rings round

    def arc(ring: int, ray: float) -> list[Point]:
        reach = 0.2 + 0.1 * ring * (1 + ring / 2) if ring >= 0 else 0
        turns = [(ray + n / 2) * math.tau / 14 for n in range(3)]
        return [
            (sun_at[0] + reach * math.cos(t) * wide, sun_at[1] + reach * math.sin(t) * tall)
            for t in turns
        ]

    surface.fill(overhead)
    for ring, ray in product(range(6), range(14)):
        corners = arc(ring, ray + ring / 2) + arc(ring - 1, ray + ring / 2)[::-1]
        if any(-0.3 < x < 1.3 and -0.3 < y < 1 for x, y in corners):
            glass.pane(mix(horizon, overhead, ring / 5), corners)
    centre, radius = (sun_at[0] * size[0], sun_at[1] * size[1]), min(size) * 0.1
    disc(surface, LEAD, centre, radius + glass.lead)
    disc(surface, sun, centre, radius)
    _ground(glass, name, ground)
    return surface


def _ground(glass: _Glazier, name: Landscape, ground: Colour) -> None:
    swell, panes = {"ocean": (0.022, 6), "plains": (0.006, 3), "sky": (0.04, 5)}.get(
        name, (0.025, 2)
    )
    if name == "forest":
        for x, top in ((0.27, 0.36), (0.75, 0.4), (0.08, 0.16), (0.93, 0.24)):
            glass.fir(mix(ground, BLACK, top), x, top, 0.13)
    for n in range(4):
        top = HORIZON + n * 0.075 + 0.08 * (name in ("forest", "sky"))
        glass.band(
            mix(ground, BLACK if name != "sky" else (90, 130, 220), n * 0.13),
            top,
            swell,
            panes,
            n * 2,
        )
    if name == "river":
        banks = [
            (
                0.84 - 0.1 * math.sin(n * 1.3) - n * 0.04,
                HORIZON - 0.02 + n * 0.066,
                0.03 + n * 0.045,
            )
            for n in range(6)
        ]
        for (x1, y1, w1), (x2, y2, w2) in pairwise(banks):
            glass.pane((84, 168, 226), [(x1 - w1, y1), (x1 + w1, y1), (x2 + w2, y2), (x2 - w2, y2)])
