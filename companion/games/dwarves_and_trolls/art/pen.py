"""A pen that draws ink outlines and flat washes in any units, and ways to fit it to a screen."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.api.art import (
    Colour,
    Layer,
    Motion,
    Point,
    Shape,
    ellipse,
    fade,
    glow,
    mix,
    path,
    placed,
)
from companion.games.dwarves_and_trolls.art.colours import INK, darker
from companion.games.dwarves_and_trolls.art.outlines import points_in, whole

WIDTH, HEIGHT = 1600, 900  # the composition's units
NARROWEST = 1100  # how much of its width an upright screen shows


def _as_it_is(colour: Colour) -> Colour:
    return colour


class Pen(Struct, frozen=True):
    """Paths are those of `art.path`. A pen that is made from another adds to the same shapes."""

    shapes: list[Shape]
    origin: Point
    scale: float
    nib: float  # the outline's width, in pixels
    turn: float = 0
    mirrored: bool = False
    tint: Callable[[Colour], Colour] = _as_it_is

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, mirrored: bool = False
    ) -> "Pen":
        return replace(
            self,
            origin=self.point(x, y),
            scale=self.scale * scale,
            nib=self.nib * math.sqrt(scale),
            turn=turn - self.turn if mirrored else turn + self.turn,
            mirrored=self.mirrored != mirrored,
        )

    def sides(self) -> tuple["Pen", "Pen"]:
        """For things that come in pairs."""
        return self, self.at(0, 0, mirrored=True)

    def tinted(self, tint: Callable[[Colour], Colour]) -> "Pen":
        return replace(self, tint=lambda colour: self.tint(tint(colour)))

    def hazed(self, air: Colour, share: float) -> "Pen":
        """For things that are far off, or in shadow."""
        return self.tinted(lambda colour: mix(colour, air, share))

    def lit(self) -> "Pen":
        """For lamps and eyes, which no haze dims."""
        return replace(self, tint=_as_it_is)

    def fresh(self) -> "Pen":
        """For a new layer."""
        return replace(self, shapes=[])

    def layer(self, motion: Motion | None = None) -> Layer:
        return Layer(tuple(self.shapes), motion)

    def point(self, x: float, y: float) -> Point:
        return placed([(x, y)], self.origin, self.scale, self.turn, self.mirrored)[0]

    def shape(self, outline: str, fill: Colour) -> None:
        self._path(outline, fill, INK, self.nib)

    def wash(self, outline: str, fill: Colour, opacity: float = 1) -> None:
        self._path(outline, fill, None, 0, opacity)

    def line(self, course: str, colour: Colour = INK, width: float = 0) -> None:
        self._path(course, None, colour, width * self.scale or self.nib)

    def rod(self, course: str, colour: Colour, width: float) -> None:
        """A thick line with an outline."""
        self._path(course, None, INK, width * self.scale + 2 * self.nib)
        self.line(course, colour, width)

    def solid(self, right_half: str, fill: Colour) -> None:
        """A symmetrical thing, rounded by a shadow down its right side."""
        self.wash(whole(right_half), darker(fill))
        self.wash(whole(right_half, 0.66), fill)
        self.line(whole(right_half))

    def folded(self, right_half: str, fill: Colour) -> None:
        """A symmetrical thing with hollows, whose whole right half is in shade."""
        self.wash(whole(right_half), darker(fill, 0.13))
        self.wash(whole(right_half, 0), fill)
        self.line(whole(right_half))

    def marks(self, curves: str, colour: Colour = INK, width: float = 2) -> None:
        """Brush strokes that taper at both ends: "start bend end, start bend end"."""
        outline = ""
        for curve in curves.split(","):
            (x, y), (bend_x, bend_y), (end_x, end_y) = points_in(curve)
            swell = width / math.hypot(end_x - x, end_y - y)
            across, down = (y - end_y) * swell, (end_x - x) * swell
            outline += f"M {x} {y} Q {bend_x + across} {bend_y + down} {end_x} {end_y}"
            outline += f"Q {bend_x - across} {bend_y - down} {x} {y} Z"
        self.wash(outline, colour)

    def disc(self, x: float, y: float, radius: float, fill: Colour) -> None:
        radii = (radius * self.scale, radius * self.scale)
        self.shapes.append(
            ellipse(self.point(x, y), radii, self.tint(fill), self.tint(INK), self.nib)
        )

    def spot(
        self, x: float, y: float, radius: float, fill: Colour, opacity: float = 1, squash: float = 1
    ) -> None:
        radii = (radius * self.scale, radius * self.scale * squash)
        self.shapes.append(ellipse(self.point(x, y), radii, self.tint(fill), None, 0, opacity))

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.shapes.append(glow(self.point(x, y), radius * self.scale, self.tint(colour), opacity))

    def fade(
        self, corners: Iterable[Point], top: Colour, bottom: Colour, opacity: Point = (1, 1)
    ) -> None:
        self.shapes.append(
            fade([self.point(x, y) for x, y in corners], self.tint(top), self.tint(bottom), opacity)
        )

    def _path(
        self, data: str, fill: Colour | None, ink: Colour | None, width: float, opacity: float = 1
    ) -> None:
        fill, ink = fill and self.tint(fill), ink and self.tint(ink)
        self.shapes.append(
            path(data, self.origin, self.scale, fill, ink, width, self.turn, self.mirrored, opacity)
        )


def standing_pen(width: int, height: int) -> Pen:
    """For a square of 200 units, centred on its origin, that stands on the box's bottom edge."""
    scale = min(width, height) / 200
    return Pen([], (width / 2, height - 100 * scale), scale, max(0.8, scale * 2.1))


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
