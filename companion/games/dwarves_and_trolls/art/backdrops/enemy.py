"""The other race's stronghold."""

from companion.api.art import Layer
from companion.games.dwarves_and_trolls.art.colours import BLACK_MAGIC, FLAME, SNOW, WHITE_MAGIC
from companion.games.dwarves_and_trolls.art.pen import Canvas
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.animation import fireflies, flicker, puffs
from companion.games.dwarves_and_trolls.art.scenery.dwarf_hold import HOLD_FUNNEL, dwarf_hold
from companion.games.dwarves_and_trolls.art.scenery.steamworks import airship, walker
from companion.games.dwarves_and_trolls.art.scenery.troll_hold import TEMPLE_FIRE, drowned_temple
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import serpent, warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race


def enemy(view: Canvas, race: Race) -> list[Layer]:
    return _temple(view) if race == "dwarves" else _great_gate(view)


def _temple(view: Canvas) -> list[Layer]:
    pen, gloom = view.pen, (18, 34, 36)
    sky.sky(view, (14, 12, 28), (36, 52, 58), (112, 152, 78))
    sky.moon(pen.at(1030, 270), 170, (176, 204, 120))
    sky.clouds(view, (24, 30, 42), (66, 94, 66), 210, 3)
    land.swamp_trees(view, 515, 1.1, (56, 88, 62))
    land.water(view, 514, (62, 98, 64), (10, 20, 28))
    temple = pen.at(1030, 524, 0.84)
    drowned_temple(temple.hazed(gloom, 0.34))
    land.reflection(pen.at(1030, 548), (126, 180, 78), 90)
    serpent(pen.at(540, 556, 0.66).hazed(gloom, 0.45))
    warbeast(pen.at(1560, 548, 0.5, mirrored=True).hazed(gloom, 0.55))
    land.swamp_tree(pen.at(70, 600, 3.3), (12, 22, 28))
    for x, y in ((760, 190), (700, 250), (1290, 170)):
        sky.crow(pen.at(x, y, 0.7), (8, 10, 18))
    land.reeds_in_front(view, (4, 10, 16))
    fires = [flicker(side.at(*TEMPLE_FIRE, 0.62), BLACK_MAGIC, SNOW) for side in temple.sides()]
    return [*fires, *fireflies(pen.at(900, 520), BLACK_MAGIC)]


def _great_gate(view: Canvas) -> list[Layer]:
    pen, gloom = view.pen, (20, 24, 44)
    sky.sky(view, (12, 14, 30), (38, 48, 78), (128, 84, 84))
    sky.clouds(view, (24, 28, 50), (70, 74, 104), 230, 6)
    land.mountains(view, 510, 280, (48, 54, 84), (118, 130, 164))
    for x, turn in ((900, -0.62), (1160, 0.5)):
        beam = [(-6, 0), (6, 0), (90, -700), (-90, -700)]
        pen.at(x, 280, turn=turn).fade(beam, WHITE_MAGIC, WHITE_MAGIC, (0, 0.45))
    airship(pen.at(600, 170, 0.5, mirrored=True).hazed(gloom, 0.5))
    hold = pen.at(1030, 524, 0.92)
    dwarf_hold(hold.hazed(gloom, 0.52), (255, 112, 44), (70, 60, 76))
    land.ground(view, 534, (40, 40, 62), 4)
    pen.fade([(984, 532), (1076, 532), (1300, 800), (640, 800)], FLAME, FLAME, (0.5, 0))
    land.furrows(view, 560, gloom)
    for x, size in ((640, 0.56), (330, 0.44), (1450, 0.56)):
        walker(pen.at(x, 556, size, mirrored=True).hazed(gloom, 0.5))
    land.crags_in_front(view, (8, 10, 22))
    return puffs(hold.at(*HOLD_FUNNEL), (120, 100, 110))
