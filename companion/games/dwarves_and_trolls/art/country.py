"""The land on the campaign map: the dwarves' cliffs, the trolls' swamps, and woods between."""

import math
from functools import lru_cache
from random import Random

from companion.api.art import Layer, mix
from companion.games.dwarves_and_trolls.art.colours import LAMP, MOSS, SNOW
from companion.games.dwarves_and_trolls.art.outlines import ring, scalloped
from companion.games.dwarves_and_trolls.art.pen import Pen
from companion.games.dwarves_and_trolls.art.scenery import land
from companion.games.dwarves_and_trolls.art.scenery.dwarf_hold import dwarf_hold
from companion.games.dwarves_and_trolls.art.scenery.troll_hold import great_tree
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import serpent
from companion.games.dwarves_and_trolls.art.theme import THEME
from companion.games.dwarves_and_trolls.rules.moves import Race
from companion.games.dwarves_and_trolls.text.names import ENEMY

HOMELAND_SHARE = 0.17  # of the map's width, at each end
BENDS = 9  # radians from end to end of the road
SLATE, POOL = (150, 148, 166), (140, 176, 156)
HOLD_WIDTH, HOLD_HEIGHT = 880, 500  # in its own units


@lru_cache(maxsize=4)
def country(race: Race, width: int, height: int) -> Layer:
    pen = Pen([], (0, 0), 1, 1)
    homeland = width * HOMELAND_SHARE
    scale = min(homeland / HOLD_WIDTH, height / HOLD_HEIGHT)
    foot = (height + HOLD_HEIGHT * scale) / 2 - 24 * scale
    is_large = height > 1.5 * homeland  # with room for wilds round each home, and for woods
    for people, x in ((race, homeland / 2), (ENEMY[race], width - homeland / 2)):
        home = Pen(pen.shapes, (x, foot), scale, max(0.45, 4.5 * scale))
        if people == "dwarves":
            _cliffs(home, homeland / scale, is_large)
        else:
            _swamps(home, homeland / scale, is_large)
    if is_large:
        _woods(pen.at(homeland, 0), width - 2 * homeland, height)
    return pen.layer()


def _cliffs(pen: Pen, width: float, is_large: bool) -> None:
    if is_large:
        for x, y, size in ((-40, -520, 2.3), (200, -400, 1.5), (-200, -380, 1.5)):
            land.peak(pen.at(x, y, size), SLATE, SNOW)
    for side in (-1, 1):
        land.peak(pen.at(side * (width / 2 - 290), -66, 1.9), SLATE, SNOW)
    dwarf_hold(pen, LAMP, mix(SLATE, THEME.plate, 0.5))
    if is_large:
        for x, y, size in ((-180, 230, 1.5), (170, 280, 1.7), (-90, 400, 1.9)):
            land.peak(pen.at(x, y, size), SLATE, SNOW)


def _swamps(pen: Pen, width: float, is_large: bool) -> None:
    if is_large:
        for x, y, size in ((-170, -510, 1.5), (170, -540, 1.8)):
            land.swamp_tree(pen.at(x, y, size), mix(MOSS, THEME.plate, 0.3))
        pen.at(0, 380).wash(scalloped(ring(400, 90, 9), 0.2), POOL)
        serpent(pen.at(110, 400, 0.85))
        land.reeds(pen.at(-320, 410, 1.5), MOSS)
    pen.spot(0, -12, width / 2 - 10, POOL, squash=70 / width)
    for side in pen.sides():
        land.reeds(side.at(width / 2 - 90, -14, 1.4), MOSS)
    great_tree(pen)


def _woods(pen: Pen, width: float, height: float) -> None:
    """In the bends of the road."""
    rng, trees = Random(4), []
    for share in (rng.uniform(0.04, 0.96) for _ in range(110)):
        bend = math.sin(share * BENDS)
        if abs(bend) > 0.62:
            y = 0.57 - math.copysign(rng.uniform(0.14, 0.36), bend)
            trees.append((y * height, share * width))
    for y, x in sorted(trees):
        green = mix(THEME.plate, (52, 104, 76), rng.uniform(0.4, 0.85))
        pen.at(x, y, width / 2200).wash(land.PINE, green)
