"""Narration: a speech command reads out whatever is new on the screen."""

import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress

from companion.contracts.devices import Display, Unavailable
from companion.contracts.view import View
from companion.io.prose import narration
from companion.io.worker import Worker


def can_speak(command: Sequence[str]) -> bool:
    return shutil.which(command[0]) is not None


class Voice(Display):
    def __init__(self, command: Sequence[str], wanted: Callable[[], bool]) -> None:
        if not can_speak(command):
            raise Unavailable(f"No narration: install {command[0]}, or set sound.speech_command.")
        self._command, self._wanted = command, wanted
        self._said: list[str] = []
        self._screen = ""
        self._speaking: subprocess.Popen[bytes] | None = None
        self._worker: Worker[str] = Worker("voice", self._say)

    def show(self, view: View) -> None:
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
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
            self._speaking = None
        if text:
            quiet = subprocess.DEVNULL
            self._speaking = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
            assert self._speaking.stdin
            with suppress(BrokenPipeError), self._speaking.stdin as mouth:
                mouth.write(text.replace("[[", "[ [").encode())  # [[ would start espeak's phonemes
