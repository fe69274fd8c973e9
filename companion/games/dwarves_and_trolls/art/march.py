"""The campaign map: home on the left, enemy ground on the right, and the road between."""

import math

from companion.api import Text, join
from companion.api.art import (
    Layer,
    Motion,
    Picture,
    Point,
    Pose,
    Shape,
    circle,
    line,
    placed,
    polygon,
)
from companion.games.dwarves_and_trolls.art.badges import CROSS
from companion.games.dwarves_and_trolls.art.country import BENDS, HOMELAND_SHARE, country
from companion.games.dwarves_and_trolls.art.theme import THEME
from companion.games.dwarves_and_trolls.names import ENEMY, PEOPLES
from companion.games.dwarves_and_trolls.rules.band import kind_of
from companion.games.dwarves_and_trolls.rules.moves import Race

TENT = ((-0.8, 0.5), (0, -0.7), (0.8, 0.5))
FLAG = ((0, -2.6), (1.7, -2.35), (1.15, -1.95), (1.7, -1.45), (0, -1.4))
BLADE, HILT = ((-0.8, -0.8), (0.8, 0.8)), ((0.2, 0.72), (0.72, 0.2))
MARCH_SECONDS = 1.5
STRETCHES = 16  # in which the road appears as the band sets out
SKETCH_LENGTH = 12


class Road:
    """Where the road runs on a map of this size, above the caption."""

    def __init__(self, width: int, height: int) -> None:
        self._left, self.length = width * HOMELAND_SHARE, width * (1 - 2 * HOMELAND_SHARE)
        self._height = height - max(16, min(width / 26, height / 4.4))
        self.unit = min(self._height / 4.6, width / 48)  # of the things along it

    def at(self, share: float) -> Point:
        swing = (self._height - 3.8 * self.unit) * 0.3
        middle = self._height / 2 + self.unit * 0.9
        return self._left + self.length * share, middle + swing * math.sin(share * BENDS)


class March(Picture, frozen=True):
    race: Race
    scenes: int  # begun so far
    progress: float  # 0 at home, 1 on enemy ground
    graves: tuple[int, ...] = ()  # the scenes in which someone fell
    sets_out: bool = False  # the band is seen to march there

    def layers(self, width: int, height: int) -> list[Layer]:
        road = Road(width, height)
        dashes = [
            line([road.at(n / 80), road.at((n + 1) / 80)], THEME.faint) for n in range(0, 80, 2)
        ]
        layers = [country(self.race, width, height), Layer(tuple(dashes))]
        stretches = STRETCHES if self.sets_out else 1
        for n in range(stretches):
            shares = [self.progress * (n + step / 48) / stretches for step in range(50)]
            marched = line(
                [road.at(min(share, self.progress)) for share in shares], THEME.alarm, road.unit / 5
            )
            layers.append(Layer((marched,), self._appears(max(shares))))
        gap = self.progress / max(1, self.scenes - 1)
        size = road.unit
        if self.scenes > 1:
            size = min(road.unit, max(road.unit / 3, gap * road.length * 0.55))
        for n in range(self.scenes):
            x, y = road.at(n * gap)
            shapes = _battle((x, y), size) if kind_of(n + 1) == "action" else _camp((x, y), size)
            if n + 1 in self.graves:
                shapes.append(
                    polygon(placed(CROSS, (x, y - road.unit * 1.8), road.unit * 0.85), THEME.ink)
                )
            layers.append(Layer(tuple(shapes), self._appears(n * gap)))
        return [*layers, self._flag(road)]

    def sketch(self) -> tuple[Text]:
        marched = round(self.progress * SKETCH_LENGTH)
        road = "━" * marched + "►" + "┄" * (SKETCH_LENGTH - marched)
        return (join(" ", [PEOPLES[self.race].homeland, road, PEOPLES[ENEMY[self.race]].homeland]),)

    def _appears(self, share: float) -> Motion | None:
        """As the band passes that share of the road."""
        if not self.sets_out:
            return None
        return Motion((Pose(opacity=0), Pose()), 0.05, delay=MARCH_SECONDS * share / self.progress)

    def _flag(self, road: Road) -> Layer:
        here_x, here_y = here = road.at(self.progress)
        flag = polygon(placed(FLAG, here, road.unit), THEME.alarm)
        pole = line(placed(((0, 0), (0, -2.7)), here, road.unit), THEME.ink, road.unit / 6)
        if not self.sets_out:
            return Layer((flag, pole))
        way = (road.at(self.progress * n / 32) for n in range(33))
        poses = tuple(Pose(x - here_x, y - here_y) for x, y in way)
        return Layer((flag, pole), Motion(poses, MARCH_SECONDS))


def _camp(at: Point, size: float) -> list[Shape]:
    return [polygon(placed(TENT, at, size * 0.8), THEME.accent)]


def _battle(at: Point, size: float) -> list[Shape]:
    shapes = [circle(at, size * 0.9, THEME.plate)]
    for mirrored in (False, True):
        shapes.append(line(placed(BLADE, at, size, mirrored=mirrored), THEME.ink, size / 4.5))
        shapes.append(line(placed(HILT, at, size, mirrored=mirrored), THEME.ink, size / 5.5))
    return shapes
