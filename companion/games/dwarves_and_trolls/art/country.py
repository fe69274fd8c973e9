"""The land on the campaign map: the dwarves' cliffs, the trolls' swamps, and woods between."""

import math
from functools import lru_cache
from random import Random

from companion.api.art import Layer, Point, Shape, ellipse, line, mix, placed, polygon
from companion.games.dwarves_and_trolls.art.theme import THEME
from companion.games.dwarves_and_trolls.names import ENEMY
from companion.games.dwarves_and_trolls.rules.moves import Race

HOMELAND_SHARE = 0.17  # of the map's width, at each end
BENDS = 9  # radians from end to end of the road
RUST, GREEN = THEME.sides
SNOW = (255, 255, 250)
# fmt: off
CROWN = ((0, -1), (.25, -.55), (.12, -.55), (.36, -.15), (-.36, -.15), (-.12, -.55), (-.25, -.55))
RIDGE = ((-.65, 0), (-.3, -.55), (-.2, -.5), (0, -1), (.28, -.5), (.38, -.55), (.65, 0))
SHADOW = ((0, -1), (.28, -.5), (.38, -.55), (.65, 0), (.12, 0), (-.04, -.4), (.06, -.55))
SNOWCAP = ((0, -1), (.04, -.68), (-.05, -.74), (-.13, -.68))
# fmt: on


@lru_cache(maxsize=4)
def country(race: Race, width: int, height: int) -> Layer:
    rng, shapes = Random(4), []
    homeland = width * HOMELAND_SHARE
    unit = min(height * 0.5, homeland * 0.4)
    room = homeland - unit * 1.4
    count = max(5, round(2.2 * room * height / unit**2))
    for people, left in ((race, 0), (ENEMY[race], width - homeland)):
        draw = _cliff if people == "dwarves" else _swamp
        for n in range(count):
            x = left + unit * 0.7 + room * ((n * 0.618 + 0.1) % 1)
            y = unit * 1.15 + (height - unit * 1.3) * n / (count - 1)
            shapes += draw((x, y), unit * rng.uniform(0.8, 1.1))
    if height > 1.5 * homeland:  # a big map has room for woods, in the bends of the road
        for share in (rng.uniform(0.04, 0.96) for _ in range(60)):
            bend = math.sin(share * BENDS)
            y = 0.5 - math.copysign(rng.uniform(0.12, 0.3), bend)
            if abs(bend) > 0.5:
                shapes += _tree((homeland + (width - 2 * homeland) * share, height * y), unit * 0.4)
    return Layer(tuple(shapes))


def _tree(at: Point, size: float) -> list[Shape]:
    return [
        line(placed(((0, 0), (0, -0.2)), at, size), THEME.faint, size / 12),
        polygon(placed(CROWN, at, size), mix(THEME.plate, GREEN, 0.45)),
    ]


def _cliff(at: Point, size: float) -> list[Shape]:
    return [
        polygon(placed(RIDGE, at, size), THEME.ground),
        polygon(placed(SHADOW, at, size), mix(THEME.ground, THEME.faint, 0.6)),
        polygon(placed(SNOWCAP, at, size), SNOW),
        line(placed(RIDGE, at, size), THEME.ink, max(1, size / 30)),
    ]


def _swamp(at: Point, size: float) -> list[Shape]:
    x, y = at
    pool = ellipse(
        (x, y - size * 0.1), (size * 0.65, size * 0.17), mix(THEME.plate, GREEN, 0.38), GREEN
    )
    shapes = [pool]
    for lean, tall in ((-0.3, 0.6), (-0.08, 0.9), (0.14, 0.72), (0.32, 0.5)):
        stalk = [(lean / 2, -0.1), (lean * 0.7, -tall / 2), (lean, -tall * 0.75)]
        head = [(lean, -tall * 0.75), (lean * 1.2, -tall)]
        shapes.append(line(placed(stalk, at, size), GREEN, max(1, size / 34)))
        shapes.append(line(placed(head, at, size), THEME.faint, size / 12))
    return shapes
