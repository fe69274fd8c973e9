"""The five Towers themselves: panes of glass that shimmer, and fly apart."""

from functools import cache
from itertools import pairwise
from random import Random

import pygame
from pygame import Surface

from companion.contracts.panels import Landscape
from companion.contracts.theme import Colour
from companion.io.sdl.landscapes import LEAD
from companion.io.sdl.shapes import BLACK, WHITE, Point, mix, placed

Pane = tuple[Colour, list[Point], Point]  # with its corners and its middle
# Two colours of glass, then the half-width at each height, from the foot to the tip.
# fmt: off
SPIRES: dict[Landscape, tuple[Colour, Colour, tuple[Point, ...]]] = {
    "ocean": ((110, 236, 232), (226, 250, 255), (  # a lighthouse
        (0, .2), (.13, .15), (.3, .12), (.47, .1), (.64, .085), (.69, .15), (.73, .09), (.85, .09),
        (1, 0))),
    "forest": ((150, 232, 110), (250, 224, 110), (  # a pagoda
        (0, .12), (.2, .11), (.21, .25), (.32, .09), (.46, .085), (.47, .2), (.57, .065),
        (.7, .06), (.71, .15), (.82, .03), (1, 0))),
    "river": ((196, 140, 255), (255, 190, 230), (  # an onion dome
        (0, .15), (.14, .11), (.32, .1), (.5, .1), (.56, .075), (.63, .16), (.72, .18), (.81, .11),
        (.88, .03), (1, 0))),
    "plains": ((255, 206, 84), (255, 120, 80), (  # a ziggurat
        (0, .3), (.17, .28), (.171, .21), (.37, .19), (.371, .13), (.59, .12), (.591, .065),
        (.82, .06), (1, 0))),
    "sky": ((255, 250, 240), (255, 170, 200), (  # a needle that floats
        (0, 0), (.1, .12), (.2, .19), (.28, .08), (.44, .06), (.56, .055), (.63, .12), (.7, .04),
        (.85, .025), (1.06, 0))),
}
# fmt: on
STUMP = 0.2


@cache
def _panes(name: Landscape) -> list[Pane]:
    first, second, profile = SPIRES[name]
    rng, panes = Random(3), []
    for tier, ((low, foot), (high, head)) in enumerate(pairwise(profile)):
        for facet, (left, right) in enumerate(pairwise((-1, -0.4, 0.4, 1))):
            a, b, c, d = (
                (left * foot, -low),
                (right * foot, -low),
                (right * head, -high),
                (left * head, -high),
            )
            for corners in ([a, b, c], [a, c, d]) if (tier + facet) % 2 else ([a, b, d], [b, c, d]):
                colour = mix(first, second, rng.random() ** 2)
                x, y = (sum(corner[n] for corner in corners) / 3 for n in (0, 1))
                panes.append((mix(colour, BLACK, (0, 0.1, 0.34)[facet]), corners, (x, y)))
    return panes


def draw_spire(
    surface: Surface, name: Landscape, foot: Point, height: float, broken: float
) -> None:
    """`broken` runs from 0 to 1 as it shatters."""
    rng = Random(8)
    for colour, corners, (x, y) in _panes(name):
        throw, spin, lands = rng.uniform(-0.55, 0.55), rng.uniform(-7, 7), rng.uniform(-0.02, 0.09)
        if broken and -y > STUMP * rng.uniform(0.4, 1.3):
            at = (x + throw * broken, y + (lands - y) * broken**2 - 0.3 * broken * (1 - broken))
            shard = [(px - x, py - y) for px, py in corners]
            corners = placed(shard, at, 1 - 0.55 * broken, spin * broken)
        _glaze(surface, colour, placed(corners, foot, height))


def draw_glint(surface: Surface, name: Landscape, foot: Point, height: float, risen: float) -> None:
    """A band of light that runs up a whole Tower, as `risen` goes from 0 to 1."""
    for colour, corners, (x, y) in _panes(name):
        if (light := 1 - abs(1.6 * risen - 0.3 + y + x / 2) / 0.14) > 0:
            _glaze(surface, mix(colour, WHITE, 0.8 * light), placed(corners, foot, height))


def _glaze(surface: Surface, colour: Colour, corners: list[Point]) -> None:
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, LEAD, True, corners)
