"""One Tower by itself: as a window for the chronicle, and for the OLED, terminal and voice."""

from typing import Literal

from companion.api import Text, _
from companion.api.art import Layer, Picture
from companion.games.glass_towers.art import ruins, spires
from companion.games.glass_towers.art.landscapes import landscape
from companion.games.glass_towers.art.small_towers import FALLEN, STANDING, one_bit_tower
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.text.names import SITES

Fate = Literal["standing", "struck", "shielded", "shattering", "fallen"]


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
