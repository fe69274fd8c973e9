"""The campaign map: home on the left, enemy ground on the right, and the road between."""

import math

from companion.api import Text, join
from companion.api.art import Layer, Picture, Point, Shape, circle, line, placed, polygon
from companion.games.dwarves_and_trolls.art.colours import LAMP, STEEL
from companion.games.dwarves_and_trolls.art.country import BENDS, HOMELAND_SHARE, country
from companion.games.dwarves_and_trolls.art.graves import marker
from companion.games.dwarves_and_trolls.art.pen import Pen
from companion.games.dwarves_and_trolls.art.theme import THEME
from companion.games.dwarves_and_trolls.rules.band import kind_of
from companion.games.dwarves_and_trolls.rules.moves import Race
from companion.games.dwarves_and_trolls.text.names import ENEMY, PEOPLES

TENT = ((-0.8, 0.5), (0, -0.7), (0.8, 0.5))
DOOR = ((-0.22, 0.45), (0, -0.1), (0.22, 0.45))
FLAG = ((0, -2.6), (1.7, -2.35), (1.15, -1.95), (1.7, -1.45), (0, -1.4))
BLADE = ((-0.85, -0.85), (-0.5, -0.76), (0.52, 0.28), (0.28, 0.52), (-0.76, -0.5))
GUARD, GRIP = ((0.14, 0.7), (0.7, 0.14)), ((0.4, 0.4), (0.8, 0.8))
SKETCH_LENGTH = 12


class Road:
    """Where the road runs on a map of this size."""

    def __init__(self, width: int, height: int) -> None:
        self._left, self.length = width * HOMELAND_SHARE, width * (1 - 2 * HOMELAND_SHARE)
        self._height = height
        self.unit = min(height / 4.1, width / 42)  # of the things along it

    def at(self, share: float) -> Point:
        swing = (self._height - 3.9 * self.unit) * 0.3
        middle = self._height / 2 + self.unit
        return self._left + self.length * share, middle + swing * math.sin(share * BENDS)


class March(Picture, frozen=True):
    race: Race
    scenes: int  # begun so far
    progress: float  # 0 at home, 1 on enemy ground
    graves: tuple[int, ...] = ()  # the scenes in which someone fell

    def layers(self, width: int, height: int) -> list[Layer]:
        road = Road(width, height)
        dashes = [
            line([road.at(n / 80), road.at((n + 1) / 80)], THEME.faint, max(1, road.unit / 9))
            for n in range(0, 80, 2)
        ]
        way = [road.at(self.progress * (n / 48)) for n in range(49)]
        marched = line(way, THEME.alarm, road.unit / 5)
        layers = [country(self.race, width, height), Layer(tuple(dashes)), Layer((marched,))]
        gap = self.progress / max(1, self.scenes - 1)
        size = road.unit
        if self.scenes > 1:
            size = min(road.unit, max(road.unit / 3, gap * road.length * 0.55))
        for n in range(self.scenes):
            x, y = road.at(n * gap)
            shapes = _battle((x, y), size) if kind_of(n + 1) == "action" else _camp((x, y), size)
            if n + 1 in self.graves:
                scale = road.unit / 88
                beside_flag = road.unit * 0.75 if n == self.scenes - 1 else 0
                pen = Pen(
                    shapes, (x - beside_flag, y - road.unit * 1.8), scale, max(0.6, 3 * scale)
                )
                marker(pen, self.race)
            layers.append(Layer(tuple(shapes)))
        return [*layers, _flag(road.at(self.progress), road.unit)]

    def sketch(self) -> tuple[Text]:
        marched = round(self.progress * SKETCH_LENGTH)
        road = "━" * marched + "►" + "┄" * (SKETCH_LENGTH - marched)
        return (join(" ", [PEOPLES[self.race].homeland, road, PEOPLES[ENEMY[self.race]].homeland]),)


def _flag(at: Point, size: float) -> Layer:
    flag = polygon(placed(FLAG, at, size), THEME.alarm, THEME.ink, size / 14)
    pole = line(placed(((0, 0), (0, -2.7)), at, size), THEME.ink, size / 6)
    return Layer((flag, pole))


def _camp(at: Point, size: float) -> list[Shape]:
    tent = polygon(placed(TENT, at, size * 0.85), THEME.accent, THEME.ink, size / 12)
    return [tent, polygon(placed(DOOR, at, size * 0.85), LAMP)]


def _battle(at: Point, size: float) -> list[Shape]:
    shapes = [circle(at, size * 0.9, THEME.plate)]
    for mirrored in (False, True):
        blade, guard, grip = (
            placed(part, at, size, mirrored=mirrored) for part in (BLADE, GUARD, GRIP)
        )
        shapes.append(polygon(blade, STEEL, THEME.ink, max(0.8, size / 12)))
        shapes += [line(guard, THEME.ink, size / 5.5), line(grip, THEME.ink, size / 5)]
    return shapes
