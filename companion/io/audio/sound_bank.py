"""The samples of each cue and theme: made once, in another process, and then kept on disk."""

import logging
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from companion.api.sound import Sound
from companion.io.audio.helper_process import HelperFailed, HelperProcess
from companion.io.devices import Device
from companion.io.disk_cache import DiskCache
from companion.io.worker import Worker

log = logging.getLogger(__name__)

FOLDER = "sounds"
MOST_BYTES = 10_000_000
PATIENCE_SECONDS = 300  # for one sound, on a slow Pi that has better things to do


class SoundBank(Device):
    """Fills `samples` in the background."""

    def __init__(
        self, data_folder: Path, sounds: Sequence[Sound], samples: dict[Sound, bytes]
    ) -> None:
        self._samples = samples
        self._cache = DiskCache(data_folder / FOLDER, MOST_BYTES)
        self._synth = HelperProcess("companion.io.audio.synth")
        self._closed = False
        self._worker: Worker[Sequence[Sound]] = Worker("sounds", self._fetch)
        self._worker.give(sounds)

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._closed = True
        self._synth.close()
        self._worker.close()

    def _fetch(self, sounds: Sequence[Sound]) -> None:
        recipe = _recipe()
        try:
            with closing(self._synth):
                for sound in sounds:
                    score = msgspec.json.encode(sound)
                    if not (samples := self._cache.get(recipe + score)):
                        samples = self._synth.ask(score, PATIENCE_SECONDS)
                        self._cache.put(recipe + score, samples)
                    self._samples[sound] = samples
        except HelperFailed as cause:
            if not self._closed:
                log.warning("Some sounds could not be made: %s.", cause)


def _recipe() -> bytes:
    """The code that makes the sounds, so that no upgrade plays an old one."""
    here = Path(__file__).parent
    sources = [here / "levels.py", *sorted(here.glob("synth/*.py"))]
    return b"".join(source.read_bytes() for source in sources)
