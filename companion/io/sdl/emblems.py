"""The six emblems, each a few polygons in a box from -1 to 1."""

import math

from pygame import Surface

from companion.contracts.panels import Emblem
from companion.contracts.theme import Colour
from companion.io.sdl.shapes import BLACK, WHITE, Point, mix, placed, polygon

Shape = tuple[float, list[Point]]  # a tint from -1 (black) to 1 (white), and an outline


def _box(left: float, top: float, right: float, bottom: float, bevel: float = 0.05) -> list[Point]:
    return [
        *((left + bevel, top), (right - bevel, top), (right, top + bevel), (right, bottom - bevel)),
        *(
            (right - bevel, bottom),
            (left + bevel, bottom),
            (left, bottom - bevel),
            (left, top + bevel),
        ),
    ]


def _serpent() -> list[Shape]:
    spine = [
        (0.5 * math.sin(n / 3.4 + 1.2), n / 20 - 0.55, 0.03 + 0.17 * (1 - n / 30) ** 0.6)
        for n in range(31)
    ]
    body = [(x - girth, y - girth / 3) for x, y, girth in spine] + [
        (x + girth, y + girth / 3) for x, y, girth in spine[::-1]
    ]
    head = [(0.68, -0.45), (0.6, -0.8), (0.2, -0.95), (-0.3, -0.8), (-0.25, -0.62), (0.25, -0.5)]
    tongue = [
        (-0.28, -0.74),
        (-0.55, -0.72),
        (-0.72, -0.84),
        (-0.6, -0.69),
        (-0.72, -0.56),
        (-0.54, -0.66),
        (-0.27, -0.66),
    ]
    return [(0, body), (0.25, head), (0.7, tongue), (-0.9, _box(0.08, -0.83, 0.22, -0.72, 0.03))]


# fmt: off
SHAPES: dict[Emblem, list[Shape]] = {
    "flame": [
        (0, [(0.05, -1), (0.4, -0.5), (0.38, -0.2), (0.62, -0.45), (0.75, 0.15), (0.62, 0.62),
             (0.25, 0.95), (-0.25, 0.95), (-0.64, 0.62), (-0.74, 0.1), (-0.48, -0.42),
             (-0.36, -0.08), (-0.24, -0.55)]),
        (0.7, [(0.03, -0.15), (0.33, 0.35), (0.3, 0.7), (0, 0.9), (-0.3, 0.7), (-0.32, 0.35)]),
    ],
    "shield": [
        (0.3, [(0, -0.95), (0, 1), (-0.55, 0.55), (-0.78, -0.05), (-0.78, -0.72)]),
        (-0.15, [(0, -0.95), (0, 1), (0.55, 0.55), (0.78, -0.05), (0.78, -0.72)]),
        (0.85, [(0, -0.45), (0.3, -0.05), (0, 0.4), (-0.3, -0.05)]),
    ],
    "dagger": [
        (0.8, [(0, 1), (-0.22, 0.5), (-0.2, -0.3), (0, -0.3)]),
        (0.35, [(0, 1), (0.22, 0.5), (0.2, -0.3), (0, -0.3)]),
        (-0.2, _box(-0.1, -0.85, 0.1, -0.4)),
        (0, [(-0.62, -0.18), (-0.5, -0.46), (0.5, -0.46), (0.62, -0.18), (0.35, -0.28),
             (-0.35, -0.28)]),
        (0, _box(-0.18, -1, 0.18, -0.76, 0.08)),
    ],
    "serpent": _serpent(),
    "fist": [
        (-0.25, [(-0.66, -0.1), (0.68, -0.1), (0.6, 0.4), (0.36, 0.62), (0.38, 0.98),
                 (-0.38, 0.98), (-0.36, 0.62), (-0.64, 0.35)]),
        *((0.2, _box(x, top, x + 0.29, -0.1, 0.08))
          for x, top in ((-0.66, -0.78), (-0.31, -0.9), (0.04, -0.82), (0.39, -0.66))),
        (0.55, _box(-0.78, -0.02, 0.14, 0.3, 0.1)),
    ],
    "bolt": [
        (0, [(0.5, -1), (0.18, -0.22), (0.66, -0.22), (-0.45, 1), (-0.14, 0.14), (-0.62, 0.14),
             (-0.05, -1)]),
        (0.75, [(0.22, -0.88), (-0.04, -0.1), (0.36, -0.1), (-0.18, 0.56), (0.04, 0.02),
                (-0.4, 0.02), (0.04, -0.88)]),
    ],
}
# fmt: on


def draw_emblem(
    surface: Surface, emblem: Emblem, centre: Point, radius: float, colour: Colour
) -> None:
    for tint, outline in SHAPES[emblem]:
        polygon(
            surface,
            mix(colour, WHITE if tint > 0 else BLACK, abs(tint)),
            placed(outline, centre, radius),
        )
