"""A game told afterwards, and a game measured: what `replay`, `chronicle` and `simulate` show."""

from collections.abc import Callable
from random import Random

from msgspec import Struct


class Chapter(Struct, frozen=True):
    title: str
    summary: str
    lines: tuple[str, ...] = ()


class Chart(Struct, frozen=True):
    title: str
    across: str  # what one step along the bottom is
    series: dict[str, tuple[int, ...]]
    marks: dict[int, str]  # labels for some of the steps


class Chronicle(Struct, frozen=True):
    opening: str
    chart: Chart
    chapters: tuple[Chapter, ...]
    ending: Chapter


class Trial(Struct, frozen=True):
    """One row of a simulation. `play` gives how a game ended, and its length."""

    label: str
    play: Callable[[Random], tuple[str, int]]
    endings: tuple[str, ...]
    unit: str
    rivals: bool = False  # the first two endings are wins for two sides
