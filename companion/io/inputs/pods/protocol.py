"""The lines that pass between the box and a pod, as `docs/pods.md` gives them. No I/O."""

import re

from msgspec import Struct

VERSION = 1
LONGEST_LINE = 96
RESTART = b"\x04"  # Ctrl-D, which at MicroPython's prompt runs main.py again


class Greeting(Struct, frozen=True):
    pod: str
    count: int  # events so far, all of them from before the box was listening
    held: str
    token: str


class OtherVersion(Struct, frozen=True):
    version: int
    token: str


class Report(Struct, frozen=True):
    count: int
    recent: str  # the last few events, ending with number `count`: "A" is down, "a" is up
    token: str


class Prompt(Struct, frozen=True):
    """MicroPython's prompt has echoed one of our lines, so no program is running."""


Message = Greeting | OtherVersion | Report | Prompt


def hello(token: str) -> bytes:
    return _line(f"hello {token}")


def lamp(on: bool) -> bytes:
    return _line(f"lamp {on:d}")


def _line(words: str) -> bytes:
    # The first line end closes any half line. The # makes it a mere comment to a Python prompt.
    return f"\r\n#{words}\r\n".encode()


def parse(line: bytes) -> Message | None:
    """What a line says, or None for noise. The token comes last, so half a line is noise."""
    text = line.decode("ascii", errors="replace")
    if found := re.fullmatch(r"events (\d{1,10}) (-|[ABCabc]{1,8}) ([0-9a-f]{8})", text):
        count, recent, token = found.groups()
        return Report(int(count), recent.strip("-"), token)
    if found := re.fullmatch(r"pod (\d{1,4}) (.*) ([0-9a-f]{8})", text):
        version, middle, token = found.groups()
        if int(version) != VERSION:
            return OtherVersion(int(version), token)
        if found := re.fullmatch(r"([0-9a-f]{2,32}) (\d{1,10}) (-|(?=.)A?B?C?)", middle):
            pod, count, held = found.groups()
            return Greeting(pod, int(count), held.strip("-"), token)
    return Prompt() if text.startswith(">>> #") else None


class LineReader:
    """Cuts a stream into lines. An overlong line is dropped whole, and is never held whole."""

    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        *lines, rest = (self.unfinished + data).replace(b"\r", b"\n").split(b"\n")
        self.unfinished = rest[: LONGEST_LINE + 1]  # one byte over marks it as too long
        return [line for line in lines if 0 < len(line) <= LONGEST_LINE]
