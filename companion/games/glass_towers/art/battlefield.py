"""The backdrop of every Hour: a Tower in its landscape, between the hosts and under dragons."""

import math
from collections.abc import Sequence
from functools import lru_cache

from companion.api import Text
from companion.api.art import Layer, Picture
from companion.games.glass_towers.art import ruins, shield, spires
from companion.games.glass_towers.art.dragons import FLAME, MOUTH, dragon, fire, splash
from companion.games.glass_towers.art.glass import Pen
from companion.games.glass_towers.art.hosts import Host
from companion.games.glass_towers.art.landscapes import SKIES, landscape
from companion.games.glass_towers.art.light import appear, drift, sparkle
from companion.games.glass_towers.art.towers import Fate, TowerWindow
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.rules.battle import Armies, Blow
from companion.games.glass_towers.text.names import SITES, Landscape


class Battlefield(Picture, frozen=True):
    number: int  # 1 to 5
    fate: Fate
    humans: Armies
    dragonlords: Armies
    human_blow: Blow = ""  # what has just befallen each side
    dragonlord_blow: Blow = ""

    def layers(self, width: int, height: int) -> list[Layer]:
        name, shielded = SITES[self.number - 1].landscape, self.fate == "shielded"
        view = View(width, height, height * 0.68, min(height * 0.52, width * 0.6))
        layers = [landscape(name, view, for_hosts=True)]
        if not self.dragonlords.all_destroyed:
            layers += _far_dragons(name, view)
        if self.fate in ("shattering", "fallen"):
            layers.append(ruins.ruin(name, view.pen))
        else:
            layers.append(spires.spire(name, view.pen))
        if shielded:
            layers += [shield.dome(view.pen), *shield.sorcerers(view.pen)]
        if shielded or self.fate == "struck":
            layers += _strike(view, shielded)
        elif not self.dragonlords.all_destroyed:
            layers.append(_circling_dragon(view))
        layers += Host("humans", self.humans, self.human_blow, shielded).layers(view)
        layers += Host("dragonlords", self.dragonlords, self.dragonlord_blow).layers(view)
        return layers

    def one_bit(self) -> Sequence[str]:
        return TowerWindow(self.number, self.fate).one_bit()

    def sketch(self) -> Sequence[Text]:
        return TowerWindow(self.number, self.fate).sketch()

    def words(self) -> Text:
        return TowerWindow(self.number, self.fate).words()


def _dragon_pen(view: View, x: float, y: float, size: float) -> Pen:
    """It faces the Tower. Its size goes by the screen's area, since all that drifts costs time."""
    scale = size * min(math.sqrt(view.width * view.height) / 900, view.tall / 340)
    across = x * min(1, view.reach / 105)
    return Pen(view.pen.point(across, y), scale, mirrored=x > 0, lead=0.9 / math.sqrt(size))


@lru_cache(maxsize=4)
def _far_dragons(name: Landscape, view: View) -> tuple[Layer, ...]:
    haze = SKIES[name].colours[2]
    return tuple(
        Layer(tuple(dragon(_dragon_pen(view, x, y, size), haze)), drift(view.tall / 90, seconds))
        for x, y, size, seconds in ((-50, -88, 0.32, 11), (40, -99, 0.24, 13))
    )


@lru_cache(maxsize=2)
def _circling_dragon(view: View) -> Layer:
    return Layer(tuple(dragon(_dragon_pen(view, 48, -72, 0.85))), drift(view.tall / 60, 9))


@lru_cache(maxsize=4)
def _strike(view: View, shielded: bool) -> tuple[Layer, ...]:
    if view.width > view.height:
        pen, turn = _dragon_pen(view, 63, -80, 0.66)._replace(turn=0.2), 0.56
    else:
        pen, turn = _dragon_pen(view, 64, -136, 1)._replace(turn=0.5), 1.1
    x, y = shield.on_dome(turn) if shielded else (5, -54)
    flames = splash(view.pen, turn, 0.17) if shielded else []
    flames += fire(pen.point(*MOUTH), view.pen.point(x, y), pen.scale * 0.7)
    blaze = sparkle(view.pen.moved(x, y), 12, shield.WARD if shielded else FLAME)
    return Layer(tuple(dragon(pen))), Layer((*flames, *blaze), appear(0, 0.3))
