"""The box's half of the talk with one port. Bytes and the time go in; bytes and events come out."""

import os
from collections.abc import Callable
from math import inf

from companion.api.text import _
from companion.io.devices import Beam
from companion.io.events import Jammed, Notice, Now, Post, Switch, Unplugged
from companion.io.inputs.pods import faults, protocol
from companion.io.inputs.pods.protocol import (
    Greeting,
    OtherVersion,
    Prompt,
    Report,
    Shining,
    TowerGreeting,
)

GREET_SECONDS = 0.25
GREETINGS = 12  # before a port that has never answered is left alone
HEARTBEAT_SECONDS = 1.0
SILENCE_SECONDS = 2.0
MISSING = _("A pod is unplugged: plug it back in")
DARK = Beam()


class Link:
    """`now` stamps events. `clock` times the protocol, and is real even when a game's is not."""

    def __init__(self, post: Post, now: Now, taken: Callable[[str], bool]) -> None:
        self.pod = ""  # its id, while it is answering
        self.tower = ""  # likewise, if it is a Tower
        self.due = -inf  # when `speak` next has something to say
        self._post = post
        self._now = now
        self._taken = taken
        self._reader = protocol.LineReader()
        self._token = _fresh_token()
        self._greetings_left: float = GREETINGS
        self._restart_owed = False
        self._restart_tried = False
        self._count = 0
        self._heard = -inf
        self._lit = False
        self._beam = DARK

    @property
    def device(self) -> str:
        return f"pod:{self.pod}"

    @property
    def is_answering(self) -> bool:
        return bool(self.pod or self.tower)

    def hear(self, data: bytes, clock: float) -> None:
        self._check_silence(clock)  # first: whatever waited out a silence is stale
        for line in self._reader.feed(data):
            match protocol.parse(line):
                case Greeting(token=self._token) as greeting if not self.is_answering:
                    self._welcome(greeting, clock)
                case TowerGreeting(tower, token=self._token) if not self.is_answering:
                    self.tower = tower
                    self._begin(clock)
                case Shining(token=self._token) if self.tower:
                    self._heard = clock
                case Report(token=self._token) as report if self.pod:
                    self._catch_up(report, clock)
                case OtherVersion(version, token=self._token, is_tower=is_tower):
                    raise faults.other_version(version, protocol.VERSION, is_tower)
                case Prompt() if not self._restart_tried:
                    self.drop()
                    self._restart_owed = self._restart_tried = True

    def speak(self, lit: bool, clock: float, beam: Beam = DARK) -> bytes:
        """A pod is told of `lit`, and a Tower of `beam`."""
        self._check_silence(clock)
        if self._restart_owed:
            self._restart_owed = False
            return protocol.RESTART
        if self.pod and (clock >= self.due or lit != self._lit):
            self._lit = lit
            self.due = clock + HEARTBEAT_SECONDS
            return protocol.lamp(lit)
        if self.tower and (clock >= self.due or beam != self._beam):
            self._beam = beam
            self.due = clock + HEARTBEAT_SECONDS
            return protocol.light(beam, self._now(), self._token)
        if clock < self.due:
            return b""
        if not self._greetings_left:
            raise faults.no_answer()
        self._greetings_left -= 1
        self.due = clock + GREET_SECONDS
        return protocol.hello(self._token)

    def goodbye(self) -> bytes:
        """What leaves it dark."""
        return protocol.light(DARK, 0, self._token) if self.tower else protocol.lamp(False)

    def drop(self) -> None:
        """Let go of the pod's buttons. Nothing that it has already said will count."""
        if self.pod:
            self._post(Unplugged(self._now(), self.device))
            self._post(Notice(self._now(), self.device, MISSING))
        if self.is_answering:  # a Tower that goes needs no notice, as everyone can see it
            self.pod = self.tower = ""
            self._token = _fresh_token()
            self.due = -inf

    def _check_silence(self, clock: float) -> None:
        if clock - self._heard > SILENCE_SECONDS:
            self.drop()

    def _welcome(self, greeting: Greeting, clock: float) -> None:
        if self._taken(greeting.pod):
            raise faults.twin(greeting.pod)
        self.pod = greeting.pod
        self._count = greeting.count
        self._begin(clock)
        self._post(Notice(self._now(), self.device, ""))
        for button in greeting.held.lower():
            self._post(Jammed(self._now(), f"{self.device}:{button}"))

    def _begin(self, clock: float) -> None:
        self.due = -inf
        self._heard = clock
        self._greetings_left = inf  # it is one of ours, so it is worth waiting for
        self._restart_tried = False

    def _catch_up(self, report: Report, clock: float) -> None:
        new = report.count - self._count
        if new > len(report.recent):
            self.drop()  # too much was lost to know what is held, and a greeting will say
        elif new >= 0:
            self._count = report.count
            self._heard = clock
            for event in report.recent[len(report.recent) - new :]:
                self._post(Switch(self._now(), f"{self.device}:{event.lower()}", event.isupper()))


def _fresh_token() -> str:
    return os.urandom(4).hex()
