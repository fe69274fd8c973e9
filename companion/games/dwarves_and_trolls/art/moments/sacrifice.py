"""One character steps in front of a comrade, and takes the arrows."""

from companion.api.art import Layer, Motion, Picture, Pose
from companion.games.dwarves_and_trolls.art.colours import (
    BLUE,
    BONE,
    BRASS,
    INK,
    LAMP,
    LEATHER,
    MOSS,
    SNOW,
    STEEL,
    WOOD,
    darker,
    lighter,
)
from companion.games.dwarves_and_trolls.art.graves import skull
from companion.games.dwarves_and_trolls.art.moments.setting import FLOOR, arrives, ledge, setting
from companion.games.dwarves_and_trolls.art.outlines import ring, scalloped
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.pixels import moments as props
from companion.games.dwarves_and_trolls.art.pixels.busts import stamp_bust
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.art.portraits import COLOURINGS, bust, half_length
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.folk import folk
from companion.games.dwarves_and_trolls.art.sketches import side_by_side, sketched_bust
from companion.games.dwarves_and_trolls.rules.moves import Race
from companion.games.dwarves_and_trolls.text.names import ENEMY

EARTH = (58, 16, 24)
HERO = (800, 388)
STEP_SECONDS = 0.6
# Where each arrow strikes, and how steeply it comes.
HITS = (
    (1080, 400, -0.4),
    (1050, 520, -0.12),
    (936, 512, -0.75),
    (1120, 470, -0.25),
    (1020, 380, -0.62),
    (850, 590, -0.3),
)
FLIGHT = 520


class Sacrifice(Picture, frozen=True):
    race: Race
    look: int
    saved_look: int

    def layers(self, width: int, height: int) -> list[Layer]:
        view = setting(width, height)
        saved, arm, hero = (view.pen.fresh() for _ in range(3))
        half_length(
            saved.at(410, 368, 1.65, -0.04).hazed(EARTH, 0.15), self.race, self.saved_look, "afraid"
        )
        _guarding_arm(arm.at(*HERO, 2.5), self.race, self.look)
        bust(hero.at(*HERO, 2.5), self.race, self.look, "well", "grim")
        shield = view.pen.fresh()
        _shield(shield.at(1070, 470, 1.6, 0.12), self.race)
        return [
            _glory(view, ENEMY[self.race]),
            saved.layer(),
            arrives(arm, 60, 0, 0.3, STEP_SECONDS),
            arrives(hero, -260, 0, STEP_SECONDS),
            arrives(shield, 0, 60, 0.3, STEP_SECONDS),
            ledge(view, EARTH),
            *(
                _shot(view.pen.fresh().at(x, y, turn=turn), 1 + n * 0.24)
                for n, (x, y, turn) in enumerate(HITS)
            ),
        ]

    def one_bit(self) -> list[str]:
        grid = Grid(56, 50)
        stamp_bust(grid, self.race, self.look, "well", 19, 10)
        grid.stamp(props.SHIELD, 38, 30)
        for x, y in ((41, 33), (40, 41), (38, 20), (40, 10), (32, 2)):
            grid.stamp(props.ARROW, x, y)
        return grid.rows()

    def sketch(self) -> tuple[str, ...]:
        saved, hero = (
            sketched_bust(self.race, look, "well") for look in (self.saved_look, self.look)
        )
        return side_by_side(saved, hero, ("\\  <--<", " )<--< ", "/ <--< "))


def _glory(view: Canvas, enemy: Race) -> Layer:
    pen = view.pen
    sky.sky(view, (104, 16, 28), (176, 36, 32), (226, 92, 36), FLOOR)
    sky.rays(view, (800, 340), (255, 190, 70), 0.36, 18)
    sky.sun(pen.at(800, 340), 270, (255, 206, 84))
    pen.spot(800, 340, 236, (255, 232, 150))
    land.ground(view, 590, (122, 28, 28), depth=90)
    for n, x in enumerate(range(1290, int(view.right) + 60, 62)):
        folk(pen.at(x, 604, 0.9, mirrored=True).hazed((96, 20, 26), 1), enemy, n)
    for x, y in ((1180, 150), (1330, 110), (1400, 240), (1270, 60), (1470, 170)):
        flying = pen.at(x, y, 0.55, -0.45).hazed(EARTH, 1)
        _arrow(flying)
        flying.shape("M -34 0 L 14 -15 L 14 15 Z", STEEL)
    land.ground(view, FLOOR, EARTH, 0)
    return pen.layer()


def _guarding_arm(pen: Pen, race: Race, look: int) -> None:
    colours = COLOURINGS[race](look)
    sleeve = colours.cloth if race == "dwarves" else darker(colours.skin, 0.14)
    pen.shape(
        "M -56 48 Q -86 48 -112 62 Q -136 58 -160 56 L -164 84 Q -130 94 -108 94 L -60 98 Z", sleeve
    )
    pen.marks("-112 62 -116 72 -112 82, -102 62 -105 70 -103 76", darker(sleeve, 0.5))
    hand = pen.at(-168, 68)
    hand.shape(
        "M 4 -12 L -8 -18 L -12 -32 Q -20 -36 -21 -28 L -19 -14 L -42 -18 Q -48 -12 -42 -9"
        " L -28 -5 L -47 -3 Q -51 3 -45 5 L -28 5 L -42 12 Q -44 19 -37 18 L -16 14 L 4 14 Z",
        colours.skin,
    )
    hand.shape("M -2 -16 L 18 -15 L 16 21 L -4 18 Z", LEATHER)


def _shield(pen: Pen, race: Race) -> None:
    if race == "dwarves":
        pen.disc(0, 0, 96, BRASS)
        pen.disc(0, 0, 80, BLUE)
        for x, y in ring(88, 88, 16):
            pen.spot(x, y, 3, LEATHER)
        pen.shape("M -58 36 L -18 -46 L 6 0 L 22 -22 L 58 36 Z", STEEL)
        pen.wash("M -18 -43 L -3 -14 L -14 -18 L -22 -8 L -32 -15 Z", SNOW)
    else:
        pen.shape(scalloped(ring(94, 98, 12), -0.2), BONE)
        pen.disc(0, 0, 80, darker(MOSS))
        pen.line("M -40 -68 L -40 68 M 0 -80 L 0 80 M 40 -68 L 40 68", darker(MOSS, 0.6))
        skull(pen.at(0, -6, 1.15))


def _shot(pen: Pen, delay: float) -> Layer:
    pen.marks("-8 -8 -16 -18 -24 -30, -10 4 -22 10 -36 14, 4 10 4 22 0 36", LAMP, 5)
    _arrow(pen)
    (x, y), (from_x, from_y) = pen.origin, pen.point(FLIGHT, 0)
    poses = (
        Pose(from_x - x, from_y - y, opacity=0),
        Pose((from_x - x) / 2, (from_y - y) / 2),
        Pose(),
    )
    return pen.layer(Motion(poses, 0.22, delay=delay))


def _arrow(pen: Pen) -> None:
    """Its point is buried at the origin."""
    pen.spot(0, 0, 8, INK)
    pen.shape("M 170 0 L 192 -19 L 244 -19 L 226 0 L 244 19 L 192 19 Z", SNOW)
    pen.line("M 206 -19 L 186 0 L 206 19 M 222 -19 L 202 0 L 222 19", INK, 5)
    pen.rod("M 0 0 L 232 0", lighter(WOOD), 6)
