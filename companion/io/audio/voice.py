"""Narration: a speech command reads out whatever is new on the screen.

The command may speak by itself, or write a WAV to its standard output for the mixer to play. An
HDMI card serves one program at a time, so while the mixer has it only the second kind is heard.
"""

import shutil
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from companion.engine.view import TableView
from companion.io.devices import Display, Unavailable
from companion.io.displays.plain_text import narration
from companion.io.worker import Worker

ESPEAK_OUTPUT_OPTIONS = ("--stdout", "-w", "-d")


class SpeechPlayer(Protocol):
    def speak(self, wav: bytes) -> None: ...

    def hush(self) -> None: ...


def can_speak(command: Sequence[str]) -> bool:
    return shutil.which(command[0]) is not None


class Voice(Display):
    def __init__(
        self,
        command: Sequence[str],
        wanted: Callable[[], bool],
        player: SpeechPlayer | None = None,
    ) -> None:
        if not can_speak(command):
            raise Unavailable(f"No narration: install {command[0]}, or set sound.speech_command.")
        self._command = _writing_a_wav(command) if player else command
        self._wanted, self._player = wanted, player
        self._said: list[str] = []
        self._screen = ""
        self._speaking: subprocess.Popen[bytes] | None = None
        self._listener: threading.Thread | None = None
        self._changing_speech = threading.Lock()
        self._worker: Worker[str] = Worker("voice", self._say)

    def show(self, view: TableView) -> None:
        lines = narration(view) if self._wanted() and not view.resting else []
        fresh = view.screen != self._screen
        news = lines if fresh else [line for line in lines if line not in self._said]
        if news or (self._said and not lines):
            self._worker.give("\n".join(news))
        self._said, self._screen = lines, view.screen

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.give("")
        self._worker.close()

    def _say(self, text: str) -> None:
        """The newest words cut off the old. They go in as input, so none is taken as an option."""
        with self._changing_speech:
            if self._speaking:
                self._speaking.kill()
                self._speaking = None
            if self._player:
                self._player.hush()
        if text:
            self._speaking = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE if self._player else subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            self._listener = threading.Thread(
                target=self._hear_out, args=(self._speaking, text), name="speech", daemon=True
            )
            self._listener.start()

    def _hear_out(self, process: subprocess.Popen[bytes], text: str) -> None:
        words = text.replace("[[", "[ [")  # [[ would start espeak's phonemes
        output, _ = process.communicate(words.encode(errors="replace"))
        with self._changing_speech:
            if self._player and process is self._speaking and output.startswith(b"RIFF"):
                self._player.speak(output)


def _writing_a_wav(command: Sequence[str]) -> Sequence[str]:
    """espeak can be asked for one. Any other command is run as it was given."""
    is_espeak = Path(command[0]).stem in ("espeak", "espeak-ng")
    if is_espeak and not any(option.startswith(ESPEAK_OUTPUT_OPTIONS) for option in command):
        return [*command, "--stdout"]
    return command
