"""One Tower by itself: as a window for the chronicle, and for the OLED, terminal and voice."""

import math
from functools import cache
from typing import Literal

from companion.api import Text, _
from companion.api.art import Layer, Picture
from companion.games.glass_towers.art import ruins, spires
from companion.games.glass_towers.art.landscapes import landscape
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.text.names import SITES

Fate = Literal["standing", "struck", "shielded", "shattering", "fallen"]

STANDING = ("   /\\   ", "  /__\\  ", "  |/\\|  ", "  |\\/|  ", " /____\\ ")
FALLEN = ("        ", "        ", " .  ' . ", "  |\\ /| ", "./____\\.")
STUMP = (1.6, 1.4, 1.2, 1.1, 1, 0.9, 1.2, 1.6, 2, 1.7, 1.3, 1, 1.1, 1.2, 1.3)  # from left to right


class TowerWindow(Picture, frozen=True):
    number: int  # 1 to 5
    fate: Fate = "standing"
    in_a_row: bool = False  # with the other four

    @property
    def _is_broken(self) -> bool:
        return self.fate in ("shattering", "fallen")

    def layers(self, width: int, height: int) -> list[Layer]:
        name = SITES[self.number - 1].landscape
        view = View(width, height, height * 0.88, min(height * 0.76, width * 1.35))
        tower = ruins.ruin if self._is_broken else spires.spire
        return [landscape(name, view), tower(name, view.pen)]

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


@cache
def one_bit_tower(height: int, broken: bool, shielded: bool) -> list[str]:
    half, eaves = height // 5, height * 0.7

    def is_lit(x: int, up: int) -> bool:
        if broken:
            share = (x + half) / (2 * half)
            return 0 <= share <= 1 and up <= half * STUMP[round(share * (len(STUMP) - 1))]
        if shielded and abs(math.hypot(x / (2 * half), up / (height + 3)) - 1) < 0.035:
            return True
        if up > height:
            return False
        if up <= eaves:
            reach = round(half * (1 - 0.4 * up / eaves))
        else:
            reach = round(0.6 * half * (height - up) / (height - eaves))
        in_shade = -reach < x < 0 and up > 0
        return abs(x) <= reach and not in_shade

    across = range(-2 * half, 2 * half + 1)
    rows = reversed(range(height + 4))
    return ["".join("#" if is_lit(x, up) else " " for x in across) for up in rows]
