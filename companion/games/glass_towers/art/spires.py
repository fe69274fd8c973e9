"""The five Towers themselves: facets of glass that are lit from within."""

import math
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from companion.api.art import Colour, Layer, Point, Shape, mix
from companion.games.glass_towers.art.glass import (
    CANDLE,
    GOLD,
    Pen,
    darker,
    joined,
    lighter,
    thicker,
)
from companion.games.glass_towers.art.light import sparkle
from companion.games.glass_towers.art.view import TOWER
from companion.games.glass_towers.text.names import Landscape


class Spire(NamedTuple):
    glass: Colour
    second_glass: Colour
    profile: tuple[Point, ...]  # each height and the half-width there, from the foot to the tip


# fmt: off
SPIRES: dict[Landscape, Spire] = {
    "ocean": Spire((50, 226, 220), (200, 255, 250), (  # a lighthouse
        (0, .2), (.13, .15), (.3, .12), (.47, .1), (.64, .085), (.69, .15), (.73, .09), (.85, .09),
        (1, 0))),
    "forest": Spire((110, 226, 84), (250, 236, 110), (  # a pagoda
        (0, .12), (.2, .11), (.21, .25), (.32, .09), (.46, .085), (.47, .2), (.57, .065),
        (.7, .06), (.71, .15), (.82, .03), (1, 0))),
    "river": Spire((176, 116, 255), (255, 190, 240), (  # an onion dome
        (0, .15), (.14, .11), (.32, .1), (.5, .1), (.56, .075), (.63, .16), (.72, .18), (.81, .11),
        (.88, .03), (1, 0))),
    "plains": Spire((255, 196, 56), (255, 124, 60), (  # a ziggurat
        (0, .3), (.17, .28), (.171, .21), (.37, .19), (.371, .13), (.59, .12), (.591, .065),
        (.82, .06), (1, 0))),
    "sky": Spire((255, 236, 240), (255, 130, 190), (  # a needle that floats
        (0, 0), (.1, .12), (.2, .19), (.28, .08), (.44, .06), (.56, .055), (.63, .12), (.7, .04),
        (.85, .025), (1.06, 0))),
}
# fmt: on
# The height of each window's sill, and its size. The first is the door.
WINDOWS: dict[Landscape, tuple[Point, ...]] = {
    "ocean": ((0, 1.2), (31, 0.8), (49, 0.7), (74, 0.9)),
    "forest": ((0, 1.2), (34, 0.8), (59, 0.7)),
    "river": ((0, 1.1), (22, 0.8), (38, 0.8), (65, 0.9)),
    "plains": ((0, 1.2), (21, 1), (42, 1), (64, 0.9)),
    "sky": ((13, 1), (34, 0.7), (58, 0.7)),
}
LANCET = """
frame M -4.4 0 L -4.4 -7 Q -4 -11 0 -13.4 Q 4 -11 4.4 -7 L 4.4 0 Z
light M -2.8 0 L -2.8 -7 Q -2.6 -9.6 0 -11.4 Q 2.6 -9.6 2.8 -7 L 2.8 0 Z
"""
# Each facet's left edge and right edge, and its shade.
FACETS = ((-1, -0.62, 0.16), (-0.62, 0, 0), (0, 0.62, 0.2), (0.62, 1, 0.46))
TIER = 11  # about the height of a pane


class Pane(NamedTuple):
    """Its corners are in the units of a pen at the Tower's foot, where up is negative."""

    colour: Colour
    corners: list[Point]
    across: float  # where its middle is, from the Tower's axis
    height: float  # and above the foot


@lru_cache(maxsize=5)
def spire(name: Landscape, pen: Pen) -> Layer:
    shapes = glazed(panes_of(name), pen) + windows(name, pen)
    tip = max(up for up, half in profile_of(name))
    return Layer((*shapes, *sparkle(pen.moved(0, 2 - tip), 8, SPIRES[name].glass)))


def windows(name: Landscape, pen: Pen, above: float = 0) -> list[Shape]:
    shapes = []
    for sill, size in WINDOWS[name]:
        if sill >= above:
            window = pen.moved(0, -sill, size)
            shapes += window.draw(LANCET, {"frame": GOLD, "light": CANDLE})
            shapes.append(window.glow(0, -6, 11, CANDLE, 0.5))
    return shapes


def glazed(panes: list[Pane], pen: Pen) -> list[Shape]:
    """The panes in fine lead, with a heavy lead round them all."""
    leads = "".join(joined(pane.corners) + "Z" for pane in panes)
    glass = [pen.paint(pane.corners, pane.colour) for pane in panes]
    return [pen.stroke(leads, 3.6), *glass, pen.stroke(leads, 0.6)]


@cache
def panes_of(name: Landscape) -> list[Pane]:
    first, second, _ = SPIRES[name]
    rng, panes = Random(3), []
    for tier, ((low, below), (high, above)) in enumerate(pairwise(profile_of(name))):
        for facet, (left, right, shade) in enumerate(FACETS):
            a, b = (left * below, -low), (right * below, -low)
            c, d = (right * above, -high), (left * above, -high)
            for corners in ([a, b, c], [a, c, d]) if (tier + facet) % 2 else ([a, b, d], [b, c, d]):
                colour = lighter(mix(first, second, rng.random() ** 2), low / 600)
                x, y = sum(x for x, y in corners) / 3, sum(y for x, y in corners) / 3
                shaded = darker(thicker(colour, rng.uniform(0.5, 1.1) + shade * 4), shade / 2)
                panes.append(Pane(shaded, corners, x, -y))
    return panes


@cache
def profile_of(name: Landscape) -> list[Point]:
    """The half-width at each height, with the tall tiers divided."""
    given = [(up * TOWER, half * TOWER) for up, half in SPIRES[name].profile]
    profile = given[:1]
    for (low, below), (high, above) in pairwise(given):
        count = math.ceil((high - low) / TIER - 0.4) or 1
        shares = [(n + 1) / count for n in range(count)]
        profile += [(low + (high - low) * s, below + (above - below) * s) for s in shares]
    return profile
