"""Names each page's screen, so that a tap counts only on the screen that its phone showed.

The box's own screen ids will not do, as they would count another side's secret steps.
"""

import os
from typing import NamedTuple

from companion.screens.page import Page


class Stamp(NamedTuple):
    screen: str
    content: object
    number: int


class Stamps:
    def __init__(self) -> None:
        self._run = os.urandom(4).hex()  # so that no tap from before a restart counts
        self._last: dict[int, Stamp] = {}

    def stamp(self, station: int, screen: str, page: Page) -> str:
        """It changes when the box is on another screen and the phone can see the difference."""
        content = _content(page)
        last = self._last.get(station, Stamp(screen, content, 0))
        number = last.number
        if screen != last.screen and content != last.content:
            number += 1
        self._last[station] = Stamp(screen, content, number)
        return f"{self._run}.{station}.{number}"

    def move_on(self, station: int) -> None:
        """A word is answered once, even where the next question looks the same."""
        last = self._last[station]
        self._last[station] = last._replace(number=last.number + 1)


def _content(page: Page) -> object:
    view = page.view
    if page.write:  # what others write meanwhile must not lose this word
        return view.title, view.instruction, [kind.key for kind in page.write.kinds]
    return view.title, view.instruction, view.widgets, page.offers
