"""Chance, as a pure function of the game's seed and a place in the game."""

from abc import ABC, abstractmethod
from random import Random


class Dice(ABC):
    """A place is a few strings and numbers that name one moment, as in `d6("dive", round)`.

    Saved games depend on the places, so never change one after a release.
    """

    @abstractmethod
    def fixed(self, *place: str | int) -> Random:
        """Chance that is the same after an undo."""

    @abstractmethod
    def fresh(self, *place: str | int) -> Random:
        """Chance that differs after an undo: for secrets that the table may have seen."""

    def d6(self, *place: str | int) -> int:
        return 1 + int(self.fixed(*place).random() * 6)  # only random() is stable across Pythons
