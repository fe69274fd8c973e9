"""The five landscapes in stained glass: a sky that rays out from behind the Tower, and its land."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from companion.api.art import Colour, Layer, Shape, mix
from companion.games.glass_towers.art import motifs
from companion.games.glass_towers.art.glass import CANDLE, blend, darker, lighter, thicker
from companion.games.glass_towers.art.grounds import GROUNDS, HORIZON, open_sea
from companion.games.glass_towers.art.light import dusk, night, star, wheel, widening
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.text.names import Landscape


class Sky(NamedTuple):
    colours: tuple[Colour, ...]  # from the sun outwards
    sun: Colour
    sun_height: float
    sun_radius: float


# fmt: off
SKIES: dict[Landscape, Sky] = {
    "ocean": Sky(((70, 150, 226), (30, 76, 186), (22, 30, 112), (14, 14, 60)),
                  (206, 222, 255), 68, 21),
    "forest": Sky(((70, 190, 170), (18, 128, 134), (10, 70, 98), (8, 28, 58)),
                  (250, 248, 196), 60, 23),
    "river": Sky(((255, 150, 110), (206, 62, 120), (100, 32, 126), (34, 16, 74)),
                  (255, 220, 150), 38, 26),
    "plains": Sky(((255, 150, 44), (140, 38, 50), (78, 22, 62), (38, 14, 52)),
                  (255, 240, 190), 46, 31),
    "sky": Sky(((130, 208, 255), (56, 140, 240), (30, 78, 196), (22, 36, 120)),
                  (255, 216, 110), 64, 20),
}
# fmt: on


@lru_cache(maxsize=2)
def landscape(name: Landscape, view: View, for_hosts: bool = False, stormy: bool = False) -> Layer:
    width, height = view.width, view.height
    sky = _stormy(SKIES[name]) if stormy else SKIES[name]
    shapes = [night(width, height), *_sky(sky, view)]
    ground = open_sea if name == "ocean" and not for_hosts else GROUNDS[name]
    shapes += ground(view, Random(2))
    shapes.append(dusk(width, view.foot + view.tall * 0.06, height, 0.8 if stormy else 0.6))
    return Layer(tuple(shapes))


def stars(view: View) -> list[Shape]:
    rng, shapes = Random(4), []
    for _ in range(min(60, round(view.reach * view.above / 600))):
        x, y = rng.uniform(-view.reach, view.reach), rng.uniform(-view.above, -50)
        if math.hypot(x, y + 55) > 70:
            shapes.append(view.pen.moved(x, y).paint(star(rng.uniform(1, 2.6)), CANDLE, 0.7))
    return shapes


def _stormy(sky: Sky) -> Sky:
    """The sun is hidden, so that the light of a great moment is the brightest thing."""
    colours = tuple(darker(thicker(each, 1.2), 0.3) for each in sky.colours)
    return Sky(colours, sky.colours[0], 44, 24)


def _sky(sky: Sky, view: View) -> list[Shape]:
    pen, colours, radius = view.pen, sky.colours, sky.sun_radius
    sun = pen.moved(0, -sky.sun_height)
    radii = widening(radius, math.hypot(view.reach, view.above) + 5, 1.36)
    _x, horizon = pen.point(0, HORIZON + 6)
    shapes = [
        *wheel(sun, radii, 28, lambda share, _: blend(colours, share), (0, view.width, horizon)),
        *stars(view),
        *sun.pane(star(radius * 1.36, 28, 0.72), mix(sky.sun, colours[0], 0.5)),
        sun.disc(0, 0, radius, sky.sun),
        sun.glow(0, 0, radius * 2.3, sky.sun, 0.5),
    ]
    top, under = lighter(colours[1], 0.22), mix(colours[1], colours[2], 0.4)
    for x, y, size in ((-70, -66, 0.55), (-132, -84, 0.9), (128, -70, 0.8)):
        if abs(x) < view.reach + 30:
            shapes += motifs.cloud(pen.moved(x, y, size), top, under, motifs.WISP)
    return shapes
