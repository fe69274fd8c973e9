"""The trolls' village in its great tree, and their drowned temple."""

from companion.games.dwarves_and_trolls.art.colours import (
    BLACK_MAGIC,
    BONE,
    INK,
    LAMP,
    MOSS,
    RED,
    SNOW,
    WOOD,
    darker,
    lighter,
)
from companion.games.dwarves_and_trolls.art.outlines import box, whole
from companion.games.dwarves_and_trolls.art.pen import Pen
from companion.games.dwarves_and_trolls.art.scenery.folk import flames, lanterns
from companion.games.dwarves_and_trolls.art.scenery.land import CANOPY

THATCH = (196, 150, 76)
SLIME = (72, 92, 84)
TEMPLE_FIRE = (230, -150)


def hut(pen: Pen, stilts: float = 60) -> None:
    pen.line(
        f"M -40 0 L -48 {stilts} M 40 0 L 48 {stilts} M -42 8 L 46 {stilts * 0.8} M 42 8"
        f" L -46 {stilts * 0.8}",
        darker(WOOD, 0.5),
        6,
    )
    pen.solid("M 0 -60 L 40 -60 Q 52 -30 44 0 L 0 0", lighter(WOOD, 0.14))
    pen.lit().wash("M -24 -2 C -28 -48 6 -48 2 -2 Z", LAMP)
    pen.lit().spot(24, -28, 8, LAMP)
    pen.shape(box(-60, -3, 60, 6), WOOD)
    pen.solid(
        "M 0 -124 L 10 -136 L 7 -114 Q 28 -74 68 -46 L 48 -48 L 40 -40 L 24 -48 L 12 -42 L 0 -48",
        THATCH,
    )
    pen.marks(
        "-6 -104 -18 -76 -40 -56, 0 -98 -4 -76 -10 -56, 8 -96 16 -74 26 -56",
        darker(THATCH, 0.5),
        2.5,
    )


def great_tree(pen: Pen) -> None:
    leaves = (52, 104, 76)
    for x, y, size in ((-150, -380, 2.6), (160, -392, 2.7)):
        pen.at(x, y, size).shape(CANOPY, darker(leaves, 0.35))
    pen.shape(
        "M -190 10 Q -150 -50 -84 -66 C -40 -110 -50 -180 -76 -214 Q -170 -220 -260 -320"
        " L -240 -330 Q -160 -256 -66 -262 Q -50 -320 -70 -390 L 10 -400 Q 10 -330 36 -280"
        " Q 150 -270 240 -340 L 258 -326 Q 180 -234 66 -218 C 44 -160 60 -100 104 -66"
        " Q 170 -50 206 10 L 160 10 Q 130 -30 92 -26 L 110 10 L -96 10 L -84 -26"
        " Q -126 -24 -146 10 Z",
        WOOD,
    )
    pen.marks(
        "-40 -220 -14 -150 -56 -70, 36 -220 20 -150 62 -70, -30 -350 -16 -300 -30 -260,"
        " -90 -240 -160 -246 -210 -290, 70 -248 140 -252 200 -292",
        darker(WOOD, 0.55),
        6,
    )
    pen.shape("M -40 10 C -50 -110 54 -110 46 10 Z", INK)
    pen.lit().wash("M -31 9 C -38 -96 43 -96 37 9 Z", LAMP)
    pen.lit().glow(0, -30, 150, LAMP, 0.4)
    for x, y, size in ((-256, -326, 1.9), (256, -334, 2), (-10, -408, 2.5)):
        crown = pen.at(x, y, size, mirrored=x > 0)
        crown.shape(CANOPY, leaves)
        crown.marks(
            "-36 -7 -26 -20 -12 -13, -6 -15 8 -25 20 -12, 22 -7 34 -13 42 -3", lighter(MOSS, 0.1), 2
        )
    hut(pen.at(-4, -186, 0.95), 22)
    hut(pen.at(-160, -226, 0.62), 6)
    hut(pen.at(156, -232, 0.66), 6)
    hut(pen.at(-290, -56))
    hut(pen.at(296, -64, 1.08))
    lanterns(pen, (-284, -170), (-56, -180), 6)
    lanterns(pen, (50, -180), (290, -186), 6)


