"""A display, lamps and a speaker that only remember what they were told."""

from companion.contracts.devices import Cue, Display, Lamps, Speaker
from companion.contracts.events import Now
from companion.contracts.view import View


class Recorder(Display, Lamps, Speaker):
    def __init__(self, now: Now) -> None:
        self._now = now
        self.views: list[tuple[float, View]] = []
        self.lamps: list[tuple[float, str, bool]] = []
        self.cues: list[tuple[float, Cue]] = []

    def show(self, view: View) -> None:
        self.views.append((self._now(), view))

    def light(self, lamp: str, on: bool) -> None:
        self.lamps.append((self._now(), lamp, on))

    def play(self, cue: Cue) -> None:
        self.cues.append((self._now(), cue))
