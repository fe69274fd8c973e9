"""Turns the edges of a bare contact into one press and one release."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from companion.io.events import Switch

QUIET = 0.02  # a contact that has stayed open this long has stopped bouncing
RECHECK = 0.25  # a release whose edge was lost must not grow into a hold


class _Closed(Struct):
    read: Callable[[], bool]
    check_at: float
    opened: bool  # its last edge was a release


class Debouncer:
    """A press counts at its first edge, so it is never late. A release counts once it is quiet."""

    def __init__(self) -> None:
        self._closed: dict[str, _Closed] = {}

    def is_press(self, edge: Switch, read: Callable[[], bool]) -> bool:
        first = edge.control not in self._closed
        if edge.down or not first:
            wait = RECHECK if edge.down else QUIET
            self._closed[edge.control] = _Closed(read, edge.at + wait, not edge.down)
        return first and edge.down

    def is_closed(self, control: str) -> bool:
        return control in self._closed

    def due(self) -> float:
        return min((contact.check_at for contact in self._closed.values()), default=inf)

    def released(self, now: float) -> list[str]:
        """The contacts that have gone quiet, or that prove to be open when read again."""
        opened = []
        for control, contact in list(self._closed.items()):
            if contact.check_at <= now:
                # A release that was seen is trusted: by now the level may be the next press's.
                if not contact.opened and contact.read():
                    contact.check_at = now + RECHECK
                else:
                    del self._closed[control]
                    opened.append(control)
        return opened
