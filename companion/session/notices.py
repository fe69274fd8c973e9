"""The one line on screen that tells the table of faults and of what the Menu just did."""

import logging
from math import inf

log = logging.getLogger(__name__)

REMARK_SECONDS = 6
FAULT_SECONDS = 30  # in a game; between games, and in the Menu, a fault shows until it is mended
NEVER_HIDDEN = "storage"


class Notices:
    def __init__(self) -> None:
        self._faults: dict[str, tuple[str, float]] = {}
        self._remark = ("", -inf)

    def fault(self, source: str, text: str, now: float) -> None:
        if not text:
            self._faults.pop(source, None)
        elif text != self._faults.get(source, ("",))[0]:
            log.warning("%s", text)
            self._faults[source] = (text, inf if source == NEVER_HIDDEN else now + FAULT_SECONDS)

    def remark(self, text: str, now: float) -> None:
        self._remark = (text, now + REMARK_SECONDS)

    def line(self, now: float, in_game: bool) -> str:
        remark = [self._remark[0]] * (now < self._remark[1])
        faults = [text for text, until in self._faults.values() if now < until or not in_game]
        return " ".join(dict.fromkeys(remark + faults))

    def changes_at(self, now: float) -> float:
        ends = (self._remark[1], *(until for _, until in self._faults.values()))
        return min((end for end in ends if end > now), default=inf)