def drowned_temple(pen: Pen) -> None:
    """It is 470 units high, and 700 wide. Its gate is the jaw of some vast dead beast."""
    for side in pen.sides():
        for x, size in ((300, 0.62), (220, 0.86)):
            side.at(x, -20, size).shape(
                "M 0 0 C 90 -110 90 -260 10 -380 C 150 -280 150 -100 60 0 Z", darker(BONE, 0.4)
            )
    for half, top, foot in ((130, -260, -170), (200, -180, -90), (290, -96, 10)):
        pen.solid(f"M 0 {top} L {half} {top} L {half + 30} {foot} L 0 {foot}", SLIME)
        for side in pen.sides():
            edge = side.at(half, top)
            edge.wash(
                "M -110 0 L 2 0 L 12 36 L 0 22 L -10 52 L -22 16 L -44 34 L -56 12 L -76 26 Z",
                darker(MOSS, 0.3),
            )
            edge.lit().wash("M -34 52 L -24 40 L -14 52 L -24 72 Z", BLACK_MAGIC)
    for side in pen.sides():
        for x in range(170, 400, 34):
            side.at(x, 16, 1.1 - x % 3 / 8, (x - 150) / 420).shape(
                "M -10 0 L -9 -56 L 0 -84 L 9 -56 L 10 0 Z", WOOD
            )
        side.at(*TEMPLE_FIRE).solid("M 0 0 L 30 0 Q 26 20 8 24 L 12 54 L 0 54", darker(SLIME))
        flames(side.at(*TEMPLE_FIRE, 0.62), BLACK_MAGIC, SNOW)
    _skull_gate(pen)


def _skull_gate(pen: Pen) -> None:
    pen.shape(whole("M 0 -200 L 78 -200 L 92 10 L 0 10"), INK)
    pen.lit().fade([(-62, -180), (62, -180), (76, 8), (-76, 8)], INK, BLACK_MAGIC)
    for side in pen.sides():
        side.shape(
            "M 70 -340 C 150 -340 190 -390 170 -478 C 262 -390 204 -280 96 -274 Z",
            darker(BONE, 0.2),
        )
        side.marks("128 -354 150 -330 148 -288, 160 -384 190 -372 202 -344", darker(BONE, 0.6), 4)
        side.shape("M 56 12 Q 50 -40 66 -96 Q 96 -50 100 12 Z", BONE)
        side.shape("M 52 -176 L 86 -190 Q 88 -130 66 -100 Z", SNOW)
        side.shape("M 2 -170 L 26 -170 L 14 -132 Z M 28 -170 L 52 -174 L 42 -130 Z", SNOW)
    pen.solid(
        "M 0 -384 C 70 -384 112 -344 112 -290 L 128 -250 L 92 -218 L 88 -182 Q 50 -160 0 -164", BONE
    )
    for side in pen.sides():
        side.wash("M 16 -266 L 94 -314 Q 104 -244 52 -242 Z M 3 -240 L 22 -198 L 3 -206 Z", INK)
        side.lit().glow(62, -270, 56, BLACK_MAGIC, 0.7)
        side.lit().wash("M 40 -266 L 82 -290 Q 80 -252 40 -266 Z", BLACK_MAGIC)
        side.marks("10 -284 50 -310 98 -326, 44 -226 66 -224 88 -234", darker(BONE, 0.55), 5)
    pen.marks("0 -376 0 -340 0 -300, -26 -372 -22 -346 -14 -320, 26 -372 22 -346 14 -320", RED, 9)
    pen.lit().glow(0, -10, 170, BLACK_MAGIC, 0.45)
