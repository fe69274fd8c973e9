"""Skies, and what hangs in them."""

import math
from random import Random

from companion.api.art import Colour, Point, mix
from companion.games.dwarves_and_trolls.art.colours import BONE, INK, lighter
from companion.games.dwarves_and_trolls.art.outlines import curls, through
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen

BANDS = 14
CLOUD = curls("-200 0 -140 -12 -96 -30 -30 -50 40 -40 92 -22 150 -10 220 0", 0.36) + " Z"
SMOKE = curls(
    "-8 0 -20 -34 -24 -78 -6 -128 30 -176 92 -206 160 -200 196 -160 156 -122 98 -106 56 -74 26"
    " -38 8 0",
    0.42,
)


def sky(view: Canvas, high: Colour, middle: Colour, low: Colour, horizon: int = 520) -> None:
    """Flat bands, as a woodcut prints them. They are also far quicker to draw than a gradient."""
    top, zenith = view.top, min(0, view.top * 0.8)
    overlap = 8 + 2 / view.pen.scale
    for n in range(BANDS):
        share = 2 * n / (BANDS - 1)
        colour = mix(high, middle, share) if share < 1 else mix(middle, low, share - 1)
        foot = zenith + (0.9 * horizon - zenith) * ((n + 1) / BANDS) ** 0.85
        if n == BANDS - 1:
            foot = horizon + 60
        edge: list[Point] = [(x, top + 7 * math.sin(x / 170 + n * 1.9)) for x in view.steps(50)]
        if n == 0:
            edge = [(view.left, top), (view.right, top)]
        view.pen.wash(
            through([*edge, (view.right, foot + overlap), (view.left, foot + overlap)]), colour
        )
        top = foot


def stars(view: Canvas, lowest: float = 330) -> None:
    rng = Random(3)
    for _ in range(round((view.right - view.left) * (lowest - view.top) / 7000)):
        x, y = rng.uniform(view.left, view.right), rng.uniform(view.top, lowest)
        view.pen.spot(x, y, rng.choice((1.2, 1.6, 2.6)), BONE, rng.uniform(0.3, 0.9))


def sun(pen: Pen, radius: float, colour: Colour) -> None:
    for halo in (1.55, 1.25):
        pen.spot(0, 0, radius * halo, colour, 0.14)
    pen.spot(0, 0, radius, colour)


def moon(pen: Pen, radius: float, colour: Colour) -> None:
    sun(pen, radius, colour)
    for x, y, size in (
        (-0.35, -0.3, 0.22),
        (0.3, 0.25, 0.28),
        (0.35, -0.45, 0.12),
        (-0.4, 0.4, 0.13),
    ):
        pen.spot(x * radius, y * radius, size * radius, INK, 0.08)


def rays(view: Canvas, centre: Point, colour: Colour, opacity: float, count: int = 22) -> None:
    x, y = centre
    reach = view.right - view.left + view.bottom - view.top
    for n in range(count):
        turns = (math.tau * (n + share) / count for share in (0.25, 0.7))
        ends = [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn in turns]
        view.pen.wash(through([centre, *ends]), colour, opacity)


def clouds(view: Canvas, colour: Colour, edge: Colour, lowest: float = 260, seed: int = 1) -> None:
    """Their undersides catch the light."""
    for x in view.steps(430):
        for row, y in enumerate(range(int(lowest), max(int(view.top) + 40, -420), -170)):
            rng = Random(x + 7 * row + seed)
            cloud = view.pen.at(
                x + rng.uniform(-170, 170),
                y + rng.uniform(-70, 30),
                rng.uniform(0.6, 1.2),
                mirrored=rng.random() < 0.5,
            )
            cloud.wash("M -200 -1 L 220 -1 Q 20 22 -200 -1 Z", edge)
            cloud.wash(CLOUD, colour)


def smoke(pen: Pen, colour: Colour) -> None:
    """A plume that leans to the right."""
    pen.wash(SMOKE, colour)
    pen.marks(
        "-8 -70 -6 -104 26 -104, 22 -140 40 -180 80 -160, 100 -176 140 -196 160 -160,"
        " 70 -122 96 -150 124 -134",
        lighter(colour, 0.25),
        5,
    )


def crow(pen: Pen, colour: Colour = INK) -> None:
    pen.wash(
        "M -22 6 L -8 -1 Q -14 -16 -36 -22 L -26 -24 L -30 -30 Q -4 -26 2 -6 Q 6 -24 26 -32"
        " L 22 -24 L 28 -23 Q 14 -14 11 -4 L 24 0 L 12 3 Q 2 9 -8 6 L -19 13 Z",
        colour,
    )
