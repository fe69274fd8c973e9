"""The cards' six emblems. An emblem is a few polygons in a box from -1 to 1."""

import math

from companion.api import Text, _
from companion.api.art import (
    BLACK,
    WHITE,
    Colour,
    Layer,
    Picture,
    Point,
    Shape,
    circle,
    line,
    mix,
    polygon,
)
from companion.games.glass_towers.art.glass import Pen
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.rules.cards import BEATS, Card
from companion.games.glass_towers.text.names import SHORT_CARD

Part = tuple[float, list[Point]]  # a tint from -1 (black) to 1 (white), and an outline


class Emblem(Picture, frozen=True):
    card: Card
    side: int | None = None

    def layers(self, width: int, height: int) -> list[Layer]:
        colour = THEME.accent if self.side is None else THEME.sides[self.side]
        centre, radius = (width / 2, height / 2), min(width, height) / 2
        pen = Pen(centre, radius * 0.8, lead=0.03)
        ground = circle(centre, radius, THEME.ground), pen.glow(0, 0, 1.2, colour, 0.5)
        return [Layer((*ground, *emblem(pen, self.card, colour)))]


class Triangle(Picture, frozen=True):
    """Three cards, each with an arrow to the one that it beats."""

    cards: tuple[Card, ...]

    def layers(self, width: int, height: int) -> list[Layer]:
        radius = min(width, height) * 0.2
        corners = (width / 2, radius), (width - radius, height - radius), (radius, height - radius)
        place = dict(zip(self.cards, corners, strict=True))
        shapes: list[Shape] = []
        for card, corner in place.items():
            shapes += _arrow(corner, place[BEATS[card]], radius)
            shapes.append(circle(corner, radius, THEME.ground))
            shapes += emblem(Pen(corner, radius * 0.85, lead=0.03), card, THEME.accent)
        return [Layer(tuple(shapes))]

    def words(self) -> Text:
        first = self.cards[0]
        one, two, three = (SHORT_CARD[card] for card in (first, BEATS[first], BEATS[BEATS[first]]))
        return _("{one} beats {two} beats {three} beats {one}", one=one, two=two, three=three)


def _arrow(start: Point, end: Point, clear: float) -> list[Shape]:
    """From the rim of one emblem to the rim of the next."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])

    def at(point: Point, along: float, across: float = 0) -> Point:
        cos, sin = math.cos(angle) * clear, math.sin(angle) * clear
        return point[0] + along * cos - across * sin, point[1] + along * sin + across * cos

    head = [at(end, -1.05), at(end, -1.7, 0.4), at(end, -1.7, -0.4)]
    return [line([at(start, 1.1), at(end, -1.6)], THEME.ink, clear * 0.2), polygon(head, THEME.ink)]


def emblem(pen: Pen, card: Card, colour: Colour) -> list[Shape]:
    shapes = []
    for tint, outline in EMBLEMS[card]:
        shapes += pen.pane(outline, mix(colour, WHITE if tint > 0 else BLACK, abs(tint)))
    return shapes


def _box(left: float, top: float, right: float, bottom: float, bevel: float = 0.05) -> list[Point]:
    upper = [(left + bevel, top), (right - bevel, top), (right, top + bevel)]
    lower = [(right, bottom - bevel), (right - bevel, bottom), (left + bevel, bottom)]
    return [*upper, *lower, (left, bottom - bevel), (left, top + bevel)]


def _serpent() -> list[Part]:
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
EMBLEMS: dict[Card, list[Part]] = {
    "loose-the-fury": [  # a flame
        (0, [(0.05, -1), (0.4, -0.5), (0.38, -0.2), (0.62, -0.45), (0.75, 0.15), (0.62, 0.62),
             (0.25, 0.95), (-0.25, 0.95), (-0.64, 0.62), (-0.74, 0.1), (-0.48, -0.42),
             (-0.36, -0.08), (-0.24, -0.55)]),
        (0.7, [(0.03, -0.15), (0.33, 0.35), (0.3, 0.7), (0, 0.9), (-0.3, 0.7), (-0.32, 0.35)]),
    ],
    "stand-fast": [  # a shield
        (0.3, [(0, -0.95), (0, 1), (-0.55, 0.55), (-0.78, -0.05), (-0.78, -0.72)]),
        (-0.15, [(0, -0.95), (0, 1), (0.55, 0.55), (0.78, -0.05), (0.78, -0.72)]),
        (0.85, [(0, -0.45), (0.3, -0.05), (0, 0.4), (-0.3, -0.05)]),
    ],
    "treachery-of-steel": [  # a dagger
        (0.8, [(0, 1), (-0.22, 0.5), (-0.2, -0.3), (0, -0.3)]),
        (0.35, [(0, 1), (0.22, 0.5), (0.2, -0.3), (0, -0.3)]),
        (-0.2, _box(-0.1, -0.85, 0.1, -0.4)),
        (0, [(-0.62, -0.18), (-0.5, -0.46), (0.5, -0.46), (0.62, -0.18), (0.35, -0.28),
             (-0.35, -0.28)]),
        (0, _box(-0.18, -1, 0.18, -0.76, 0.08)),
    ],
    "sorcerers-treachery": _serpent(),
    "uncanny-strength": [  # a fist
        (-0.25, [(-0.66, -0.1), (0.68, -0.1), (0.6, 0.4), (0.36, 0.62), (0.38, 0.98),
                 (-0.38, 0.98), (-0.36, 0.62), (-0.64, 0.35)]),
        *((0.2, _box(x, top, x + 0.29, -0.1, 0.08))
          for x, top in ((-0.66, -0.78), (-0.31, -0.9), (0.04, -0.82), (0.39, -0.66))),
        (0.55, _box(-0.78, -0.02, 0.14, 0.3, 0.1)),
    ],
    "eldritch-blast": [  # a bolt
        (0, [(0.5, -1), (0.18, -0.22), (0.66, -0.22), (-0.45, 1), (-0.14, 0.14), (-0.62, 0.14),
             (-0.05, -1)]),
        (0.75, [(0.22, -0.88), (-0.04, -0.1), (0.36, -0.1), (-0.18, 0.56), (0.04, 0.02),
                (-0.4, 0.02), (0.04, -0.88)]),
    ],
}
# fmt: on
