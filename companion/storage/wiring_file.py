"""`wiring.json`: the button map that the box has learned."""

import time
from copy import deepcopy
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

import msgspec

from companion.api.text import Text, _
from companion.buttons.button_map import ButtonMap, Learned
from companion.io.clocks import RealClock
from companion.io.devices import Device
from companion.io.events import Notice, Wake
from companion.io.worker import Worker
from companion.reading.mistakes import BadInput
from companion.reading.text_files import as_text
from companion.storage.folder import DAMAGED_WIRING, renew_claim, replace_file

Value = TypeVar("Value")
LOOK_SECONDS = 2.0


class WiringFile(Device):
    """The file may turn up after the box has started, so it is added to and never just replaced."""

    def __init__(self, path: Path, clock: RealClock) -> None:
        self._path, self._clock = path, clock
        self._learned = Learned()  # the box's map
        self._agreed = Learned()  # the box's map, when the file last had all of it
        self._in_file = Learned()
        self._found: SimpleQueue[Learned] = SimpleQueue()
        self._complaint: Text = ""
        self._looked_at = time.monotonic()
        self._worker = Worker("wiring", self._reconcile)
        self.button_map = ButtonMap(self._read(), self.give)

    def _read(self) -> Learned:
        try:
            self._learned = self._agreed = self._in_file = self._load() or Learned()
        except (OSError, ValueError, BadInput) as error:
            self._complain(
                _(
                    "{file} is ignored ({reason}). Choose Test the buttons in the Menu.",
                    file=str(self._path),
                    reason=str(error),
                )
            )
        return deepcopy(self._learned)

    def give(self, learned: Learned) -> None:
        self._learned = deepcopy(learned)
        self._worker.give(self._learned)

    def tend(self, now: float) -> float:
        while not self._found.empty():
            self.button_map.learn(self._found.get())
        if time.monotonic() >= self._looked_at + LOOK_SECONDS:  # a disk keeps real time
            self._looked_at = time.monotonic()
            self._worker.give(self._learned)
        return super().tend(now)

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.give(self._learned)  # a last try, if it is not saved yet
        self._worker.close()

    def _load(self) -> Learned | None:
        try:
            return msgspec.json.decode(as_text(self._path.read_bytes(), self._path), type=Learned)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _reconcile(self, learned: Learned) -> None:
        if learned != self._agreed:
            try:
                in_file = self._save(learned)
            except OSError as error:
                self._complain(
                    _("The button map is not saved: {reason}.", reason=str(error.strerror))
                )
                return
            self._agreed = learned
        else:
            try:
                in_file = self._load() or self._in_file
            except (OSError, ValueError, BadInput):
                return
        if in_file not in (self._in_file, learned):
            self._found.put(deepcopy(in_file))
            self._clock.post(Wake(self._clock.now()))
        self._in_file = in_file
        self._complain("")

    def _save(self, learned: Learned) -> Learned:
        """Returns what the file now holds."""
        renew_claim(self._path.parent)
        try:
            found = self._load()
        except (ValueError, BadInput):  # it may be one slip in a map that somebody typed
            self._path.replace(self._path.with_name(DAMAGED_WIRING))
            found = None
        if found:
            learned = Learned(
                _with_changes(found.buttons, self._agreed.buttons, learned.buttons),
                _with_changes(found.lamps, self._agreed.lamps, learned.lamps),
            )
        if learned != found:
            replace_file(self._path, msgspec.json.format(msgspec.json.encode(learned)))
        return learned

    def _complain(self, text: Text) -> None:
        if text != self._complaint:
            self._complaint = text
            self._clock.post(Notice(self._clock.now(), "wiring", text))


def _with_changes(
    found: dict[str, Value], before: dict[str, Value], after: dict[str, Value]
) -> dict[str, Value]:
    forgotten = before.keys() - after.keys()
    changed = {name: value for name, value in after.items() if before.get(name) != value}
    return {name: value for name, value in found.items() if name not in forgotten} | changed
