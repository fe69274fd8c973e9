"""The living band before the enemy's stronghold, under a burning sky."""

from typing import NamedTuple

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.colours import BONE, LAMP, STEEL, WOOD
from companion.games.dwarves_and_trolls.art.moments.setting import (
    FLOOR,
    arrives,
    ledge,
    setting,
    whole_width,
)
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.pixels import moments as props
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.art.portraits import COLOURINGS, bust, half_length
from companion.games.dwarves_and_trolls.art.scenery import land, sky
from companion.games.dwarves_and_trolls.art.scenery.dwarf_hold import dwarf_hold
from companion.games.dwarves_and_trolls.art.scenery.folk import flag, flames
from companion.games.dwarves_and_trolls.art.scenery.steamworks import airship, walker
from companion.games.dwarves_and_trolls.art.scenery.troll_hold import drowned_temple
from companion.games.dwarves_and_trolls.art.scenery.warbeasts import serpent, warbeast
from companion.games.dwarves_and_trolls.rules.moves import Race

EARTH, SOOT = (26, 14, 20), (60, 22, 28)
BAND_MIDDLE, BAND_WIDTH = -440, 640


class Post(NamedTuple):
    """Where a soldier stands."""

    x: float
    y: float
    size: float
    is_behind: bool
    is_armed: bool


class LastBattle(Picture, frozen=True):
    race: Race
    looks: tuple[int, ...]  # of the living

    def layers(self, width: int, height: int) -> list[Layer]:
        view = setting(width, height)
        champion, standard = whole_width(view).fresh(), whole_width(view).fresh()
        if self.race == "dwarves":
            warbeast(champion.at(250, 6, 0.86, mirrored=True), (150, 134, 160))
        else:
            walker(champion.at(130, 6, 0.92, mirrored=True))
        flag(standard.at(BAND_MIDDLE - 40, -20, 3.1), self.race)
        layers = [
            _stronghold(view, self.race),
            arrives(champion, 160, 0, 0.8),
            standard.layer(),
        ]
        for n, (look, post) in enumerate(zip(self.looks, _posts(len(self.looks)), strict=True)):
            soldier = whole_width(view).fresh()
            figure = soldier.at(post.x, post.y, post.size)
            if post.is_behind:
                half_length(figure, self.race, look, "grim")
            else:
                bust(figure, self.race, look, "well", "grim")
            if post.is_armed:
                _weapon(figure, self.race, look)
            layers.append(arrives(soldier, -60, 20, 0.3, 0.8 + (len(self.looks) - 1 - n) * 0.2))
        return [*layers, ledge(view, EARTH)]

    def one_bit(self) -> list[str]:
        grid = Grid(56, 50)
        grid.stamp(props.SKULL_GATE if self.race == "dwarves" else props.KINGS_GATE, 28, 3)
        for n in range(len(self.looks)):
            grid.stamp(props.SOLDIER, 28 - 7 * len(self.looks) // 2 + 7 * n, 38)
        return grid.rows()

    def sketch(self) -> tuple[str, ...]:
        gate = (
            (r" \(o.o)/ ", "/|VVVVV|\\") if self.race == "dwarves" else (r"n \WWW/ n", "H_|o o|_H")
        )
        soldiers = ("o/" * len(self.looks), "A " * len(self.looks))
        return tuple(f"{band}   {wall}" for band, wall in zip(soldiers, gate, strict=True))


def _posts(count: int) -> list[Post]:
    """From the back to the front. Nobody raises a weapon across a comrade's face."""
    behind = count // 2 if count > 3 else 0
    in_front = count - behind
    gap = BAND_WIDTH / max(2, in_front + 0.3)
    size = min(1.3 if behind else 1.8, gap / 150)
    stagger = 0.22 if behind == in_front else 0
    posts = []
    for n in range(behind):
        x = BAND_MIDDLE + (n - (behind - 1) / 2 - stagger) * gap
        posts.append(Post(x, -236 * size, size, is_behind=True, is_armed=True))
    for n in range(in_front):
        x = BAND_MIDDLE + (n - (in_front - 1) / 2 + stagger) * gap
        is_armed = not behind or n == in_front - 1
        posts.append(Post(x, -96 * size, size, is_behind=False, is_armed=is_armed))
    return posts


def _weapon(pen: Pen, race: Race, look: int) -> None:
    weapon = pen.at(72, 72, turn=0.08)
    weapon.rod("M 0 30 L 0 -186", WOOD, 7)
    blade = weapon.at(0, -46)
    if race == "dwarves":
        blade.shape(
            "M -12 -128 L 8 -128 Q 24 -130 34 -148 Q 54 -114 34 -84 Q 24 -104 8 -106 L -12 -106 Z",
            STEEL,
        )
    else:
        blade.shape("M 0 -112 L -13 -132 L -8 -140 L 0 -176 L 9 -146 L 13 -130 Z", BONE)
    weapon.disc(0, 0, 14, COLOURINGS[race](look).skin)
    weapon.marks("-2 -5 6 -6 13 -4, -2 4 6 3 13 5")


def _stronghold(view: Canvas, race: Race) -> Layer:
    sky.sky(view, (34, 10, 24), (176, 44, 26), (255, 196, 70), FLOOR - 60)
    sky.clouds(view, (54, 16, 26), (240, 110, 36), 190, 5)
    for x in view.steps(130):
        flames(
            view.pen.at(x, FLOOR - 10, 1.7 + x % 7 / 5, mirrored=x % 4 == 0),
            (238, 116, 36),
            (252, 170, 56),
        )
    pen = whole_width(view)
    if race == "dwarves":
        drowned_temple(pen.at(470, -30, 1.16).hazed(SOOT, 0.58))
        serpent(pen.at(730, 10, 0.9, mirrored=True).hazed(SOOT, 0.35))
    else:
        airship(pen.at(20, -500, 0.6, mirrored=True).hazed(SOOT, 0.6))
        dwarf_hold(pen.at(450, -20, 1.2).hazed(SOOT, 0.62), LAMP, SOOT)
        walker(pen.at(720, 6, 0.66, mirrored=True).hazed(SOOT, 0.35))
    land.ground(view, FLOOR - 24, EARTH, 4)
    return view.pen.layer()
