"""The dice that a step acts with, and the lesser ones that a view or a bot is given."""

from functools import lru_cache
from random import Random

from companion.api.table import Dice

BOTS_OWN = "bot"


class SeededDice(Dice):
    def __init__(self, seed: int, undos: int = 0) -> None:
        self._seed, self._undos = seed, undos

    def fixed(self, *place: str | int) -> Random:
        # The place's repr is part of the seed, and an enum's would differ from its value's.
        if any(type(part) not in (str, int, bool) for part in place):
            raise TypeError(f"a place is made of plain strings and whole numbers, not {place}")
        return Random(f"{self._seed}{place}")

    def fresh(self, *place: str | int) -> Random:
        return self.fixed(self._undos, *place)


@lru_cache(maxsize=8)
def dice_for(seed: int, undos: int) -> SeededDice:
    """The same dice each time, so that two tables that are alike compare equal."""
    return SeededDice(seed, undos)


class OpenDice(Dice):
    """Answers only for the places that the game has opened, so no roll can be foreseen."""

    def __init__(self, dice: Dice, names: frozenset[str]) -> None:
        self._dice, self._names = dice, names

    def fixed(self, *place: str | int) -> Random:
        self._check(place)
        return self._dice.fixed(*place)

    def fresh(self, *place: str | int) -> Random:
        self._check(place)
        return self._dice.fresh(*place)

    def _check(self, place: tuple[str | int, ...]) -> None:
        name = place[0] if place else ""
        if name != BOTS_OWN and name not in self._names:
            raise PermissionError(f"only `act` may roll {place}: it is not in the game's open_dice")
