"""What dwarves wear on their heads."""

from companion.games.dwarves_and_trolls.art.colours import (
    BLUE,
    BONE,
    BRASS,
    COPPER,
    IRON,
    LAMP,
    LEATHER,
    RED,
    SNOW,
    STEEL,
    WHITE_MAGIC,
    darker,
    lighter,
)
from companion.games.dwarves_and_trolls.art.outlines import curls
from companion.games.dwarves_and_trolls.art.pen import Pen
from companion.games.dwarves_and_trolls.art.people.features import Colouring

BRIM = "M 0 -36 Q 24 -36 43 -29 L 44 -16 Q 24 -24 0 -24"
RIVETS = ((-35, -25), (-18, -29), (0, -30), (18, -29), (35, -25))


def horned_helm(pen: Pen, _colours: Colouring) -> None:
    for side in pen.sides():
        side.shape("M 30 -54 C 54 -52 66 -66 60 -94 C 90 -66 76 -32 38 -32 Z", BONE)
        side.marks("50 -55 56 -48 56 -38, 60 -63 66 -60 71 -52", darker(BONE, 0.45))
    pen.solid("M 0 -72 C 26 -70 42 -52 42 -26 L 0 -28", STEEL)
    pen.solid("M 0 -80 L 6 -70 L 6 -30 L 0 -30", BRASS)
    pen.marks("-32 -40 -29 -56 -14 -63", SNOW, 3.5)
    pen.folded(BRIM, BRASS)
    for x, y in RIVETS:
        pen.spot(x, y, 2, LEATHER)


def goggles(pen: Pen, colours: Colouring) -> None:
    pen.shape(
        "M -14 -52 C -22 -74 -4 -70 -8 -84 Q 8 -78 6 -66 Q 14 -76 26 -72 Q 16 -66 16 -52 Z",
        colours.hair,
    )
    pen.solid("M 0 -48 Q 24 -48 41 -36 L 44 -25 Q 24 -36 0 -36", LEATHER)
    for x in (-18, 18):
        lens = pen.at(x, -44)
        lens.disc(0, 0, 16, BRASS)
        lens.disc(0, 0, 10.5, (96, 186, 196))
        lens.marks("-7 2 -6 -6 2 -7", SNOW, 3)


def hood(pen: Pen, colours: Colouring) -> None:
    """A healer's, with a crystal at the brow."""
    wool = (48, 122, 116)
    pen.shape("M 10 -72 C 56 -92 84 -60 80 -14 Q 68 -40 44 -40 Z", darker(wool))
    pen.disc(80, -10, 6, BRASS)
    pen.folded("M 0 -76 C 36 -76 58 -50 58 -4 Q 60 24 72 46 Q 54 48 44 34 Q 44 -22 0 -36", wool)
    pen.folded("M 0 -46 C 44 -36 54 0 54 42 L 43 34 C 42 0 34 -24 0 -35", lighter(colours.cloth))
    pen.at(0, -50).folded("M 0 -17 L 12 0 L 0 16", BRASS)
    pen.at(0, -50).folded("M 0 -9 L 6 0 L 0 8", WHITE_MAGIC)


def winged_helm(pen: Pen, _colours: Colouring) -> None:
    for side in pen.sides():
        side.shape(
            "M 36 -32 C 34 -62 56 -82 80 -92 Q 82 -76 70 -68 L 84 -70 Q 80 -54 66 -51 L 78 -48"
            " Q 64 -28 36 -32 Z",
            SNOW,
        )
        side.marks("70 -68 56 -60 46 -44, 66 -51 56 -48 48 -39", darker(STEEL))
    pen.solid("M 0 -80 Q 10 -64 24 -58 Q 42 -48 42 -26 L 0 -28", BRASS)
    pen.marks("-32 -40 -26 -52 -10 -60", SNOW, 3)
    pen.solid("M 0 -42 Q 24 -35 43 -30 L 44 -19 Q 20 -28 0 -20", STEEL)
    pen.disc(0, -32, 5.5, RED)


def crest(pen: Pen, colours: Colouring) -> None:
    for side in pen.sides():
        side.line("M 35 -22 L 23 -26 L 27 -33 L 18 -37", BLUE, 3)
        side.disc(44, 14, 4, BRASS)
    pen.solid(curls("0 -96 12 -82 26 -86 22 -66 30 -64 13 -42 0 -28", -0.16), colours.hair)
    pen.marks(
        "0 -38 -2 -60 0 -80, -7 -46 -10 -60 -16 -72, 7 -46 10 -60 16 -72", darker(colours.hair, 0.5)
    )


def lamp_hat(pen: Pen, _colours: Colouring) -> None:
    pen.solid("M 0 -68 C 26 -68 40 -52 41 -30 L 0 -30", COPPER)
    pen.folded("M 0 -38 Q 40 -38 68 -18 Q 66 -12 56 -15 Q 30 -25 0 -25", COPPER)
    pen.marks("-58 -21 -40 -32 -18 -33", lighter(COPPER, 0.5), 2.5)
    pen.glow(0, -54, 42, LAMP, 0.8)
    pen.disc(0, -53, 16, IRON)
    pen.disc(0, -53, 11, LAMP)
    pen.spot(-2, -55, 5, SNOW)


def fur_cap(pen: Pen, colours: Colouring) -> None:
    pen.solid("M 0 -78 C 20 -76 36 -60 38 -40 L 0 -40", colours.cloth)
    pen.line("M -26 -58 L -17 -66 L -9 -58 L 0 -67 L 9 -58 L 17 -66 L 26 -58", BRASS, 3)
    pen.solid(curls("0 -52 16 -52 32 -48 45 -40 44 -25 29 -28 14 -31 0 -32"), BONE)
    pen.disc(0, -84, 9, BONE)


def stovepipe(pen: Pen, colours: Colouring) -> None:
    hat = pen.at(0, 0, turn=-0.08)
    hat.rod("M 28 -48 L 46 -48 L 46 -76", COPPER, 6)
    hat.shape("M 39 -84 L 53 -84 L 50 -74 L 42 -74 Z", BRASS)
    hat.solid("M 0 -94 Q 22 -94 36 -88 Q 30 -60 33 -30 L 0 -30", IRON)
    hat.solid("M 0 -50 L 32 -48 L 33 -32 L 0 -32", colours.cloth)
    hat.folded("M 0 -34 Q 36 -32 58 -40 C 58 -20 30 -22 0 -23", IRON)
    hat.disc(-8, -58, 14, BRASS)
    hat.disc(-8, -58, 9.5, SNOW)
    hat.line("M -10 -56 L -2 -64", RED, 2.4)
