"""The d6: a real cube that tumbles in, bounces and settles."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2, Vector3

from companion.api.art import BLACK, Point, mix
from companion.api.widgets import Die, Passage
from companion.io.displays.pips import PIPS
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import cut, polygon, stroke
from companion.io.displays.pygame.text import write_stack

BONE, PIP = (255, 252, 240), (34, 22, 16)
X, Y, Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)


class Face(NamedTuple):
    normal: Vector3
    across: Vector3
    down: Vector3


FACES = (
    Face(Z, X, Y),
    Face(-Y, X, Z),
    Face(X, Y, Z),
    Face(-X, Y, Z),
    Face(Y, X, Z),
    Face(-Z, X, Y),
)
OUTLINE = [
    (
        math.copysign(abs(math.cos(t)) ** 0.18, math.cos(t)),
        math.copysign(abs(math.sin(t)) ** 0.18, math.sin(t)),
    )
    for t in (n * math.tau / 32 + 0.1 for n in range(32))
]
CIRCLE = [(math.cos(n * math.tau / 36), math.sin(n * math.tau / 36)) for n in range(36)]
TUMBLE_SECONDS, SETTLE_SECONDS = 1.2, 0.35


def paint_die(canvas: Canvas, die: Die) -> None:
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(28), -canvas.px(16))
    if die.value is None:
        left = max(0.05, 1 - canvas.beat() / TUMBLE_SECONDS) if canvas.settings.animation else 0.35
        _cube(
            canvas,
            _die_box(canvas, free),
            1,
            spin=720 * left**1.5,
            hop=left * abs(math.sin(left * 9)),
        )
        return
    box, text = _die_box(canvas, free), Passage(die.headline, die.meaning)
    left = 1 - canvas.progress(SETTLE_SECONDS)
    _cube(
        canvas,
        box,
        die.value,
        spin=24 * left * math.cos(left * 8),
        hop=0.15 * left * abs(math.sin(left * 6)),
    )
    if canvas.settings.layout == "flat":
        far = cut(free, "top", max(canvas.line(0) * 2, free.height // 4))
        canvas.text(die.headline, far, 34, canvas.theme.accent, "title")
        canvas.surface.blit(pygame.transform.rotate(canvas.surface.subsurface(far), 180), far)
    write_stack(canvas, free, text)


def _die_box(canvas: Canvas, free: Rect) -> Rect:
    return cut(free, "left", min(free.height, round(free.width * 0.46)), canvas.px(12))


def _cube(canvas: Canvas, box: Rect, front: int, spin: float, hop: float) -> None:
    half = min(box.size) * (0.36 - 0.08 * min(1, abs(spin) / 24))
    centre = Vector2(box.centerx, box.centery - hop * half * 0.25)
    shadow = Rect(0, 0, half * 2.2, half * 2.2)
    shadow.center = (
        round(box.centerx + half * 0.12),
        round(box.centery + half * (0.14 + 0.2 * hop)),
    )
    shade = mix(canvas.theme.plate, BLACK, 0.22 - 0.1 * hop)
    pygame.draw.rect(
        canvas.surface, shade, shadow, border_radius=round(half * (1 if spin > 24 else 0.4))
    )

    def turned(vector: Vector3) -> Vector3:
        return vector.rotate(spin, (1, 0.6, 0.4)).rotate_x(7).rotate_y(-6).rotate_z(-5)

    def seen(face: Face, points: list[Point]) -> list[Point]:
        normal, across, down = (turned(edge).xy * half for edge in face)
        corners = (centre + normal + across * x + down * y for x, y in points)
        return [(corner.x, corner.y) for corner in corners]

    top, right = (value for value in range(1, 4) if value not in (front, 7 - front))
    values = (front, top, right, 7 - right, 7 - top, 7 - front)  # opposite faces add up to 7
    visible = [
        (face, value)
        for face, value in zip(FACES, values, strict=True)
        if turned(face.normal).z > 0
    ]
    outlines = [seen(face, OUTLINE) for face, _ in visible]
    # Its silhouette is the farthest point in each direction, which also rounds off the corners.
    points = [point for outline in outlines for point in outline]
    body = [max(points, key=Vector2(direction).dot) for direction in CIRCLE]
    polygon(canvas.surface, mix(BONE, BLACK, 0.4), body)
    for (face, value), outline in zip(visible, outlines, strict=True):
        polygon(canvas.surface, mix(BONE, BLACK, 0.34 * (1 - turned(face.normal).z)), outline)
        # At rest it is seen from above, and only the top has pips to read.
        for x, y in PIPS[value] if turned(face.normal).z > 0.2 else ():
            polygon(
                canvas.surface,
                PIP,
                seen(face, [(0.54 * x + 0.19 * dx, 0.54 * y + 0.19 * dy) for dx, dy in CIRCLE]),
            )
    stroke(canvas.surface, PIP, [*body, body[0]], canvas.px(3))
