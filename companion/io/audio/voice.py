"""Narration: a natural voice or a speech command reads out whatever is new on the screen.

The command may speak by itself, or write a WAV to its standard output for the mixer to play. An
HDMI card serves one program at a time, so while the mixer has it only the second kind is heard.
"""

import logging
import shutil
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from companion.api.text import ENGLISH, _
from companion.engine.view import TableView
from companion.io.audio.levels import gain_of
from companion.io.audio.narration import being_worked_on, narration
from companion.io.audio.natural_voice import NaturalVoice, sentences
from companion.io.devices import Display, Unavailable
from companion.io.worker import Worker

log = logging.getLogger(__name__)

ESPEAK_OUTPUT_OPTIONS = ("--stdout", "-w", "-d")
ROOM_SECONDS = 0.1  # between looks at whether the player can take another sentence


class SpeechPlayer(Protocol):
    def speak(self, wav: bytes) -> None:
        """Plays it after whatever is being said."""

    def has_room_to_speak(self) -> bool: ...

    def hush(self) -> None: ...


def can_speak(command: Sequence[str]) -> bool:
    return shutil.which(command[0]) is not None


class Voice(Display):
    def __init__(
        self,
        command: Sequence[str],
        wanted: Callable[[], bool],
        player: SpeechPlayer | None = None,
        natural: NaturalVoice | None = None,
    ) -> None:
        self._natural = natural
        self._has_command = can_speak(command)
        if not self._has_command and not self._natural:
            raise Unavailable(
                _(
                    "No narration: install {program}, or set sound.speech_command.",
                    program=command[0],
                )
            )
        self._command, self._wanted, self._player = command, wanted, player
        self._volume = 100
        self._said: list[str] = []
        self._screen = ""
        self._language = ENGLISH
        self._speaking: subprocess.Popen[bytes] | None = None
        self._listener: threading.Thread | None = None
        self._cut_off = threading.Event()  # each speech has its own
        self._changing_speech = threading.Lock()
        self._worker: Worker[str] = Worker("voice", self._say)

    def show(self, view: TableView) -> None:
        self._language = view.language
        if (natural := self._natural_voice()) and self._wanted():
            natural.warm_up()
        is_wanted = self._wanted() and not view.resting
        lines = narration(view) if is_wanted else []
        all_lines = list(dict.fromkeys(lines + being_worked_on(view))) if is_wanted else []
        fresh = view.screen != self._screen
        news = lines if fresh else [line for line in all_lines if line not in self._said]
        if news or (self._said and not lines):
            self._worker.give("\n".join(news))
        self._said, self._screen = all_lines, view.screen

    def play_through(self, player: SpeechPlayer | None) -> None:
        """What is being said is cut off."""
        with self._changing_speech:
            self._stop_speaking()
            self._player = player

    def set_volume(self, percent: int) -> None:
        self._volume = percent

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.give("")
        self._worker.close()
        if self._natural:
            self._natural.close()

    def _natural_voice(self) -> NaturalVoice | None:
        """It speaks only its own language, and cannot play by itself."""
        natural = self._natural if self._player else None
        return natural if natural and natural.language_code == self._language.code else None

    def _say(self, text: str) -> None:
        """The newest words cut off the old."""
        with self._changing_speech:
            self._stop_speaking()
            cut_off = self._cut_off
        if text and self._volume:
            self._listener = threading.Thread(
                target=self._speak, args=(text, cut_off), name="speech", daemon=True
            )
            self._listener.start()

    def _stop_speaking(self) -> None:
        self._cut_off.set()
        self._cut_off = threading.Event()
        if self._speaking:
            self._speaking.kill()
            self._speaking = None
        if self._player:
            self._player.hush()

    def _speak(self, text: str, cut_off: threading.Event) -> None:
        if not (natural := self._natural_voice()):
            self._play(self._run_command(text, cut_off), cut_off)
            return

        for sentence in sentences(text):
            wav = natural.wav(sentence, cut_off) or self._run_command(sentence, cut_off)
            self._play(wav, cut_off)
            if cut_off.is_set():
                return

    def _play(self, wav: bytes, cut_off: threading.Event) -> None:
        while wav.startswith(b"RIFF"):
            with self._changing_speech:
                if cut_off.is_set() or not self._player:
                    return
                if self._player.has_room_to_speak():
                    self._player.speak(wav)
                    return
            cut_off.wait(ROOM_SECONDS)

    def _run_command(self, text: str, cut_off: threading.Event) -> bytes:
        """The words go in as input, so that none is taken as an option."""
        with self._changing_speech:
            if cut_off.is_set() or not self._has_command:
                return b""
            try:
                process = self._speaking = subprocess.Popen(
                    [*self._command, *self._espeak_options()],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE if self._player else subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
            except OSError as error:
                log.warning("No narration: %s: %s.", self._command[0], error.strerror)
                return b""
        words = text.replace("[[", "[ [")  # [[ would start espeak's phonemes
        return process.communicate(words.encode(errors="replace"))[0] or b""

    def _espeak_options(self) -> list[str]:
        """It can be asked for a WAV, a voice or a volume. Any other command is run as given."""
        if Path(self._command[0]).stem not in ("espeak", "espeak-ng"):
            return []
        options = []
        if self._language is not ENGLISH:  # the last -v wins, so the owner's own is for English
            options += ["-v", self._language.about.espeak_voice]
        if self._player and not self._has_option(*ESPEAK_OUTPUT_OPTIONS):
            options.append("--stdout")
        elif not self._has_option("-a"):
            options += ["-a", str(round(100 * gain_of(self._volume)))]
        return options

    def _has_option(self, *options: str) -> bool:
        return any(word.startswith(options) for word in self._command)
