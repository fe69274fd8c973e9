"""A Piper voice, with the sentences that it has said already."""

import logging
import os
import re
import threading
from collections.abc import Iterator
from pathlib import Path

from companion.io.audio.helper_process import HelperFailed, HelperProcess
from companion.io.audio.voice_folder import SAID, SPEECHES, language_of
from companion.io.disk_cache import DiskCache
from companion.io.inputs.gpio.board import on_a_pi
from companion.settings.sections import SoundSettings

log = logging.getLogger(__name__)

MOST_SPEECH_BYTES = 200_000_000
MOST_SAID_BYTES = 50_000_000  # nearly 20 minutes
ROOM_FOR_PIPER = 700_000_000  # bytes; Linux sees about 900 MB of a Pi's 1 GB
LOADING_SECONDS = 120.0
PATIENCE_SECONDS = 6.0  # and for each letter, over twice as long as it takes to say:
SECONDS_A_LETTER = 0.15
SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+")


def reads_only_speeches(sound: SoundSettings) -> bool:
    """Piper and a screen do not both fit in a Pi with 512 MB."""
    if sound.natural_voice != "auto":
        return sound.natural_voice == "speeches"
    return on_a_pi() and os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") < ROOM_FOR_PIPER


def sentences(text: str) -> Iterator[str]:
    """Each in one form, whether or not the narration has given it a last full stop."""
    for part in SENTENCE_END.split(text.replace("[[", "[ [")):  # [[ would start phonemes
        if any(map(str.isalnum, part)):
            sentence = " ".join(part.split()).removesuffix(".")
            yield sentence if sentence.endswith((".", "!", "?", ":", ",")) else f"{sentence}."


class NaturalVoice:
    def __init__(self, model: Path, only_speeches: bool = False) -> None:
        self.language_code = language_of(model)
        self._speeches = DiskCache(model.parent / SPEECHES, MOST_SPEECH_BYTES)
        self._said = DiskCache(model.parent / SAID, MOST_SAID_BYTES)
        self._piper = HelperProcess("companion.io.audio.piper_process", str(model))
        self._only_speeches = only_speeches
        self._loader: threading.Thread | None = None
        self._given_up = only_speeches
        self._overdue = False
        self._asking = threading.Lock()

    def warm_up(self) -> None:
        """Starts Piper, which loads slowly and is large, so not until narration is wanted."""
        if not self._loader and not self._given_up:
            self._asking.acquire()
            self._loader = threading.Thread(target=self._load, name="piper", daemon=True)
            self._loader.start()

    def wav(self, sentence: str, cut_off: threading.Event) -> bytes | None:
        """None if something else must say it. It may block for seconds."""
        key = _key(sentence)
        if wav := self._speeches.get(key):
            return wav
        if not self._only_speeches and (wav := self._said.get(key)):
            return wav
        if self._given_up or not self._take_turn():
            return None
        try:
            if not cut_off.is_set():
                wav = self._piper.ask(key, PATIENCE_SECONDS + SECONDS_A_LETTER * len(sentence))
                self._said.put(key, wav)
        except HelperFailed as cause:
            self._give_up(cause)
        finally:
            self._asking.release()
        return wav

    def check(self) -> None:
        """Raises HelperFailed unless Piper can speak in this voice."""
        self._piper.ask(b"Ready.", LOADING_SECONDS)

    def has_ready(self, sentence: str) -> bool:
        return self._speeches.get(_key(sentence)) is not None

    def render_ahead(self, sentence: str) -> None:
        """Raises HelperFailed or OSError."""
        if not self.has_ready(sentence):
            self._speeches.store(_key(sentence), self._piper.ask(_key(sentence), LOADING_SECONDS))

    def close(self) -> None:
        self._given_up = True
        self._piper.close()

    def _take_turn(self) -> bool:
        """Only one sentence waits for a Piper that is slow to load, or is stuck."""
        has_turn = self._asking.acquire(timeout=0 if self._overdue else PATIENCE_SECONDS)
        self._overdue = not has_turn
        return has_turn

    def _load(self) -> None:
        try:
            self.check()
        except HelperFailed as cause:
            self._give_up(cause)
        finally:
            self._asking.release()

    def _give_up(self, cause: HelperFailed) -> None:
        if not self._given_up:
            log.warning("Piper failed (%s), so espeak-ng says what is not rendered ahead.", cause)
        self._given_up = True


def _key(sentence: str) -> bytes:
    return sentence.encode(errors="replace")
