"""Pictures, which a game owns: vector layers, a one-bit form, a sketch, and words.

Lengths are pixels, from the top left. Angles are radians, clockwise.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from msgspec import Struct

from companion.api.text import Text
from companion.api.theme import Colour

__all__ = [
    "BLACK", "WHITE", "Colour", "Layer", "Motion", "Picture", "Point", "Pose", "Shape", "circle",
    "ellipse", "fade", "glow", "line", "mix", "path", "placed", "polygon",
]  # fmt: skip

Point = tuple[float, float]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
NOT_A_NUMBER = str.maketrans("MLQCZ,", "      ")


class Shape(Struct, frozen=True, gc=False):  # there are too many for the collector to visit
    """One SVG element, and the edges that it stays within."""

    svg: str
    left: float
    top: float
    right: float
    bottom: float


class Pose(NamedTuple):
    """How far a layer is moved, turned, scaled and faded from where it is drawn."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    opacity: float = 1


class Motion(Struct, frozen=True):
    """Poses at even intervals. With animation off, and once it is over, the last one stands."""

    poses: tuple[Pose, ...]
    seconds: float
    pivot: Point = (0, 0)
    delay: float = 0
    repeats: bool = False


class Layer(Struct, frozen=True, cache_hash=True):
    shapes: tuple[Shape, ...]
    motion: Motion | None = None


class Picture(Struct, frozen=True):
    """Subclass it with fields for what varies. It is drawn only by a display that needs it.

    A screen keeps each layer that it has drawn, so a picture that shares its large first layer
    with the picture before it appears at once.
    """

    def layers(self, width: int, height: int) -> Sequence[Layer]:
        """For the screen and the web, from the back to the front."""
        return ()

    def one_bit(self) -> Sequence[str]:
        """For the OLED: up to 40 rows of up to 40 pixels, where "#" is lit."""
        return ()

    def sketch(self) -> Sequence[Text]:
        """For the terminal: a few short lines."""
        return ()

    def words(self) -> Text:
        """For the voice, and for any display that cannot draw. Empty if it only decorates."""
        return ""


def polygon(
    points: Sequence[Point],
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
    opacity: float = 1,
) -> Shape:
    svg = f'<polygon points="{_listed(points)}"{_paint(fill, outline, width, opacity)}/>'
    return _bounded(svg, points, width)


def line(points: Sequence[Point], colour: Colour, width: float = 1, opacity: float = 1) -> Shape:
    svg = f'<polyline points="{_listed(points)}"{_paint(None, colour, width, opacity)}/>'
    return _bounded(svg, points, width)


def path(
    outline_data: str,
    at: Point,
    scale: float,
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
    turn: float = 0,
    mirrored: bool = False,
    opacity: float = 1,
) -> Shape:
    """A curved shape round the origin, put in its place as `placed` does it.

    The data is SVG's, with the commands M, L, Q, C and Z alone: "M 0 0 Q .5 -1 1 0 Z".
    """
    corners = placed(_corners(outline_data), at, scale, turn, mirrored)
    cos, sin, flip = math.cos(turn) * scale, math.sin(turn) * scale, -1 if mirrored else 1
    x, y = at
    matrix = f"{cos * flip:.4g} {sin:.4g} {-sin * flip:.4g} {cos:.4g} {x:.1f} {y:.1f}"
    paint = _paint(fill, outline, width / (abs(scale) or 1), opacity)
    svg = f'<path d="{outline_data}" transform="matrix({matrix})"{paint}/>'
    return _bounded(svg, corners, width)


@lru_cache(maxsize=256)
def _corners(outline_data: str) -> tuple[Point, ...]:
    """Of the box that holds it. It raises ValueError for anything but an outline."""
    numbers = list(map(float, outline_data.translate(NOT_A_NUMBER).split()))
    xs, ys = numbers[::2], numbers[1::2]
    return tuple(product((min(xs), max(xs)), (min(ys), max(ys))))


def ellipse(
    centre: Point,
    radii: Point,
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
    opacity: float = 1,
) -> Shape:
    (x, y), (across, down) = centre, radii
    place = f'cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}"'
    svg = f"<ellipse {place}{_paint(fill, outline, width, opacity)}/>"
    return _bounded(svg, [(x - across, y - down), (x + across, y + down)], width)


