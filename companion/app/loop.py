"""The main loop: sleep until an event or a deadline, light the lamps, then show what is saved."""

from collections import deque
from collections.abc import Callable
from math import inf
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Lamp
from companion.api.sound import Cue, Sound
from companion.app.box import Box
from companion.engine.view import TableView
from companion.io.attached.outputs import Outputs
from companion.io.clocks import RealClock
from companion.io.events import Closing, Stop, Wake
from companion.storage.archive import DiskArchive

WHEN = attrgetter("at")
SPIKE_GLOW = 0.001  # seconds until a lamp that was lit early is set right: too short to see


class Unsaved(NamedTuple):
    """What is to be shown, held back until the archive has written up to this ticket."""

    ticket: int
    view: TableView
    cues: list[Sound]
    features_output: list[Callable[[], None]]


class Loop:
    def __init__(self, box: Box, clock: RealClock, outputs: Outputs, archive: DiskArchive) -> None:
        self.box, self.clock, self.outputs, self.archive = box, clock, outputs, archive
        self.stopped = False
        self._unsaved: deque[Unsaved] = deque()
        self._box_at = self._view_at = self._blink_at = self._devices_at = -inf

    def refresh(self) -> None:
        """The next turn shows everything afresh, for a device that has just been attached."""
        self._view_at = -inf

    def run(self) -> None:
        while not self.stopped:
            self.turn()

    def turn(self, until: float = inf) -> None:
        box, clock = self.box, self.clock
        wake = min(until, self._box_at, self._view_at, self._blink_at, self._devices_at)
        events = clock.wait(wake, self.outputs.settle)
        if clock.now() >= self._box_at:
            self.outputs.listen()
            events += clock.waiting()
        changed = False
        events.sort(key=WHEN)
        for event in events:
            if isinstance(event, Stop):
                self.stopped = True
            elif isinstance(event, Closing):
                box.light_early(event)
                self._blink_at = min(self._blink_at, event.at + SPIKE_GLOW)
            elif not isinstance(event, Wake):
                if changed or event.at >= self._box_at:
                    self._catch_up(event.at)
                box.handle(event)
                changed = True
        now = clock.now()
        if changed or now >= self._box_at:
            self._catch_up(now)
            changed = True
        if changed or now >= self._blink_at:
            self._blink_at = self.outputs.light(box.lamps(now), now)
        if changed or now >= self._view_at:
            view = box.view(now)
            box.save(now)
            self.archive.note_in_play(box.stack.game_uid)
            output = [show for each in box.stack.features if (show := each.prepare(now))]
            self._unsaved.append(Unsaved(self.archive.ticket(), view, box.take_cues(), output))
            self._box_at, self._view_at = box.due(), box.changes_at(now)
        self._publish(now)
        self._devices_at = self.outputs.tend(now)

    def _catch_up(self, now: float) -> None:
        while (due := self.box.due()) <= now:
            self.box.tick(due)

    def _publish(self, now: float) -> None:
        """A result is shown only once it is on disk. The clock does not wait."""
        before = view = self.box.buttons.shown
        cues, features_output = [], []
        while self._unsaved and not self.archive.awaits(self._unsaved[0].ticket):
            saved = self._unsaved.popleft()
            view, features_output = saved.view, saved.features_output
            cues += saved.cues
        if self._unsaved and view.clock and (clock := self._unsaved[-1].view.clock):
            view = replace(view, clock=clock)
        for show in features_output:
            show()
        if view != before:
            self.box.buttons.show(view, now)
            self.outputs.show(view)
        for cue in [*cues, *_moment_cues(before, view)] or _prompting_cues(before, view):
            self.outputs.flash(cue)
            if self.box.services.settings.now.sound.enabled:
                self.outputs.play(cue)


def _moment_cues(before: TableView, view: TableView) -> list[Sound]:
    moment, was = view.moment, before.moment
    if moment is None or moment.cue is None or view.resting:
        return []
    return [] if was and was.begins == moment.begins else [moment.cue]


def _prompting_cues(before: TableView, view: TableView) -> list[Sound]:
    was, clock = before.clock, view.clock
    if was and clock and clock.urgent and not was.urgent and clock.seconds == was.seconds - 1:
        return [Cue.TEN_SECONDS]
    return [Cue.TURN] if _waited_on(view) - _waited_on(before) else []


def _waited_on(view: TableView) -> set[int]:
    return {station.number for station in view.stations if station.lamp is Lamp.TURN}
