"""A character fades to grey against the dusk, and their marker rises."""

from companion.api.art import Layer, Motion, Picture, Pose
from companion.games.dwarves_and_trolls.art.colours import BRASS, COPPER, FLAME
from companion.games.dwarves_and_trolls.art.graves import marker
from companion.games.dwarves_and_trolls.art.moments.setting import FLOOR, arrives, ledge, setting
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.pixels import moments as props
from companion.games.dwarves_and_trolls.art.pixels.busts import GRAVES, stamp_bust
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.art.portraits import bust
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.sketches import (
    SKETCHED_GRAVES,
    side_by_side,
    sketched_bust,
)
from companion.games.dwarves_and_trolls.rules.moves import Race

EARTH = (30, 26, 44)
LEAVES = ((330, 250), (850, 170), (880, 430), (300, 480), (1290, 330), (780, 90), (1330, 520))
CROWS = ((1230, 130, 1.3), (1310, 200, 0.9), (930, 110, 0.8))


class Death(Picture, frozen=True):
    race: Race
    look: int

    def layers(self, width: int, height: int) -> list[Layer]:
        view = setting(width, height)
        dead, living, grave = (view.pen.fresh() for _ in range(3))
        bust(dead.at(570, 386, 2.55), self.race, self.look, "dead")
        bust(living.at(570, 386, 2.55), self.race, self.look, "well")
        marker(grave.at(1090, 404, 2.2).hazed(EARTH, 0.16), self.race)
        layers = [
            _dusk(view, self.race),
            living.layer(),
            dead.layer(Motion((Pose(opacity=0), Pose()), 1.1, delay=0.3)),
            arrives(grave, 0, 130, 1.05, 1.45),
            ledge(view, EARTH),
        ]
        for x, y, size in CROWS:
            crow = view.pen.fresh()
            sky.crow(crow.at(x, y, size), EARTH)
            layers.append(arrives(crow, -150, 110, 1.6, 0.9))
        return layers + [
            _leaf(view.pen.fresh().at(x, y, turn=x), n) for n, (x, y) in enumerate(LEAVES)
        ]

    def one_bit(self) -> list[str]:
        grid = Grid(56, 50)
        stamp_bust(grid, self.race, self.look, "dead", 17, 10)
        grid.stamp(GRAVES[self.race], 43, 11)
        grid.stamp(props.CROW, 26, 1)
        grid.stamp(props.CROW, 43, 3)
        return grid.rows()

    def sketch(self) -> tuple[str, ...]:
        return side_by_side(sketched_bust(self.race, self.look, "dead"), SKETCHED_GRAVES[self.race])


def _dusk(view: Canvas, race: Race) -> Layer:
    sky.sky(view, (30, 30, 58), (92, 72, 112), (226, 150, 126), FLOOR - 40)
    sky.stars(view, 200)
    sky.sun(view.pen.at(1090, 430), 210, (244, 196, 158))
    sky.clouds(view, (62, 52, 88), (150, 104, 124), 150, 8)
    if race == "dwarves":
        land.mountains(view, 600, 150, (116, 86, 120), (190, 140, 144))
        land.pines(view, 610, 0.9, (60, 48, 80))
        view.pen.at(110, 660, 5.2).wash(land.PINE, EARTH)
    else:
        land.swamp_trees(view, 600, 0.8, (136, 96, 122))
        land.swamp_tree(view.pen.at(90, 660, 3.3), EARTH)
    land.ground(view, 596, (60, 48, 80), 8, 80)
    land.ground(view, FLOOR, EARTH, 0)
    return view.pen.layer()


def _leaf(pen: Pen, number: int) -> Layer:
    pen.wash("M -20 0 Q -2 -17 20 0 Q 0 15 -20 0 Z", (COPPER, BRASS, FLAME)[number % 3])
    pen.line("M -27 2 L 12 -1", EARTH, 1.6)
    way = ((-50, -170), (-10, -126), (-44, -84), (-6, -46), (-20, -16), (0, 0))
    poses = tuple(Pose(x * pen.scale, y * pen.scale) for x, y in way)
    return pen.layer(Motion(poses, 2.5 - number * 0.08))
