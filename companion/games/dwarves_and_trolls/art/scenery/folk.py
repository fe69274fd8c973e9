"""The rank and file, seen small and from the side, and their tents, flags and fires."""

import math
from typing import Literal

from companion.api.art import Colour, Point
from companion.games.dwarves_and_trolls.art.colours import (
    BLUE,
    BONE,
    BRASS,
    FLAME,
    INK,
    LAMP,
    LEATHER,
    RED,
    SNOW,
    STEEL,
    WOOD,
    darker,
    lighter,
)
from companion.games.dwarves_and_trolls.art.outlines import box
from companion.games.dwarves_and_trolls.art.pen import Pen
from companion.games.dwarves_and_trolls.art.people.features import Colouring
from companion.games.dwarves_and_trolls.art.portraits import COLOURINGS
from companion.games.dwarves_and_trolls.rules.moves import Race

Holding = Literal["spear", "flag", "mug"]
FLAME_TONGUES = (
    "M -30 0 C -50 -30 -24 -44 -26 -70 Q -12 -60 -10 -46 C -14 -76 8 -86 4 -118"
    " C 30 -92 18 -70 22 -52 Q 32 -58 32 -74 C 52 -44 46 -16 30 0 Z"
)


def folk(pen: Pen, race: Race, look: int, holding: Holding = "spear") -> None:
    """About 100 units high."""
    colours = COLOURINGS[race](look)
    if holding == "mug":
        pen.rod("M 8 -46 Q 36 -50 38 -78", colours.skin, 8)
        pen.shape(box(30, -98, 48, -76), BRASS)
        pen.shape("M 28 -97 C 26 -112 52 -112 50 -97 Z", SNOW)
    elif holding == "flag":
        flag(pen.at(30, -10), race)
    else:
        pen.line("M 24 -8 L 38 -120", lighter(WOOD, 0.2), 4)
        blade = (
            "M 36 -116 Q 50 -114 56 -124 Q 66 -106 54 -90 Q 48 -102 35 -102 Z"
            if race == "dwarves"
            else "M 37 -112 L 31 -122 L 41 -144 L 45 -120 Z"
        )
        pen.shape(blade, STEEL if race == "dwarves" else BONE)
    stride = 16 if look % 2 else 9
    legs = darker(LEATHER) if race == "dwarves" else colours.skin
    for x in (-stride, stride):
        pen.shape(
            f"M {x / 3 - 7} -26 L {x - 7} 0 L {x + 14} 0 Q {x + 12} -8 {x + 5} -8"
            f" L {x / 3 + 7} -26 Z",
            legs,
        )
    if race == "dwarves":
        _dwarf(pen, colours)
    else:
        _troll(pen, colours)


def flag(pen: Pen, race: Race) -> None:
    pen.line("M 0 0 L 0 -176", WOOD, 4)
    if race == "dwarves":
        pen.shape("M 0 -170 Q -40 -182 -92 -166 L -72 -146 L -94 -122 Q -44 -134 0 -120 Z", BLUE)
        pen.wash("M -60 -136 L -42 -164 L -32 -149 L -25 -157 L -12 -134 Z", BRASS)
    else:
        pen.shape(
            "M 0 -170 Q -40 -180 -96 -160 L -70 -154 L -88 -138 L -62 -138 L -76 -118"
            " Q -36 -132 0 -118 Z",
            RED,
        )
        pen.wash(
            "M -34 -136 Q -58 -138 -50 -166 Q -46 -146 -34 -146 Z M -30 -136 Q -6 -138 -14 -166"
            " Q -18 -146 -30 -146 Z",
            BONE,
        )
    pen.disc(0, -178, 5, BRASS)


