"""`wiring.json`: the button map that the box has learned."""

from pathlib import Path

import msgspec

from companion.app.clocks import RealClock
from companion.contracts.devices import Device
from companion.contracts.events import Notice
from companion.io.worker import Worker
from companion.session.wiring import Learned
from companion.storage.folder import replace_file


class WiringFile(Worker[Learned], Device):
    def __init__(self, path: Path, clock: RealClock) -> None:
        super().__init__("wiring", self._write)
        self._path, self._clock = path, clock

    def read(self) -> Learned:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Learned)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            self._complain(
                f"{self._path} is ignored ({error}). Choose Test the buttons in the Menu."
            )
        return Learned()

    def _write(self, learned: Learned) -> None:
        try:
            replace_file(self._path, msgspec.json.format(msgspec.json.encode(learned)))
        except OSError as error:
            self._complain(f"The button map is not saved: {error.strerror}.")

    def _complain(self, text: str) -> None:
        self._clock.post(Notice(self._clock.now(), "wiring", text))
