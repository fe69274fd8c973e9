"""A die: a real solid that tumbles in, bounces and settles."""

import math
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2, Vector3

from companion.api.art import BLACK, Colour, Point, mix
from companion.api.widgets import Die
from companion.io.displays.marks import PIPS, shape_for
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.solids import middle_of, solid

BONE, PIP = (255, 252, 240), (34, 22, 16)
AXES = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
OUTLINE = [
    (
        math.copysign(abs(math.cos(t)) ** 0.18, math.cos(t)),
        math.copysign(abs(math.sin(t)) ** 0.18, math.sin(t)),
    )
    for t in (n * math.tau / 24 + math.tau / 48 for n in range(24))
]
CIRCLE = [(math.cos(n * math.tau / 20), math.sin(n * math.tau / 20)) for n in range(20)]
PIP_OUTLINES = {
    (x, y): [(0.54 * x + 0.19 * dx, 0.54 * y + 0.19 * dy) for dx, dy in CIRCLE]
    for x, y in product((-1, 0, 1), repeat=2)
}
FACE_SHARE = 0.84  # of its tile, at rest
LEAST_SHARE = 1 / 3 / FACE_SHARE  # of the screen's height, for its tile
LEAN = {4: -28, 8: -8}  # degrees, so that a second face shows
NUMBER_ROOM = {4: (0.6, 0.55), 8: (0.55, 0.5), 10: (0.6, 0.4), 12: (0.72, 0.5), 20: (0.52, 0.34)}
TUMBLE_SECONDS, SETTLE_SECONDS = 1.2, 0.35


class Face(NamedTuple):
    value: int
    normal: Vector3
    across: Vector3
    down: Vector3

    def seen(self, points: list[Point], centre: Vector2, half: float) -> list[Point]:
        """Where points on it lie on the screen."""
        left, top = centre + self.normal.xy * half
        (ax, ay), (dx, dy) = self.across.xy * half, self.down.xy * half
        return [(left + ax * x + dx * y, top + ay * x + dy * y) for x, y in points]


def paint_die(canvas: Canvas, die: Die) -> None:
    """With no value, it tumbles."""
    if not canvas.draws:
        return
    if die.value is None:
        left = 1 - 0.65 * canvas.progress(TUMBLE_SECONDS)  # it ends on a corner, showing no face
        spin, hop = 720 * left**1.5, left * abs(math.sin(left * 9))
    else:
        left = 1 - canvas.progress(SETTLE_SECONDS)
        spin, hop = 24 * left * math.cos(left * 8), 0.15 * left * abs(math.sin(left * 6))
    shape, face = shape_for(die.sides), canvas.rect.scale_by(0.5)
    if shape == 6:
        _cube(canvas, die, spin, hop)
    else:
        face = _other_solid(canvas, shape, spin, hop)
    if not die.has_pips and die.value is not None:
        canvas.figures(str(die.value), face, PIP)


def _other_solid(canvas: Canvas, shape: int, spin: float, hop: float) -> Rect:
    """Returns the room on its front face."""
    box = canvas.rect
    radius = min(box.size) * (0.49 - 0.06 * min(1, abs(spin) / 24))
    centre = Vector2(box.centerx, box.centery - hop * radius * 0.12)

    def seen(point: Vector3) -> Vector3:
        return point.rotate(spin, (1, 0.6, 0.4)).rotate_y(LEAN.get(shape, 0))

    def on_screen(point: Vector3) -> Point:
        x, y = centre + seen(point).xy * radius
        return x, y

    for normal, corners in solid(shape):
        if (facing := seen(normal)).z > 0:
            outline, shade = list(map(on_screen, corners)), 1 - facing.z
            _polygon(canvas.surface, mix(BONE, BLACK, shade * (0.45 + 0.2 * facing.y)), outline)
            pygame.draw.aalines(canvas.surface, mix(BONE, BLACK, 0.5), True, outline)
    width, height = NUMBER_ROOM[shape]
    front = middle_of(solid(shape)[0].corners)
    return Rect(0, 0, width * radius, height * radius).move_to(center=on_screen(front))


def _cube(canvas: Canvas, die: Die, spin: float, hop: float) -> None:
    box, front = canvas.rect, (die.has_pips and die.value) or 1
    half = min(box.size) * (FACE_SHARE / 2 - 0.13 * min(1, abs(spin) / 24))
    centre = Vector2(box.centerx, box.centery - hop * half * 0.25)

    x, y, z = (
        axis.rotate(spin, (1, 0.6, 0.4)).rotate_x(7).rotate_y(-6).rotate_z(-5) for axis in AXES
    )
    top, right = (value for value in range(1, 4) if value not in (front, 7 - front))
    faces = (  # opposite ones add up to 7
        Face(front, z, x, y),
        Face(top, -y, x, z),
        Face(right, x, y, z),
        Face(7 - right, -x, y, z),
        Face(7 - top, y, x, z),
        Face(7 - front, -z, x, y),
    )
    visible = [face for face in faces if face.normal.z > 0]
    outlines = [face.seen(OUTLINE, centre, half) for face in visible]
    body = _hull([point for outline in outlines for point in outline])
    _polygon(canvas.surface, mix(BONE, BLACK, 0.45), body)
    for face, outline in zip(visible, outlines, strict=True):
        _polygon(canvas.surface, mix(BONE, BLACK, 0.34 * (1 - face.normal.z)), outline)
        # At rest it is seen from above, and only the top has pips to read.
        if face.normal.z > 0.2 and die.has_pips:
            for pip in PIPS[face.value]:
                _polygon(canvas.surface, PIP, face.seen(PIP_OUTLINES[pip], centre, half))


def _hull(points: list[Point]) -> list[Point]:
    """The outline of them all, as a band stretched round them would lie."""
    outline: list[Point] = []
    for sweep in (sorted(points), sorted(points, reverse=True)):
        half: list[Point] = []
        for x, y in sweep:
            while len(half) >= 2:
                (x1, y1), (x2, y2) = half[-2:]
                if (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1):
                    break
                half.pop()
            half.append((x, y))
        outline += half[:-1]
    return outline


def _polygon(surface: Surface, colour: Colour, points: list[Point]) -> None:
    """Smooth enough, and several times as quick as a vector layer, which a tumble needs."""
    points = [(round(x), round(y)) for x, y in points]  # or the fill and its edge disagree
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)
