"""Where the fallen lie: under a rune cairn for a dwarf, and a tusked totem for a troll."""

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.colours import (
    BLACK_MAGIC,
    BONE,
    BRASS,
    INK,
    IRON,
    LEATHER,
    MOSS,
    RED,
    SNOW,
    STEEL,
    STONE,
    WHITE_MAGIC,
    WOOD,
    darker,
    lighter,
)
from companion.games.dwarves_and_trolls.art.outlines import curls
from companion.games.dwarves_and_trolls.art.pen import Pen, standing_pen
from companion.games.dwarves_and_trolls.rules.moves import Race

BOULDER = "M 0 -15 L 13 -13 L 21 -3 L 19 11 L 0 12"


class Grave(Picture, frozen=True):
    race: Race

    def layers(self, width: int, height: int) -> list[Layer]:
        pen = standing_pen(width, height)
        marker(pen, self.race)
        return [pen.layer()]


def marker(pen: Pen, race: Race) -> None:
    """It fills 100 units up and down from the origin."""
    if race == "dwarves":
        _cairn(pen)
    else:
        _totem(pen)


def skull(pen: Pen) -> None:
    """A beast's, with tusks."""
    for side in pen.sides():
        side.shape("M 12 22 C 34 30 48 12 44 -22 C 66 14 44 46 10 34 Z", SNOW)
    pen.solid("M 0 -30 C 20 -30 30 -18 28 0 Q 28 12 17 16 L 14 36 L 8 32 L 5 39 L 0 34", BONE)
    for side in pen.sides():
        side.wash("M 5 2 Q 8 -12 23 -9 Q 23 10 5 2 Z M 1 12 L 6 23 L 1 22 Z", INK)
        side.spot(14, -3, 2.6, BLACK_MAGIC)


def _cairn(pen: Pen) -> None:
    pen.solid("M 0 -54 L 26 -50 L 36 -30 L 42 80 L 0 80", STONE)
    pen.line("M -37 14 L -27 20 L -29 30 M 36 -14 L 27 -8")
    rune = (
        "M -22 30 L -7 2 L 2 17 L 9 8 L 21 30 Z M -16 43 L 16 43 M 0 -27 L 8 -17 L 0 -7 L -8 -17 Z"
    )
    pen.line(rune, darker(STONE, 0.6), 8)
    pen.line(rune, WHITE_MAGIC, 3.6)
    helm = pen.at(0, -46, turn=-0.1)
    for side in helm.sides():
        side.shape("M 22 -24 C 38 -22 46 -30 43 -47 C 62 -28 52 -8 26 -8 Z", BONE)
    helm.solid("M 0 -38 C 20 -37 31 -22 31 -4 L 0 -4", STEEL)
    helm.solid("M 0 -11 L 33 -7 L 33 4 L 0 1", BRASS)
    for x, y, size in (
        (-40, 66, 1),
        (36, 68, 0.9),
        (-58, 87, 0.95),
        (-20, 84, 1.2),
        (22, 86, 1.05),
    ):
        pen.at(x, y, size).solid(BOULDER, darker(STONE, (y - 60) / 120))
    hammer = pen.at(60, 82, turn=-0.26)
    hammer.rod("M 0 0 L 0 -76", LEATHER, 6)
    hammer.solid("M 0 -12 L 12 -12 L 21 -15 L 21 11 L 12 8 L 0 8", IRON)
    hammer.solid("M 0 -13 L 5 -13 L 5 9 L 0 9", BRASS)


def _totem(pen: Pen) -> None:
    for turn in (-0.55, 0.55, 0):
        _feather(pen.at(0, -52, 1.05, turn + 3.14))
    pen.solid("M 0 -40 L 15 -40 L 13 30 L 19 88 L 0 88", lighter(WOOD, 0.15))
    for y in (28, 58):
        pen.at(0, y).line("M -13 0 L -6 7 L 0 0 L 6 7 L 13 0", BONE, 3)
    pen.solid("M 0 42 L 17 41 L 17 51 L 0 52", RED)
    for side in pen.sides():
        side.line("M 38 0 L 41 20")
        _feather(side.at(41, 18, 0.9, -0.12))
        side.disc(41, 18, 4, BRASS)
    skull(pen.at(0, -32, 1.1))
    pen.solid(curls("0 76 22 78 44 85 66 99", 0.25) + " L 0 99", MOSS)
    for x, size in ((-40, 1), (-54, 0.65), (44, 0.75)):
        toadstool = pen.at(x, 94, size)
        toadstool.rod("M 0 0 L 0 -14", BONE, 4)
        toadstool.shape("M -12 -12 C -10 -28 10 -28 12 -12 Z", RED)


def _feather(pen: Pen) -> None:
    pen.shape("M 0 0 C -11 14 -10 32 0 43 C 10 32 11 14 0 0 Z", BONE)
    pen.wash("M -7 26 L 0 22 L 7 26 Q 5 36 0 41 Q -5 36 -7 26 Z", RED)
