"""The five Towers themselves: panes of glass that shimmer, and fly apart."""

from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from companion.api.art import (
    BLACK,
    WHITE,
    Colour,
    Layer,
    Motion,
    Point,
    Pose,
    Shape,
    mix,
    placed,
    polygon,
)
from companion.games.glass_towers.art.landscapes import LEAD
from companion.games.glass_towers.names import Landscape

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
FACETS = ((-1, -0.4, 0), (-0.4, 0.4, 0.1), (0.4, 1, 0.34))  # left edge, right edge, and shade
STUMP = 0.2
SHATTER_SECONDS, GLINT_SECONDS = 1.5, 1.6
GLINT_BANDS = 8


class Pane(NamedTuple):
    """It is in Tower heights from the foot, where up is negative."""

    colour: Colour
    corners: list[Point]
    middle: Point
    flight: tuple[Pose, ...]  # when the Tower shatters; empty for a pane of the stump


@lru_cache(maxsize=12)
def spire(name: Landscape, foot: Point, height: float, broken: bool) -> Layer:
    shapes = []
    for pane in _panes(name):
        corners = pane.corners
        if broken and pane.flight:
            (x, y), landed = pane.middle, pane.flight[-1]
            shard = [(across - x, down - y) for across, down in corners]
            corners = placed(shard, (x + landed.x, y + landed.y), landed.scale, landed.turn)
        shapes.append(_glazed(pane.colour, corners, foot, height))
    return Layer(tuple(shapes))


def shattering(name: Landscape, foot: Point, height: float) -> list[Layer]:
    stump, shards = [], []
    for pane in _panes(name):
        shape = _glazed(pane.colour, pane.corners, foot, height)
        if pane.flight:
            [pivot] = placed([pane.middle], foot, height)
            poses = tuple(
                each._replace(x=each.x * height, y=each.y * height) for each in pane.flight
            )
            shards.append(Layer((shape,), Motion(poses, SHATTER_SECONDS, pivot)))
        else:
            stump.append(shape)
    return [Layer(tuple(stump)), *shards]


def glint(
    name: Landscape, foot: Point, height: float, delay: float = 0, repeats: bool = False
) -> list[Layer]:
    """A band of light that runs up a whole Tower."""
    bands: dict[int, list[Shape]] = {}
    for pane in _panes(name):
        x, y = pane.middle
        band = min(GLINT_BANDS, max(0, round((-y - x / 2) * GLINT_BANDS)))
        lit = _glazed(mix(pane.colour, WHITE, 0.8), pane.corners, foot, height)
        bands.setdefault(band, []).append(lit)
    layers = []
    for band, shapes in bands.items():
        poses = tuple(Pose(opacity=1 if n == band + 2 else 0) for n in range(GLINT_BANDS + 5))
        layers.append(
            Layer(tuple(shapes), Motion(poses, GLINT_SECONDS, delay=delay, repeats=repeats))
        )
    return layers


def _glazed(colour: Colour, corners: list[Point], foot: Point, height: float) -> Shape:
    return polygon(placed(corners, foot, height), colour, LEAD)


@cache
def _panes(name: Landscape) -> list[Pane]:
    first, second, profile = SPIRES[name]
    tints, breaks, panes = Random(3), Random(8), []
    for tier, ((low, below), (high, above)) in enumerate(pairwise(profile)):
        for facet, (left, right, shade) in enumerate(FACETS):
            a, b = (left * below, -low), (right * below, -low)
            c, d = (right * above, -high), (left * above, -high)
            for corners in ([a, b, c], [a, c, d]) if (tier + facet) % 2 else ([a, b, d], [b, c, d]):
                colour = mix(mix(first, second, tints.random() ** 2), BLACK, shade)
                across, down = sum(x for x, y in corners) / 3, sum(y for x, y in corners) / 3
                panes.append(Pane(colour, corners, (across, down), _flight(-down, breaks)))
    return panes


def _flight(height: float, rng: Random) -> tuple[Pose, ...]:
    throw, spin, lands = rng.uniform(-0.55, 0.55), rng.uniform(-7, 7), rng.uniform(-0.02, 0.09)
    if height <= STUMP * rng.uniform(0.4, 1.3):
        return ()
    poses = []
    for share in (n / 10 for n in range(11)):
        fallen = (lands + height) * share**2 - 0.3 * share * (1 - share)
        poses.append(Pose(throw * share, fallen, spin * share, 1 - 0.55 * share))
    return tuple(poses)
