"""Dawn over the homeland, behind the roll of honour."""

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.colours import LAMP, SNOW
from companion.games.dwarves_and_trolls.art.moments.setting import arrives, setting, whole_width
from companion.games.dwarves_and_trolls.art.pen import Canvas
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.dwarf_hold import dwarf_hold
from companion.games.dwarves_and_trolls.art.scenery.troll_hold import great_tree, hut
from companion.games.dwarves_and_trolls.rules.moves import Race

SUN = (800, 470)
BIRDS = ((980, 130, 0.7), (1050, 100, 0.55), (1100, 150, 0.5), (560, 120, 0.5))


class Homecoming(Picture, frozen=True):
    race: Race

    def layers(self, width: int, height: int) -> list[Layer]:
        view = setting(width, height)
        layers = [_dawn(view, self.race)]
        for x, y, size in BIRDS:
            bird = view.pen.fresh()
            sky.crow(bird.at(x, y, size), SNOW)
            layers.append(arrives(bird, -160, 40, 2.5))
        return layers


def _dawn(view: Canvas, race: Race) -> Layer:
    pen, homeland = view.pen, whole_width(view)
    sky.sky(view, (44, 84, 132), (150, 142, 164), (252, 196, 128))
    sky.rays(view, SUN, LAMP, 0.1)
    sky.sun(pen.at(*SUN), 120, (255, 230, 164))
    sky.clouds(view, (126, 134, 170), (250, 196, 160), 130, 2)
    if race == "dwarves":
        air = (150, 126, 150)
        land.mountains(view, 560, 130, (200, 156, 150), (252, 214, 184))
        land.ground(view, 560, air, depth=120)
        dwarf_hold(homeland.at(570, -50, 0.66).hazed(air, 0.6), LAMP, (226, 190, 176))
        land.pines(view, 596, 0.6, (106, 104, 130))
        land.ground(view, 596, (106, 104, 130), 6, 160)
        land.ground(view, 700, (68, 80, 102))
        land.crags_in_front(view, (34, 46, 66))
    else:
        air = (140, 140, 136)
        land.swamp_trees(view, 545, 0.6, (196, 166, 136))
        land.water(view, 540, (186, 164, 134), (44, 84, 98))
        land.reflection(pen.at(800, 556), (252, 216, 150), 120)
        great_tree(homeland.at(560, -66, 0.7).hazed(air, 0.6))
        hut(homeland.at(-620, -100, 0.8).hazed(air, 0.6))
        land.reeds_in_front(view, (24, 50, 60))
    return pen.layer()
