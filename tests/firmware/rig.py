"""The real firmware on a real MicroPython, with a pty for its USB cable."""

import os
import queue
import shutil
import subprocess
import time
import tty
from pathlib import Path

import pytest

FIRMWARE = Path(__file__).parents[2] / "firmware"
BOARD = Path(__file__).parent / "board"
PINS = {"a": 2, "b": 3, "c": 4}
LAMP = 15
PATIENCE = 15  # seconds; only a failing test waits this long


def micropython():
    program = shutil.which("micropython")
    if not program:
        pytest.skip("micropython is not on PATH (conda-forge has the unix port)")
    return [program, "-X", "heapsize=190K"]


def board(pins, unique_id, wraps_after_ms):
    """Lay out the pins with no button down, and return the environment that finds them."""
    pins.write_bytes(bytes(pin in PINS.values() for pin in range(30)))
    return {
        "MICROPYPATH": f"{BOARD}:{FIRMWARE}",
        "PINS": str(pins),
        "UNIQUE_ID": unique_id,
        "WRAPS_AFTER_MS": str(wraps_after_ms),
    }


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Inbox:
    """Stands where the loop's queue would."""

    def __init__(self):
        self._events = queue.SimpleQueue()
        self.post = self._events.put

    def expect(self, *events):
        for event in events:
            posted = self._events.get(timeout=PATIENCE)
            assert posted == event, f"{posted} came, and not {event}"

    def take(self, count):
        return [self._events.get(timeout=PATIENCE) for _ in range(count)]

    def empty(self):
        return self._events.empty()


class Cable:
    """A serial port at `path`. Whoever holds `far_end` is the device."""

    def __init__(self, path):
        self.path = path
        self.far_end, self.near_end = os.openpty()
        tty.setraw(self.near_end)
        self.port = os.ttyname(self.near_end)
        path.symlink_to(self.port)

    def unplug(self):
        if self.path.is_symlink():
            self.path.unlink()
            os.close(self.far_end)
            os.close(self.near_end)


class Pico:
    def __init__(self, folder, unique_id):
        self._command = micropython()
        self._pins = folder / f"{unique_id}.{id(self)}.pins"
        self._environment = board(self._pins, unique_id, wraps_after_ms=300)
        self.cable = self.process = None

    def plug_in(self, path):
        self.cable = Cable(path)
        self.boot()

    def boot(self):
        # With -i, an interrupted program leaves the real prompt, as on a Pico.
        self.process = subprocess.Popen(
            [*self._command, "-i", FIRMWARE / "main.py"],
            stdin=self.cable.far_end,
            stdout=self.cable.far_end,
            stderr=self.cable.far_end,
            env=self._environment,
            start_new_session=True,  # or a shell's job control may hang up on a frozen pod
        )

    def unplug(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.cable.unplug()
            self._set(LAMP, 0)
            self.process = None

    def press(self, button):
        self._set(PINS[button], 0)

    def release(self, button):
        self._set(PINS[button], 1)

    def lit(self):
        return self._pins.read_bytes()[LAMP] == 1

    def _set(self, pin, level):
        with self._pins.open("r+b") as levels:
            levels.seek(pin)
            levels.write(bytes([level]))
