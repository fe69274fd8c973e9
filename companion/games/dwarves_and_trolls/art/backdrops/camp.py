"""Fire and tents, at night."""

from companion.api.art import Layer
from companion.games.dwarves_and_trolls.art.colours import FLAME, LAMP, WOOD
from companion.games.dwarves_and_trolls.art.pen import Canvas
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.animation import fireflies, flicker
from companion.games.dwarves_and_trolls.art.scenery.folk import flag, flames, folk, tent
from companion.games.dwarves_and_trolls.art.scenery.steamworks import walker
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race


def camp(view: Canvas, race: Race) -> list[Layer]:
    pen = view.pen
    if race == "dwarves":
        night, earth = (22, 28, 62), (38, 42, 72)
        sky.sky(view, (10, 14, 40), (28, 44, 92), (74, 104, 148))
        sky.stars(view)
        sky.moon(pen.at(1090, 230), 92, (232, 236, 226))
        land.mountains(view, 470, 200, (52, 70, 118), (150, 172, 208))
        land.pines(view, 480, 1.2, (26, 38, 72))
        land.ground(view, 476, earth, 6)
        walker(pen.at(1180, 490, 0.7, mirrored=True).hazed(night, 0.52))
    else:
        night, earth = (30, 22, 54), (44, 38, 62)
        sky.sky(view, (16, 12, 40), (58, 36, 88), (128, 84, 128))
        sky.stars(view)
        sky.moon(pen.at(1070, 250), 112, (240, 222, 170))
        land.swamp_trees(view, 480, 1, (82, 56, 104))
        land.swamp_trees(view, 490, 1.7, (46, 34, 74))
        land.ground(view, 476, earth, 6)
        warbeast(pen.at(1200, 490, 0.76, mirrored=True).hazed(night, 0.5))
    land.furrows(view, 520, night)
    for radius in (470, 340, 220):
        pen.spot(940, 540, radius, FLAME, 0.11, 0.17)
    for x, y, size, dark in (
        (130, 500, 0.7, 0.66),
        (400, 506, 0.85, 0.55),
        (690, 514, 1.1, 0.28),
        (1420, 530, 1.15, 0.45),
    ):
        tent(pen.at(x, y, size, mirrored=x > 900).hazed(night, dark), race)
    flag(pen.at(850, 500, 1.15).hazed(night, 0.25), race)
    pen.glow(950, 460, 230, FLAME, 0.6)
    for look, (x, y) in enumerate(((796, 540), (862, 526), (1046, 526), (1112, 540))):
        folk(
            pen.at(x, y, 0.85, mirrored=x > 950).hazed((120, 50, 30), 0.25),
            race,
            look,
            "mug" if look % 2 else "spear",
        )
    fire = pen.at(952, 520, 1.15)
    flames(fire)
    fire.rod("M -44 12 L 38 -2", WOOD, 11)
    fire.rod("M 44 12 L -38 -2", WOOD, 11)
    if race == "dwarves":
        land.crags_in_front(view, (10, 12, 30))
    else:
        land.reeds_in_front(view, (14, 10, 28))
    return [flicker(fire.at(0, -10, 0.95)), *fireflies(pen.at(950, 390, 0.6), LAMP)]
