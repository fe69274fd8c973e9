"""The one line on screen that tells the table of faults, and of what the Menu just did."""

import logging
from math import inf
from typing import NamedTuple

from companion.api.text import Text, join

log = logging.getLogger(__name__)

REMARK_SECONDS = 6
FAULT_SECONDS = 30  # in a game; between games, and in the Menu, a fault shows until it is mended
NEVER_HIDDEN = ("storage", "stall")


class Shown(NamedTuple):
    text: Text
    until: float


class Notices:
    def __init__(self) -> None:
        self._faults: dict[str, Shown] = {}
        self._remark = self._seat_news = Shown("", -inf)
        self._seat_requests: Text = ""

    def fault(self, source: str, text: Text, now: float) -> None:
        """An empty text says that the source's fault is mended."""
        if not text:
            self._faults.pop(source, None)
        elif source not in self._faults or text != self._faults[source].text:
            log.warning("%s", text)
            until = inf if source in NEVER_HIDDEN else now + FAULT_SECONDS
            self._faults[source] = Shown(text, until)

    def faults(self) -> dict[str, Text]:
        """Those that stand, by source. Any thread may ask."""
        return {source: shown.text for source, shown in list(self._faults.items())}

    def remark(self, text: Text, now: float) -> None:
        if text:
            self._remark = Shown(text, now + REMARK_SECONDS)

    def end_remark(self) -> None:
        self._remark = Shown("", -inf)

    def tell_of_seats(self, news: Text, requests: Text, now: float) -> None:
        """No remark takes the place of the news. The requests show in a game while they wait."""
        self._seat_requests = requests
        if news:
            self._seat_news = Shown(news, now + REMARK_SECONDS)

    def line(self, now: float, in_game: bool, on_a_phone: bool = False) -> Text:
        texts = [each.text for each in (self._remark, self._seat_news) if now < each.until]
        if in_game:
            texts.append(self._seat_requests)
        shows_all = not in_game and not on_a_phone
        texts += [each.text for each in self._faults.values() if now < each.until or shows_all]
        return join(" ", dict.fromkeys(texts))

    def changes_at(self, now: float) -> float:
        ends = (each.until for each in (self._remark, self._seat_news, *self._faults.values()))
        return min((end for end in ends if end > now), default=inf)
