"""The going-away party."""

from companion.api.art import Layer
from companion.games.dwarves_and_trolls.art.colours import BLACK_MAGIC, BONE, LAMP, WOOD, darker
from companion.games.dwarves_and_trolls.art.outlines import box
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.animation import fireflies, flicker, puffs
from companion.games.dwarves_and_trolls.art.scenery.dwarf_hold import HOLD_FUNNEL, dwarf_hold
from companion.games.dwarves_and_trolls.art.scenery.folk import flames, folk, lanterns
from companion.games.dwarves_and_trolls.art.scenery.steamworks import airship, walker
from companion.games.dwarves_and_trolls.art.scenery.troll_hold import great_tree, hut
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race


def home(view: Canvas, race: Race) -> list[Layer]:
    return _cliffs(view) if race == "dwarves" else _swamp(view)


def _cliffs(view: Canvas) -> list[Layer]:
    pen = view.pen
    sky.sky(view, (34, 40, 84), (128, 76, 116), (250, 164, 96))
    sky.stars(view, 170)
    sky.clouds(view, (150, 88, 124), (226, 128, 108), 240)
    land.mountains(view, 490, 210, (150, 98, 128), (252, 200, 170))
    land.mountains(view, 540, 140, (96, 72, 112), (190, 140, 150))
    airship(pen.at(560, 230, 0.5).hazed((128, 76, 116), 0.3))
    land.pines(view, 530, 0.6, (56, 48, 82))
    hold = pen.at(1030, 520, 0.88)
    dwarf_hold(hold.hazed((90, 50, 90), 0.14), LAMP, (190, 140, 150))
    land.ground(view, 532, (74, 56, 80), 4, 240)
    pen.wash("M 984 528 L 1076 528 L 1300 740 L 700 740 Z", LAMP, 0.16)
    land.ground(view, 716, (52, 42, 68))
    land.furrows(view, 560, (62, 48, 74))
    walker(pen.at(430, 552, 0.46).hazed((74, 50, 90), 0.3))
    for x in (600, 1460):
        pen.line(f"M {x} 556 L {x} 380", darker(WOOD), 7)
    lanterns(pen, (600, 384), (900, 316), 8)
    lanterns(pen, (1160, 316), (1460, 384), 8)
    _revellers(pen.at(1030, 562), "dwarves")
    land.crags_in_front(view, (28, 24, 46))
    return puffs(hold.at(*HOLD_FUNNEL), (226, 190, 186))


def _swamp(view: Canvas) -> list[Layer]:
    pen = view.pen
    sky.sky(view, (16, 38, 60), (34, 96, 104), (176, 190, 112))
    sky.stars(view, 240)
    sky.moon(pen.at(640, 270), 104, (246, 234, 176))
    land.swamp_trees(view, 510, 0.9, (92, 140, 108))
    land.swamp_trees(view, 524, 1.5, (48, 100, 92))
    land.water(view, 516, (84, 134, 108), (16, 48, 60))
    land.reflection(pen.at(1030, 590), (206, 176, 96), 110)
    hut(pen.at(200, 490, 0.8).hazed((30, 70, 76), 0.4))
    pen.wash("M 270 556 Q 430 520 620 556 Q 440 570 270 556 Z", (34, 74, 66))
    warbeast(pen.at(440, 548, 0.46).hazed((30, 70, 76), 0.3))
    great_tree(pen.at(1030, 526, 0.86))
    for x in range(690, 1380, 46):
        pen.shape(box(x, 558, x + 46, 574), WOOD)
    _revellers(pen.at(1030, 560), "trolls")
    pot = pen.at(1030, 558, 0.7)
    flames(pot.at(0, -52, 0.6), BLACK_MAGIC, BONE)
    pot.solid("M 0 -56 L 46 -56 L 40 -46 C 60 -16 36 0 0 0", darker((70, 70, 84)))
    land.reeds_in_front(view, (8, 26, 36))
    return [flicker(pot.at(0, -57, 0.6), BLACK_MAGIC, BONE), *fireflies(pen.at(960, 420), LAMP)]


def _revellers(pen: Pen, race: Race) -> None:
    for n, x in enumerate((-310, -246, -170, -96, 92, 164, 240, 306)):
        folk(pen.at(x, 0, 0.7, 0.1 * (n % 3 - 1), mirrored=n in (1, 4, 5, 7)), race, n, "mug")