def circle(
    centre: Point,
    radius: float,
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
    opacity: float = 1,
) -> Shape:
    return ellipse(centre, (radius, radius), fill, outline, width, opacity)


def glow(centre: Point, radius: float, colour: Colour, opacity: float = 1) -> Shape:
    """A round light that thins to nothing at its edge."""
    x, y = centre
    place = f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"'
    stops = [(0, colour, opacity), (0.45, colour, opacity * 0.4), (1, colour, 0)]
    gradient, fill = _gradient("radialGradient", place, stops)
    corners = [(x - radius, y - radius), (x + radius, y + radius)]
    return _bounded(f"{gradient}<circle {place}{fill}/>", corners, 0)


def fade(points: Sequence[Point], top: Colour, bottom: Colour, opacity: Point = (1, 1)) -> Shape:
    """A polygon whose colour and opacity change from its top to its bottom."""
    heights = [y for x, y in points]
    place = f'x1="0" y1="{min(heights):.1f}" x2="0" y2="{max(heights):.1f}"'
    at_top, at_bottom = opacity
    gradient, fill = _gradient("linearGradient", place, [(0, top, at_top), (1, bottom, at_bottom)])
    return _bounded(f'{gradient}<polygon points="{_listed(points)}"{fill}/>', points, 0)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def placed(
    points: Iterable[Point], at: Point, scale: float, turn: float = 0, mirrored: bool = False
) -> list[Point]:
    """Points round the origin: turned, scaled, mirrored from left to right, and moved."""
    cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
    left, top = at
    flip = -1 if mirrored else 1
    return [(left + (x * cos - y * sin) * flip, top + x * sin + y * cos) for x, y in points]


def to_svg(picture: Picture, width: int, height: int) -> str:
    """The picture at rest, for a web page."""
    groups = []
    for layer in picture.layers(width, height):
        if layer.motion and layer.motion.poses[-1].opacity == 0:
            continue  # SDL would still draw those of its shapes that have an opacity of their own
        shapes = "".join(shape.svg for shape in layer.shapes)
        groups.append(f"<g{_at_rest(layer.motion)}>{shapes}</g>")
    return f'<svg viewBox="0 0 {width} {height}" aria-hidden="true">{"".join(groups)}</svg>'


def _at_rest(motion: Motion | None) -> str:
    if motion is None:
        return ""
    pose, (x, y) = motion.poses[-1], motion.pivot
    return (
        f' opacity="{pose.opacity:.2f}" transform="translate({x + pose.x:.1f} {y + pose.y:.1f})'
        f" rotate({math.degrees(pose.turn):.1f}) scale({pose.scale:.3f})"
        f' translate({-x:.1f} {-y:.1f})"'
    )


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _listed(points: Sequence[Point]) -> str:
    return "%.1f,%.1f " * len(points) % tuple(chain.from_iterable(points))


def _paint(fill: Colour | None, outline: Colour | None, width: float, opacity: float) -> str:
    paint = f' fill="{css(fill) if fill else "none"}"'
    if outline:
        paint += f' stroke="{css(outline)}" stroke-width="{width:.3g}" stroke-linejoin="bevel"'
    if opacity < 1:
        paint += f' opacity="{opacity:.2f}"'
    return paint


def _gradient(kind: str, place: str, stops: list[tuple[float, Colour, float]]) -> tuple[str, str]:
    """Its element, and the attribute that uses it. Pictures on one web page share their ids."""
    listed = "".join(
        f'<stop offset="{offset}" stop-color="{css(colour)}" stop-opacity="{opacity:.2f}"/>'
        for offset, colour, opacity in stops
    )
    name = f"g{zlib.crc32(f'{place}{listed}'.encode()):x}"
    element = f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {place}>{listed}</{kind}>'
    return element, f' fill="url(#{name})"'


def _bounded(svg: str, points: Sequence[Point], margin: float) -> Shape:
    xs, ys = zip(*points, strict=True)
    return Shape(svg, min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
