"""Fitting one composition to a screen of any shape."""

import math
from typing import NamedTuple

from companion.api.art import Point
from companion.games.dwarves_and_trolls.art.pen import Pen

WIDTH, HEIGHT = 1600, 900  # the composition's units
NARROWEST = 1100  # how much of its width an upright screen shows


class Canvas(NamedTuple):
    """A pen, and the edges of what the screen shows, in the composition's units."""

    pen: Pen
    left: float
    top: float
    right: float
    bottom: float

    def steps(self, gap: int) -> range:
        """Places from beyond one edge to beyond the other, which stay put on any screen."""
        return range((int(self.left // gap) - 1) * gap, int(self.right) + 2 * gap, gap)


def canvas(width: int, height: int, focus: Point) -> Canvas:
    """The focus keeps its share of the screen. Other shapes of screen see more sky or more land."""
    scale = min(height / HEIGHT, width / NARROWEST, math.sqrt(width * height / (WIDTH * HEIGHT)))
    x, y = focus
    left, top = x - x / WIDTH * width / scale, y - y / HEIGHT * height / scale
    pen = Pen([], (-left * scale, -top * scale), scale, max(0.9, 3.2 * scale))
    spare = 2 / scale  # so that no edge pixel is half covered
    return Canvas(
        pen, left - spare, top - spare, left + width / scale + spare, top + height / scale + spare
    )
