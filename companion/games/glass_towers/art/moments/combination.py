"""A combination: the General's and the Sorcerer's emblems fly together, and blaze as one."""

import math

from companion.api.art import WHITE, Colour, Layer, Motion, Picture, Point, Pose, Shape
from companion.games.glass_towers.art.cards import emblem
from companion.games.glass_towers.art.glass import (
    CANDLE,
    GOLD,
    Pen,
    darker,
    lighter,
    polar,
    thicker,
)
from companion.games.glass_towers.art.light import (
    appear,
    arc,
    arrive,
    beam,
    night,
    sparkle,
    star,
    wheel,
    widening,
)
from companion.games.glass_towers.art.moments import pixels
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.rules.cards import Card, Play

# In the units of a pen at the middle of the pair.
MEDAL, BLAZE = 84, 132
MEET_AT, STEP_SECONDS, FADE_SECONDS = 0.6, 0.13, 0.09


class Combination(Picture, frozen=True):
    plays: tuple[tuple[int, Play], ...]  # one or two, each with its side's index

    def layers(self, width: int, height: int) -> list[Layer]:
        sides = tuple(side for side, play in self.plays)
        pens = _pens(len(sides), width, height)
        layers = [_backdrop(pens, sides, width, height)]
        for n, (pen, (side, play)) in enumerate(zip(pens, self.plays, strict=True)):
            layers += _joining(pen, THEME.sides[side], play, delay=n * 0.8)
        return layers

    def one_bit(self) -> list[str]:
        return pixels.COMBINATION

    def sketch(self) -> tuple[str, ...]:
        return ("  \\  |  /  ", "-- ( (*) ) --", "  /  |  \\  ")


def _pens(count: int, width: int, height: int) -> list[Pen]:
    if count == 1:
        places, radius = [(0.5, 0.38)], min(math.sqrt(width * height) * 0.305, height * 0.42)
    elif width > height:
        places, radius = [(0.26, 0.38), (0.74, 0.38)], min(height * 0.34, width * 0.175)
    else:
        places, radius = [(0.5, 0.22), (0.5, 0.54)], min(height * 0.18, width * 0.4)
    return [Pen((x * width, y * height), radius / BLAZE, lead=1) for x, y in places]


def _backdrop(pens: list[Pen], sides: tuple[int, ...], width: int, height: int) -> Layer:
    hub = pens[0]._replace(at=(width / 2, height * 0.38), lead=0.8)

    def colour_at(share: float, middle: Point) -> Colour:
        x, y = middle
        is_first = x < 0 if width > height else y < 0
        side = sides[0] if is_first else sides[-1]
        return darker(thicker(THEME.sides[side], 2.4), 0.4 + share * 0.5)

    radii = [0.01, *widening(60, math.hypot(width, height) * 0.65 / hub.scale, 1.4)]
    shapes = [night(width, height), *wheel(hub, radii, 32, colour_at, (0, width, height))]
    for pen, side in zip(pens, sides, strict=True):
        colour = THEME.sides[side]
        shapes += pen.pane(star(BLAZE * 1.25, 16, 0.62), darker(thicker(colour, 2), 0.2))
        shapes.append(pen.glow(0, 0, BLAZE * 1.3, colour, 0.9))
    return Layer(tuple(shapes))


def _joining(pen: Pen, colour: Colour, play: Play, delay: float) -> list[Layer]:
    met, layers = delay + MEET_AT, []
    for quarter in range(4):
        shapes: list[Shape] = []
        for ray in range(6):
            x, y = polar(
                BLAZE * (0.85 if ray % 2 else 1), (quarter + (ray + 0.5) / 6) * math.pi / 2
            )
            shapes += beam(pen, (x * 1.1, y * 0.96), 24, GOLD if ray % 2 else CANDLE)
        layers.append(
            Layer(tuple(shapes), appear(met + (quarter + 1.4) * STEP_SECONDS, FADE_SECONDS))
        )
    layers.append(Layer(_rim(pen), appear(met + 0.04, FADE_SECONDS)))
    for card, way in ((play.general, -1), (play.sorcerer, 1)):
        reach = way * 110 * pen.scale
        poses = (Pose(reach * (1 - (n / 10) ** 2.4), opacity=min(1, n / 2)) for n in range(11))
        shapes = _half(pen, card, colour, way)
        layers.append(Layer(tuple(shapes), Motion(tuple(poses), MEET_AT, delay=delay)))
    for n in range(12):
        x, y = polar(BLAZE, (n + 0.5) * math.tau / 12)
        spark = sparkle(pen.moved(x * 1.15, y * 0.9), 11, colour)
        layers.append(Layer(tuple(spark), arrive((-x * pen.scale, -y * pen.scale), met + 0.15, 1)))
    for y in (-MEDAL, MEDAL):
        layers.append(Layer(tuple(sparkle(pen.moved(0, y), 24, WHITE)), appear(met)))
    return layers


def _rim(pen: Pen) -> tuple[Shape, ...]:
    """One gold rim, which holds both."""
    shapes = pen._replace(lead=2).pane(arc(MEDAL + 12, 0, math.tau), GOLD)
    for n in range(24):
        shapes.append(pen.disc(*polar(MEDAL + 6, n * math.tau / 24), 3, CANDLE))
    return tuple(shapes)


def _half(pen: Pen, card: Card, colour: Colour, way: int) -> list[Shape]:
    """Half of a medal, with one card's emblem."""
    outline = [(x * way, y) for x, y in arc(MEDAL, -math.pi / 2, math.pi / 2)]
    return [
        *pen._replace(lead=2).pane(outline, darker(thicker(colour, 3), 0.7)),
        pen.glow(way * 40, 0, 42, colour, 0.8),
        *emblem(pen.moved(way * 39, 0, 46), card, lighter(colour, 0.15)),
    ]
