"""A display, lamps, a Tower and a speaker that only remember what they were told."""

from companion.api.sound import Sound
from companion.engine.view import TableView
from companion.io.devices import Beam, Display, Lamps, Speaker, Tower
from companion.io.events import Now


class Recorder(Display, Lamps, Speaker, Tower):
    def __init__(self, now: Now) -> None:
        self._now = now
        self.views: list[tuple[float, TableView]] = []
        self.lamps: list[tuple[float, str, bool]] = []
        self.cues: list[tuple[float, Sound]] = []
        self.beams: list[tuple[float, Beam]] = []

    def show(self, view: TableView) -> None:
        self.views.append((self._now(), view))

    def light(self, lamp: str, on: bool) -> None:
        self.lamps.append((self._now(), lamp, on))

    def shine(self, beam: Beam) -> None:
        self.beams.append((self._now(), beam))

    def play(self, sound: Sound) -> None:
        self.cues.append((self._now(), sound))