def tent(pen: Pen, race: Race) -> None:
    if race == "dwarves":
        pen.shape("M 0 -130 L -130 -120 Q -156 -50 -200 0 L 0 0 Z", darker(BLUE))
        pen.line("M -44 -126 Q -70 -50 -120 0 M -88 -123 Q -114 -50 -160 0", BONE, 7)
        pen.line("M 0 -130 L 0 -170")
        pen.shape("M 0 -170 L 36 -160 L 0 -148 Z", RED)
        pen.solid("M 0 -132 Q 34 -56 92 0 L 0 0", BONE)
    else:
        for side in pen.sides():
            side.shape("M -8 -96 Q 36 -116 40 -166 Q 58 -108 8 -86 Z", BONE)
        pen.solid("M 0 -114 C 60 -110 98 -60 108 0 L 0 0", (170, 122, 78))
        pen.line(
            "M -84 -56 L -66 -70 L -50 -58 L -34 -84 L -16 -76 L 0 -94 L 16 -76 L 34 -84"
            " L 50 -58 L 66 -70 L 84 -56",
            RED,
            6,
        )
    pen.shape("M 0 -76 Q 12 -26 36 0 L -36 0 Q -12 -26 0 -76 Z", INK)
    pen.lit().wash("M 0 -66 Q 10 -24 28 -2 L -28 -2 Q -10 -24 0 -66 Z", (244, 176, 76))


def flames(pen: Pen, outer: Colour = FLAME, inner: Colour = LAMP) -> None:
    pen.lit().wash(FLAME_TONGUES, outer)
    pen.lit().at(0, 0, 0.6, mirrored=True).wash(FLAME_TONGUES, inner)


def lanterns(pen: Pen, start: Point, end: Point, count: int) -> None:
    (x, y), (end_x, end_y) = start, end
    sag = math.dist(start, end) / 4
    pen.line(f"M {x} {y} Q {(x + end_x) / 2} {(y + end_y) / 2 + sag} {end_x} {end_y}")
    for n in range(1, count):
        share = n / count
        lantern = pen.lit().at(
            x + (end_x - x) * share, y + (end_y - y) * share + 2 * sag * share * (1 - share) + 9
        )
        lantern.spot(0, 0, 17, LAMP, 0.2)
        lantern.disc(0, 0, 8, (LAMP, FLAME, LAMP, (236, 96, 72))[n % 4])


def _dwarf(pen: Pen, colours: Colouring) -> None:
    pen.shape("M -14 -60 Q -30 -44 -27 -17 L 22 -17 Q 26 -46 12 -60 Z", colours.cloth)
    pen.disc(4, -66, 15, colours.skin)
    pen.shape("M -10 -68 Q 2 -56 20 -62 Q 32 -44 20 -24 Q -10 -38 -10 -68 Z", colours.hair)
    pen.disc(20, -64, 5, colours.skin)
    pen.spot(11, -68, 2, INK)
    pen.shape("M -13 -72 C -14 -98 20 -98 21 -73 Z", STEEL)
    pen.shape("M -2 -84 Q -14 -88 -13 -102 Q -26 -84 -6 -76 Z", BONE)
    pen.disc(-13, -38, 15, BRASS)
    pen.disc(-13, -38, 5, STEEL)


def _troll(pen: Pen, colours: Colouring) -> None:
    pen.shape("M -20 -24 C -36 -60 -20 -90 10 -82 Q 26 -56 18 -24 Z", colours.skin)
    pen.shape("M -26 -50 L 20 -42 L 21 -20 L 8 -24 L 0 -15 L -10 -23 L -24 -17 Z", colours.cloth)
    pen.shape(
        "M 26 -90 L 18 -108 L 10 -98 L -2 -106 L -4 -94 L -18 -94 L -12 -82 L -24 -74 L 4 -72 Z",
        colours.hair,
    )
    pen.shape(
        "M 4 -86 Q 20 -100 31 -84 Q 48 -76 44 -66 L 33 -70 Q 38 -54 20 -55 Q 0 -58 4 -86 Z",
        colours.skin,
    )
    pen.shape("M 10 -80 L -16 -88 Q -6 -68 10 -70", colours.skin)
    pen.spot(24, -80, 2.3, INK)
    pen.wash("M 23 -61 L 28 -74 L 31 -61 Z", SNOW)
    pen.rod("M -6 -64 Q -4 -38 24 -42", darker(colours.skin, 0.1), 8)
