"""The glazier's tools: a pen that sets lit panes in lead, and the drawings that it follows.

A drawing is text. Each of its parts is a colour's name and then an SVG outline, in M, L, Q, C
and Z. Three names need no colour: `line` is lead alone, and `shine` and `shade` are painted on.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from companion.api.art import (
    WHITE,
    Colour,
    Point,
    Shape,
    circle,
    fade,
    glow,
    mix,
    path,
    placed,
    polygon,
)

Palette = Mapping[str, Colour]

LEAD, NIGHT = (12, 10, 24), (14, 10, 44)
GOLD, CANDLE = (255, 200, 80), (255, 246, 204)
PART = re.compile(r"([a-z]+) +(M[^a-z]+)")
COMMAND = re.compile(r"([MLQC])([^MLQCZ]*)")
CURVE_STEPS = 8
SMALL_PIXELS = 40  # a pane that is shorter than this has one flat colour


class Pen(NamedTuple):
    """It draws in its own units, round its own origin."""

    at: Point
    scale: float
    turn: float = 0
    mirrored: bool = False
    lead: float = 1  # the width of a lead line, in the pen's units
    flat: bool = False  # a pane of one colour is quicker to rasterise

    @property
    def y(self) -> float:
        """How far down the screen its origin is."""
        _x, y = self.at
        return y

    def point(self, x: float, y: float) -> Point:
        return self.points([(x, y)])[0]

    def points(self, points: Iterable[Point]) -> list[Point]:
        return placed(points, self.at, self.scale, self.turn, self.mirrored)

    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen for a part of the drawing, whose lead is as wide as this one's."""
        at = self.point(x, y)
        return self._replace(
            at=at, scale=self.scale * scale, turn=self.turn + turn, lead=self.lead / scale
        )

    def flipped(self) -> "Pen":
        return self._replace(mirrored=not self.mirrored, turn=-self.turn)

    def pane(self, outline: Sequence[Point], colour: Colour) -> list[Shape]:
        """Glass that is brightest at its top, in a lead line."""
        corners, width = self.points(outline), self._pixels(1)
        heights = [y for x, y in corners]
        if self.flat or max(heights) - min(heights) < SMALL_PIXELS:
            return [polygon(corners, colour, LEAD, width)]
        glass = fade(corners, thicker(colour, 0.8), darker(thicker(colour, 1.3), 0.08))
        return [glass, polygon(corners, None, LEAD, width)]

    def paint(self, outline: Sequence[Point], colour: Colour, opacity: float = 1) -> Shape:
        return polygon(self.points(outline), colour, opacity=opacity)

    def stroke(
        self, data: str, weight: float = 1, colour: Colour = LEAD, opacity: float = 1
    ) -> Shape:
        """Many lines in one stroke cost far less to rasterise than a stroke for each."""
        width = self._pixels(weight)
        return path(
            data, self.at, self.scale, None, colour, width, self.turn, self.mirrored, opacity
        )

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> Shape:
        return circle(self.point(x, y), radius * self.scale, colour, LEAD, self._pixels(1))

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> Shape:
        return glow(self.point(x, y), radius * self.scale, colour, opacity)

    def draw(self, drawing: str, palette: Palette, edge: float = 0) -> list[Shape]:
        """`edge` is the weight of a heavier lead round the whole figure."""
        parts, shapes = _parts(drawing), []
        if edge:
            shapes.append(self.stroke("".join(d for name, d in parts if name in palette), edge))
        for name, data in parts:
            if name == "line":
                shapes.append(self.stroke(data, 0.8))
            elif name == "shine":
                shapes.append(self.paint(traced(data), WHITE, 0.42))
            elif name == "shade":
                shapes.append(self.paint(traced(data), NIGHT, 0.3))
            else:
                shapes += self.pane(traced(data), palette[name])
        return shapes

    def _pixels(self, weight: float) -> float:
        return max(0.5, self.lead * self.scale * weight)


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, NIGHT, share)


def thicker(colour: Colour, times: float) -> Colour:
    """Thick glass is deeper in colour, where black paint would only dull it."""
    red, green, blue = (round(255 * (each / 255) ** times) for each in colour)
    return red, green, blue


def flawed(colour: Colour, rng: Random, most: float = 0.12) -> Colour:
    """No two panes come out of the kiln alike."""
    return thicker(colour, 1 + rng.uniform(-most, most))


def blend(colours: Sequence[Colour], share: float) -> Colour:
    """The colour that is `share` of the way along a row of colours."""
    index, part = divmod(min(max(share, 0), 0.999) * (len(colours) - 1), 1)
    return mix(colours[int(index)], colours[int(index) + 1], part)


def washed(palette: Palette, colour: Colour, share: float) -> Palette:
    return {name: mix(each, colour, share) for name, each in palette.items()}


def polar(radius: float, turn: float) -> Point:
    return radius * math.cos(turn), radius * math.sin(turn)


def joined(points: Iterable[Point]) -> str:
    """The outline data of a line through the points."""
    return "M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in points])


def along(controls: Sequence[Point], share: float) -> Point:
    """A point of a Bézier curve."""
    while len(controls) > 1:
        controls = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(controls)
        ]
    return controls[0]


@cache
def traced(data: str, steps: int = CURVE_STEPS) -> list[Point]:
    """An outline as points, since only a polygon can fade."""
    points: list[Point] = []
    for command, numbers in COMMAND.findall(data):
        values = [float(number) for number in numbers.split()]
        given = list(zip(values[::2], values[1::2], strict=True))
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [along(controls, (n + 1) / steps) for n in range(steps)]
    return points


@cache
def _parts(drawing: str) -> list[tuple[str, str]]:
    return PART.findall(drawing)
