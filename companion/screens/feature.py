"""How a feature that sits on top of the box, such as phones, hands in its own parts."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from companion.api.text import Text
from companion.api.widgets import Widget


class MenuLine(NamedTuple):
    label: Text
    note: Text
    chosen: Callable[[float], None]


class Feature:
    def menu_lines(self) -> list[MenuLine]:
        return []

    def chronicle_line(self) -> MenuLine | None:
        """Its own way to take the whole chronicle home, at the end of a game."""
        return None

    def seating_widgets(self) -> list[Widget]:
        """For the screen on which people sit down."""
        return []

    def follow(self, now: float) -> None:
        """Anything may have happened, and the view is about to be made."""

    def changes_at(self, now: float) -> float:
        """When its output will next differ with nothing having happened."""
        return inf

    def prepare(self, now: float) -> Callable[[], None] | None:
        """Returns what shows its own output. That is called once the game so far is saved."""
        return None

    def on_games_edited(self) -> None:
        return
