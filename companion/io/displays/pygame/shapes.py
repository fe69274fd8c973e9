"""Smooth-edged shapes, and ways to cut up a rectangle."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from companion.api.art import Colour, Point


def ease(share: float) -> float:
    return 1 - (1 - min(1, max(0, share))) ** 3


def polygon(surface: Surface, colour: Colour, points: Sequence[Point]) -> None:
    points = [(round(x), round(y)) for x, y in points]  # or the fill and its edge disagree
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def stroke(surface: Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    for (x1, y1), (x2, y2) in pairwise(points):
        if width < 1.6:
            pygame.draw.aaline(surface, colour, (x1, y1), (x2, y2))
            continue
        reach = (width - 1) / 2 / (math.hypot(x2 - x1, y2 - y1) or 1)
        dx, dy = (y1 - y2) * reach, (x2 - x1) * reach
        polygon(
            surface,
            colour,
            [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)],
        )


def disc(surface: Surface, colour: Colour, centre: Point, radius: float, width: int = 0) -> None:
    pygame.draw.aacircle(surface, colour, centre, radius, width)


def columns(rect: Rect, weights: Sequence[float], gap: int = 0) -> list[Rect]:
    unit = (rect.width - gap * (len(weights) - 1)) / sum(weights)
    return [
        Rect(
            rect.left + round(sum(weights[:n]) * unit) + n * gap,
            rect.top,
            int(weight * unit),
            rect.height,
        )
        for n, weight in enumerate(weights)
    ]


def rows(rect: Rect, weights: Sequence[float], gap: int = 0) -> list[Rect]:
    sideways = columns(Rect(rect.top, rect.left, rect.height, rect.width), weights, gap)
    return [Rect(each.top, each.left, each.height, each.width) for each in sideways]


def cut(rect: Rect, side: str, depth: int, gap: int = 0) -> Rect:
    """Take a strip off one side of `rect`, which shrinks."""
    strip = rect.copy()
    if side in ("top", "bottom"):
        strip.height, rect.height = depth, rect.height - depth - gap
    else:
        strip.width, rect.width = depth, rect.width - depth - gap
    match side:
        case "top":
            rect.top = strip.bottom + gap
        case "bottom":
            strip.top = rect.bottom + gap
        case "left":
            rect.left = strip.right + gap
        case "right":
            strip.left = rect.right + gap
    return strip
