"""A game told afterwards, and a game measured: what `replay`, `chronicle` and `simulate` show."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from companion.api.art import Picture
from companion.api.text import Text


class Chapter(Struct, frozen=True):
    title: Text
    summary: Text
    lines: tuple[Text, ...] = ()


class Chart(Struct, frozen=True):
    title: Text
    across: Text  # what one step along the bottom is
    series: dict[Text, tuple[int, ...]]
    marks: dict[int, Text]  # labels for some of the steps


class Chronicle(Struct, frozen=True):
    opening: Text
    chapters: tuple[Chapter, ...]
    ending: Chapter
    chart: Chart | None = None
    picture: Picture | None = None


class Simulation(Struct, frozen=True):
    """One row of a simulation. `play` gives how a game ended, and its length."""

    label: str
    keys: dict[str, str | int]  # the same, for `--json`
    play: Callable[[Random], tuple[str, int]]
    endings: tuple[str, ...]
    unit: str
    rivals: bool = False  # the first two endings are wins for two sides
