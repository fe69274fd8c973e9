"""Smooth-edged shapes. They are rasterised like a game's art, since pygame's own are jagged."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from companion.api.art import Colour, Point, Shape, css
from companion.io.displays.pygame.pixels import rasterise
from companion.io.displays.pygame.rasters import bounds


def stamp(surface: Surface, at: Point, *shapes: Shape) -> None:
    """Draws small shapes that are given round the origin."""
    image, rect = _stamp(shapes)
    x, y = at
    surface.blit(image, rect.move(round(x), round(y)))


@lru_cache(maxsize=64)
def _stamp(shapes: tuple[Shape, ...]) -> tuple[Surface, Rect]:
    rect = bounds(shapes)
    return rasterise(shapes, rect), rect


def rounded(
    surface: Surface,
    rect: Rect,
    radius: int,
    fill: Colour,
    opacity: float = 1,
    edge: Colour | None = None,
    edge_width: int = 0,
) -> None:
    """A box of any size, stretched from the smallest one that has the same corners."""
    radius = max(edge_width, min(radius, min(rect.size) // 2 - 1))
    small = _smallest_box(radius, fill, opacity, edge, edge_width)
    if min(rect.size) < small.width:
        return
    for (x, left, width), (y, top, height) in product(
        _thirds(rect.left, rect.width, radius), _thirds(rect.top, rect.height, radius)
    ):
        piece = small.subsurface(x.start, y.start, len(x), len(y))
        if x.start == y.start == radius:
            surface.fill(piece.get_at((0, 0)), (left, top, width, height))
        elif piece.size == (width, height):
            surface.blit(piece, (left, top))
        else:
            surface.blit(pygame.transform.scale(piece, (width, height)), (left, top))


def _thirds(start: int, length: int, radius: int) -> list[tuple[range, int, int]]:
    """For a corner, a side and a corner: its pixels in the small box, its start and its length."""
    return [
        (range(radius), start, radius),
        (range(radius, radius + 1), start + radius, length - 2 * radius),
        (range(radius + 1, 2 * radius + 1), start + length - radius, radius),
    ]


@lru_cache(maxsize=32)
def _smallest_box(
    radius: int, fill: Colour, opacity: float, edge: Colour | None, edge_width: int
) -> Surface:
    side, inset = 2 * radius + 1, edge_width / 2
    svg = (
        f'<rect x="{inset}" y="{inset}" width="{side - edge_width}" height="{side - edge_width}"'
        f' rx="{radius - inset}" fill="{css(fill)}" fill-opacity="{opacity}"'
        f' stroke="{css(edge) if edge else "none"}" stroke-width="{edge_width}"/>'
    )
    return rasterise([Shape(svg, 0, 0, side, side)], Rect(0, 0, side, side))
