"""Steamworks against warbeasts. The band's own side comes from the left."""

from companion.api.art import Colour, Layer
from companion.games.dwarves_and_trolls.art.colours import FLAME, INK, LAMP, SNOW, WOOD
from companion.games.dwarves_and_trolls.art.outlines import ring, scalloped
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.animation import flicker, puffs
from companion.games.dwarves_and_trolls.art.scenery.folk import Holding, flames, folk
from companion.games.dwarves_and_trolls.art.scenery.steamworks import (
    WALKER_FUNNEL,
    WALKER_MUZZLE,
    airship,
    gear,
    walker,
)
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import SCALES, warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race

MIDDLE = 1010


def battle(view: Canvas, race: Race) -> list[Layer]:
    pen = view.pen
    if race == "dwarves":
        air, earth = (168, 84, 52), (70, 44, 42)
        sky.sky(view, (48, 24, 36), (168, 60, 42), (252, 184, 84))
        sky.rays(view, (MIDDLE, 400), LAMP, 0.07)
        land.swamp_trees(view, 510, 0.8, (190, 104, 58))
    else:
        air, earth = (132, 112, 100), (54, 50, 56)
        sky.sky(view, (30, 32, 48), (104, 88, 100), (246, 190, 104))
        sky.rays(view, (MIDDLE, 400), LAMP, 0.07)
        land.mountains(view, 510, 170, (160, 128, 108), (236, 204, 156))
    for x, size in ((90, 1.9), (470, 1.5), (1400, 2)):
        sky.smoke(pen.at(x, 510, size), earth)
        flames(pen.at(x, 516, size / 2.4))
    land.ground(view, 516, earth, 7)
    land.furrows(view, 560, INK)
    field = pen.at(MIDDLE, 0, mirrored=race == "trolls")
    airship(field.at(-480, 180, 0.42).hazed(air, 0.4))
    walker(field.at(-600, 520, 0.5).hazed(air, 0.45))
    warbeast(field.at(720, 520, 0.5, mirrored=True).hazed(air, 0.45), SCALES)
    champion = field.at(-170, 532, 0.8, -0.04)
    walker(champion)
    warbeast(field.at(310, 512, 0.74, -0.24, mirrored=True))
    land.rock(field.at(240, 540, 1.4), earth)
    blast = champion.at(*WALKER_MUZZLE)
    _blast(blast.at(30, 0, 0.8))
    for n in range(7):
        holding: Holding = "flag" if n == 2 else "spear"
        dwarf = field.at(-300 - n * 66, 552 + n % 2 * 12, 0.72, 0.16)
        troll = field.at(370 + n * 66, 562 + n % 2 * 12, 0.72, 0.16, mirrored=True)
        folk(dwarf.hazed(earth, 0.25), "dwarves", n, holding)
        folk(troll.hazed(earth, 0.25), "trolls", n, holding)
    _wreckage(view, (30, 20, 26))
    return [
        *puffs(champion.at(*WALKER_FUNNEL, 1.2, mirrored=True), (226, 206, 186)),
        flicker(pen.at(470, 516, 0.6)),
    ]


def _blast(pen: Pen) -> None:
    pen.glow(0, 0, 150, LAMP, 0.7)
    for size, colour in ((1, FLAME), (0.7, LAMP), (0.38, SNOW)):
        pen.at(0, 0, size, size).wash(scalloped(ring(66, 58, 9), -0.7), colour)


def _wreckage(view: Canvas, colour: Colour) -> None:
    pen = view.pen.hazed(colour, 1)
    land.ground(view, view.bottom - 60, colour, 20)
    gear(pen.at(view.left + 170, view.bottom - 80), 110, colour)
    for x in view.steps(130):
        pen.at(x, view.bottom - 30, 1 + x % 3 / 4, 0.5 - x % 7 / 6).shape(
            "M -7 0 L -6 -80 L 0 -110 L 6 -80 L 7 0 Z", WOOD
        )
