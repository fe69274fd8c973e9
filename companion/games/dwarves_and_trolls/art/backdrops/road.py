"""The army's column on the march."""

from companion.api.art import Colour, Layer
from companion.games.dwarves_and_trolls.art.colours import BONE, INK, LAMP, darker
from companion.games.dwarves_and_trolls.art.outlines import box
from companion.games.dwarves_and_trolls.art.pen import Canvas
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.animation import fireflies, puffs
from companion.games.dwarves_and_trolls.art.scenery.folk import folk
from companion.games.dwarves_and_trolls.art.scenery.steamworks import WALKER_FUNNEL, airship, walker
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import SCALES, warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race


def road(view: Canvas, race: Race) -> list[Layer]:
    return _last_bridge(view) if race == "dwarves" else _long_wade(view)


def _last_bridge(view: Canvas) -> list[Layer]:
    pen, air, stone = view.pen, (112, 150, 164), (134, 108, 92)
    sky.sky(view, (30, 70, 112), (74, 138, 160), (244, 206, 140))
    sky.sun(pen.at(1130, 270), 96, (255, 232, 166))
    sky.clouds(view, (122, 164, 178), (236, 214, 176), 200, 4)
    land.mountains(view, 500, 260, air, (244, 236, 214))
    land.mountains(view, 600, 190, (72, 112, 132), (168, 192, 196))
    land.ground(view, 640, (88, 128, 140), depth=180)
    land.pines(view, 730, 1, (52, 92, 104))
    land.ground(view, 740, (52, 92, 104))
    airship(pen.at(330, 210, 0.44).hazed(air, 0.3))
    walker(pen.at(560, 502, 0.5).hazed(air, 0.22))
    leader = pen.at(990, 502, 0.8)
    walker(leader)
    _column(view, "dwarves", 502, (72, 112, 132))
    for x in view.steps(260):
        span = pen.at(x, 500)
        foot = view.bottom - 500
        span.shape(
            f"M 0 0 L 260 0 L 260 {foot} L 226 {foot} L 226 160 C 226 36 34 36 34 160"
            f" L 34 {foot} L 0 {foot} Z",
            stone,
        )
        span.line("M 26 160 C 26 24 234 24 234 160", darker(stone), 14)
        span.shape(box(0, 0, 260, 20), (178, 148, 116))
        span.wash(box(2, 22, 20, foot), INK, 0.2)
    land.pines(view, 820, 1.3, (32, 60, 76))
    land.ground(view, 806, (32, 60, 76))
    land.crags_in_front(view, (18, 36, 50))
    return puffs(leader.at(*WALKER_FUNNEL, 1.2, mirrored=True), BONE)


def _long_wade(view: Canvas) -> list[Layer]:
    pen, air = view.pen, (160, 122, 84)
    sky.sky(view, (44, 58, 62), (158, 110, 70), (250, 196, 100))
    sky.sun(pen.at(1120, 310), 140, (255, 222, 140))
    sky.clouds(view, (66, 62, 60), (214, 148, 78), 190, 2)
    land.mountains(view, 500, 130, (200, 146, 100), (250, 214, 150))
    land.swamp_trees(view, 512, 0.75, (128, 112, 72))
    land.water(view, 508, (190, 150, 84), (30, 54, 52))
    land.reflection(pen.at(1120, 580), (232, 186, 100), 130)
    for x, size in ((60, 2.9), (1560, 2.5)):
        land.swamp_tree(pen.at(x, 540, size), (52, 66, 52))
    warbeast(pen.at(450, 524, 0.54).hazed(air, 0.28), SCALES)
    warbeast(pen.at(920, 520, 0.86))
    land.ground(view, 542, (62, 72, 48), 4, 32)
    _column(view, "trolls", 548, (104, 98, 64))
    for x in view.steps(150):
        land.reeds(pen.at(x, 576, 0.4), (44, 58, 44))
    for x, y in ((700, 150), (770, 190), (640, 200)):
        sky.crow(pen.at(x, y, 0.6))
    land.reeds_in_front(view, (16, 30, 32))
    return fireflies(pen.at(900, 520), LAMP)


def _column(view: Canvas, race: Race, level: int, air: Colour) -> None:
    """Its tail fades into the dust, so as not to compete with the portraits there."""
    for x in view.steps(56):
        if x < 1400 and not 860 < x < 1110:
            pen = view.pen.at(x, level, 0.68).hazed(air, min(0.7, max(0.1, (1000 - x) / 700)))
            folk(pen, race, x // 56, "flag" if x // 56 % 10 == 4 else "spear")
