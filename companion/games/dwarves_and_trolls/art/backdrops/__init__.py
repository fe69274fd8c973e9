"""The places that a band passes through, to go behind a whole screen."""

from functools import lru_cache
from typing import Literal

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.backdrops.battle import battle
from companion.games.dwarves_and_trolls.art.backdrops.camp import camp
from companion.games.dwarves_and_trolls.art.backdrops.enemy import enemy
from companion.games.dwarves_and_trolls.art.backdrops.home import home
from companion.games.dwarves_and_trolls.art.backdrops.road import road
from companion.games.dwarves_and_trolls.art.pen import canvas
from companion.games.dwarves_and_trolls.rules.moves import Race

Place = Literal["home", "march", "camp", "battle", "enemy"]
# Each draws what is still with the canvas's pen, and returns the layers that move.
PAINTERS = {"home": home, "march": road, "camp": camp, "battle": battle, "enemy": enemy}
FOCUS = (1080, 480)  # the subject stands here, where the plates leave it clear


class Backdrop(Picture, frozen=True):
    race: Race  # of the band that sees it
    place: Place

    def layers(self, width: int, height: int) -> tuple[Layer, ...]:
        return _painted(self, width, height)


@lru_cache(maxsize=2)  # camp and battle take turns
def _painted(backdrop: Backdrop, width: int, height: int) -> tuple[Layer, ...]:
    view = canvas(width, height, FOCUS)
    moving = PAINTERS[backdrop.place](view, backdrop.race)
    return view.pen.layer(), *moving
