"""Mountains and swamps."""

import math
from random import Random

from companion.api.art import Colour, mix
from companion.games.dwarves_and_trolls.art.colours import darker, lighter
from companion.games.dwarves_and_trolls.art.outlines import curls, through
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen

PINE = (
    "M 0 -100 L 12 -72 L 6 -73 L 20 -46 L 10 -48 L 28 -14 L 3 -18 L 3 4 L -3 4 L -3 -18"
    " L -28 -14 L -10 -48 L -20 -46 L -6 -73 L -12 -72 Z"
)
TRUNK = (
    "M -34 4 Q -10 -14 -9 -60 Q -8 -92 -50 -116 L -44 -120 Q -14 -108 -2 -90 Q 2 -120 -6 -146"
    " L 4 -146 Q 12 -120 10 -98 Q 26 -104 50 -128 L 55 -123 Q 30 -92 11 -76 Q 8 -16 36 4 L 12 -2"
    " L 2 6 L -10 -2 Z"
)
CANOPY = (
    curls("-54 0 -36 -14 -10 -22 20 -19 42 -10 56 2", 0.4)
    + " L 44 4 L 41 30 L 35 5 L 20 6 L 17 20 L 12 6"
    + " L -12 6 L -16 38 L -22 6 L -36 4 L -40 22 L -44 3 Z"
)


def peak(pen: Pen, rock: Colour, snow: Colour) -> None:
    """100 units high."""
    pen.wash(
        "M -150 40 L -76 -32 L -60 -36 L -34 -72 L -22 -74 L 0 -100 L 24 -70 L 36 -68 L 62 -30"
        " L 78 -26 L 150 40 Z",
        rock,
    )
    pen.wash(
        "M -34 -72 L -22 -74 L 0 -100 L 24 -70 L 36 -68 L 46 -53 L 28 -58 L 24 -44 L 10 -60"
        " L -4 -46 L -14 -62 L -32 -50 L -30 -62 L -46 -55 Z",
        snow,
    )
    pen.wash(
        "M 0 -100 L 24 -70 L 36 -68 L 62 -30 L 78 -26 L 150 40 L 30 40 L 4 -14 L 16 -30 L -4 -58"
        " L 4 -72 Z M -60 -36 L -44 -10 L -56 24 L -58 -10 Z",
        (30, 20, 64),
        0.24,
    )


def mountains(view: Canvas, foot: float, height: float, rock: Colour, snow: Colour) -> None:
    places = list(view.steps(int(height * 1.15)))
    for x in sorted(places, key=lambda x: Random(x).random()):
        rng = Random(x + int(foot))
        peak(
            view.pen.at(x + rng.uniform(-40, 40), foot, height / 100 * rng.uniform(0.65, 1.1)),
            rock,
            snow,
        )


def ground(
    view: Canvas, level: float, colour: Colour, swell: float = 14, depth: float | None = None
) -> None:
    """It reaches the bottom of the screen, unless a nearer plane will hide all below `depth`."""
    edge = [
        (x, level + swell * (math.sin(x / 210 + level) + 0.4 * math.sin(x / 83)))
        for x in view.steps(25)
    ]
    bottom = level + depth if depth else view.bottom
    view.pen.wash(through([*edge, (view.right + 50, bottom), (view.left - 50, bottom)]), colour)


def furrows(view: Canvas, top: float, colour: Colour) -> None:
    """The gouge's marks, on earth or water. They grow as they come nearer."""
    rng = Random(5)
    for _ in range(60):
        x, y = rng.uniform(view.left, view.right), rng.uniform(top, view.bottom)
        size = (0.5 + (y - top) / 260) * rng.uniform(0.6, 1.3)
        view.pen.at(x, y, size).marks("-44 0 0 -3 44 0", colour, 2.6)


def water(view: Canvas, level: float, far: Colour, near: Colour) -> None:
    for n in range(6):
        ground(view, level + n * n * 9, mix(far, near, n / 5), n, 120 if n < 5 else None)
    furrows(view, level + 10, mix(far, near, 0.35))


def reflection(pen: Pen, colour: Colour, width: float) -> None:
    for n in range(9):
        half = width * (1 - n / 11) * (0.65 if n % 2 else 1)
        pen.at(14 * math.sin(n * 2.4), n * (11 + n)).marks(
            f"{-half} 0 0 0 {half} 0", colour, 4 + n / 3
        )


def pines(view: Canvas, level: float, size: float, colour: Colour) -> None:
    for x in view.steps(int(size * 34)):
        rng = Random(x + int(level))
        if math.sin(x / 130 + level) > -0.35:
            view.pen.at(
                x + rng.uniform(-9, 9), level + rng.uniform(0, 14), size * rng.uniform(0.6, 1.2)
            ).wash(PINE, colour)


def swamp_tree(pen: Pen, colour: Colour) -> None:
    pen.wash(TRUNK, colour)
    for x, y, size in ((-48, -118, 0.8), (52, -124, 0.85), (0, -150, 1)):
        pen.at(x, y, size, mirrored=x > 0).wash(CANOPY, colour)


def swamp_trees(view: Canvas, level: float, size: float, colour: Colour) -> None:
    for x in view.steps(int(size * 170)):
        rng = Random(x + int(level))
        swamp_tree(
            view.pen.at(
                x + rng.uniform(-50, 50),
                level,
                size * rng.uniform(0.6, 1.15),
                mirrored=rng.random() < 0.5,
            ),
            colour,
        )


def reeds(pen: Pen, colour: Colour) -> None:
    pen.marks(
        "-6 10 -14 -50 -52 -74, 0 10 -2 -60 -16 -116, 4 10 12 -50 30 -104, 8 10 24 -36 58 -56,"
        " -10 10 -26 -20 -56 -30, 2 10 8 -40 6 -84",
        colour,
        4.5,
    )
    pen.marks("-8 -80 -13 -98 -17 -116, 20 -74 26 -90 31 -106", colour, 10)


def rock(pen: Pen, colour: Colour) -> None:
    pen.wash("M -70 8 L -52 -30 L -12 -50 L 34 -40 L 58 -14 L 72 8 Z", darker(colour))
    pen.wash("M -70 8 L -52 -30 L -12 -50 L 34 -40 L 2 -26 L -14 8 Z", lighter(colour, 0.06))


def crags_in_front(view: Canvas, colour: Colour) -> None:
    ground(view, view.bottom - 44, colour)
    for edge, inward in ((view.left, 1), (view.right, -1)):
        for x, size in ((30, 3.6), (130, 2.5), (215, 1.6)):
            view.pen.at(edge + inward * x, view.bottom - 30, size).wash(PINE, colour)
        rock(view.pen.at(edge + inward * 330, view.bottom - 30, 1.3), colour)


def reeds_in_front(view: Canvas, colour: Colour) -> None:
    ground(view, view.bottom - 26, colour, 8)
    for edge, inward in ((view.left, 1), (view.right, -1)):
        for x, size in ((30, 2.6), (130, 2), (240, 1.3), (400, 0.8)):
            reeds(view.pen.at(edge + inward * x, view.bottom - 14, size, mirrored=x == 130), colour)
