"""The shapes of the dice that are no cubes, each turned so that one face is to the front."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from pygame import Vector3

GOLDEN = (1 + math.sqrt(5)) / 2
FLAT = 1e-4


class Facet(NamedTuple):
    normal: Vector3
    corners: list[Vector3]  # in order round it


@cache
def solid(sides: int) -> list[Facet]:
    """It fits a sphere of radius 1. The first facet faces the viewer, with a corner at the top."""
    corners = _corners(sides)
    radius = max(each.length() for each in corners)
    facets = _facets([each / radius for each in corners])
    z, first = facets[0]
    tip = max(first, key=lambda each: round((each - middle_of(first)).length(), 3))
    y = (middle_of(first) - tip).normalize()
    x = y.cross(z)

    def turned(point: Vector3) -> Vector3:
        return Vector3(point.dot(x), point.dot(y), point.dot(z))

    return [Facet(turned(normal), list(map(turned, points))) for normal, points in facets]


def middle_of(corners: list[Vector3]) -> Vector3:
    return sum(corners, Vector3()) / len(corners)


def _corners(sides: int) -> list[Vector3]:
    cube = [Vector3(each) for each in product((-1, 1), repeat=3)]
    if sides == 4:
        return [each for each in cube if each.x * each.y * each.z > 0]
    if sides == 8:
        return _round_each_axis(1, 0)
    if sides == 10:
        cosine = math.cos(math.pi / 5)
        zigzag = (1 - cosine) / (1 + cosine)  # which keeps each kite flat
        ring = [Vector3(1, 0, zigzag * (-1) ** n).rotate_z(36 * n) for n in range(10)]
        return [*ring, Vector3(0, 0, 1), Vector3(0, 0, -1)]
    if sides == 12:
        return cube + _round_each_axis(GOLDEN, 1 / GOLDEN)
    return _round_each_axis(1, GOLDEN)


def _round_each_axis(one: float, other: float) -> list[Vector3]:
    pairs = product({one, -one}, {other, -other})
    return [Vector3(each) for a, b in sorted(pairs) for each in ((0, a, b), (a, b, 0), (b, 0, a))]


def _facets(corners: list[Vector3]) -> list[Facet]:
    """Each is a plane through three corners, with none beyond it."""
    facets: list[Facet] = []
    for a, b, c in combinations(corners, 3):
        normal = (b - a).cross(c - a).normalize()
        normal = normal if normal.dot(a) > 0 else -normal
        is_outside = all(normal.dot(each - a) < FLAT for each in corners)
        if is_outside and all(normal.dot(each.normal) < 1 - FLAT for each in facets):
            on_it = [each for each in corners if normal.dot(each - a) > -FLAT]
            facets.append(Facet(normal, _in_order(on_it, normal)))
    return facets


def _in_order(corners: list[Vector3], normal: Vector3) -> list[Vector3]:
    middle = middle_of(corners)
    across = corners[0] - middle
    down = normal.cross(across)
    return sorted(
        corners, key=lambda e: math.atan2((e - middle).dot(down), (e - middle).dot(across))
    )
