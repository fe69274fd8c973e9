"""A Tower in its landscape, as a window of stained glass."""

import math
from typing import Literal

from companion.api import Text, _
from companion.api.art import WHITE, Layer, Motion, Picture, Point, Pose, line, mix, placed
from companion.games.glass_towers.art import spires
from companion.games.glass_towers.art.landscapes import landscape
from companion.games.glass_towers.art.small_towers import FALLEN, STANDING, one_bit_tower
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.names import SITES

Fate = Literal["standing", "struck", "shielded", "shattering", "fallen"]

BOLT = ((0.62, -1.05), (0.4, -0.9), (0.47, -0.84), (0.24, -0.72), (0.3, -0.67), (0.06, -0.56))
HUMANS, DRAGONLORDS = THEME.sides


class TowerWindow(Picture, frozen=True):
    number: int  # 1 to 5
    fate: Fate = "standing"
    in_a_row: bool = False  # with the other four

    @property
    def _is_broken(self) -> bool:
        return self.fate in ("shattering", "fallen")

    def layers(self, width: int, height: int) -> list[Layer]:
        name = SITES[self.number - 1].landscape
        foot, tall = (width / 2, height * 0.88), min(height * 0.78, width * 1.35)
        layers = [landscape(name, width, height)]
        if self.fate == "shattering":
            layers += spires.shattering(name, foot, tall)
        else:
            layers.append(spires.spire(name, foot, tall, self._is_broken))
        if self.fate == "shielded":
            layers += spires.glint(name, foot, tall, repeats=True)
            layers += [*_dome(foot, tall), _bolt(BOLT[:3], foot, tall)]
        elif self.fate == "struck":
            layers.append(_bolt(BOLT, foot, tall))
        elif self.in_a_row and not self._is_broken:
            layers += spires.glint(name, foot, tall, delay=(self.number - 1) / 2)
        return layers

    def one_bit(self) -> list[str]:
        return one_bit_tower(28 if self.in_a_row else 36, self._is_broken, self.fate == "shielded")

    def sketch(self) -> tuple[str, ...]:
        return FALLEN if self._is_broken else STANDING

    def words(self) -> Text:
        if self.in_a_row:
            return ""
        tower = SITES[self.number - 1].tower
        return {
            "standing": _("{tower} stands", tower=tower),
            "struck": _("{tower} is under a strike", tower=tower),
            "shielded": _("{tower} is shielded against a strike", tower=tower),
            "shattering": _("{tower} shatters", tower=tower),
            "fallen": _("{tower} has fallen", tower=tower),
        }[self.fate]


def _bolt(path: tuple[Point, ...], foot: Point, tall: float) -> Layer:
    points = placed(path, foot, tall)
    return Layer((line(points, DRAGONLORDS, tall / 22), line(points, WHITE, tall / 70)))


def _dome(foot: Point, tall: float) -> list[Layer]:
    """Three arcs that brighten in turn."""
    rings = []
    for ring in range(3):
        reach, turns = 1 - ring * 0.05, [n * math.pi / 20 for n in range(21)]
        arc = [(0.6 * reach * math.cos(turn), -1.08 * reach * math.sin(turn)) for turn in turns]
        colour = mix(WHITE, HUMANS, 0.3 + ring * 0.35)
        shimmer = (0.8 + 0.2 * math.cos(n * math.tau / 8 + ring * 2) for n in range(9))
        motion = Motion(tuple(Pose(opacity=each) for each in shimmer), 1.6, repeats=True)
        rings.append(
            Layer((line(placed(arc, foot, tall), colour, tall / (45 + 45 * ring)),), motion)
        )
    return rings
