"""The real firmware on a real MicroPython, with a pty for its USB cable."""

import os
import queue
import shutil
import subprocess
import threading
import time
import tty
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from companion.io.attached.lookout import Lookout
from companion.io.clocks import RealClock

FIRMWARE = Path(__file__).parents[2] / "firmware"
TOWER = FIRMWARE / "tower"
BOARD = Path(__file__).parent / "board"
PINS = {"a": 2, "b": 3, "c": 4}
LAMP = 15
PATIENCE = 15  # seconds; only a failing test waits this long


def micropython():
    program = shutil.which("micropython")
    if not program:
        pytest.skip("micropython is not on PATH (conda-forge has the unix port)")
    return [program, "-X", "heapsize=190K"]


def board(pins, unique_id, wraps_after_ms, firmware=FIRMWARE):
    """Lay out the pins with no button down, and return the environment that finds them."""
    pins.write_bytes(bytes(pin in PINS.values() for pin in range(30)))
    return {
        "MICROPYPATH": f"{BOARD}:{firmware}:{FIRMWARE}",
        "PINS": str(pins),
        "UNIQUE_ID": unique_id,
        "WRAPS_AFTER_MS": str(wraps_after_ms),
    }


def frames(pins):
    """What a Tower has shown, by the millisecond. The last line may be half written."""
    path = Path(f"{pins}.frames")
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return {int(at): bytes.fromhex(frame) for at, frame in map(str.split, lines)}


def rings(frame):
    """From the foot, each with its four LEDs. The wire goes up one face and down the next."""
    leds = [tuple(frame[n : n + 3]) for n in range(0, len(frame), 3)]
    return list(zip(leds[:8], leds[8:16][::-1], leds[16:24], leds[24:][::-1], strict=True))


def milliamps(frame):
    """A WS2812B draws up to 20 for each colour, and 1 when it is dark."""
    return sum(frame) * 20 / 255 + len(frame) / 3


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


@contextmanager
def looked_out_for(reader):
    """Tends its lookout as the loop would, on a clock that runs a hundred times too fast."""

    def tend():
        while not done.is_set():
            clock.wait(clock.now() + 2, settle=None)
            lookout.tend(clock.now())

    done, clock = threading.Event(), RealClock(speed=100)
    lookout = Lookout(reader, clock, at_once=True)
    (loop := threading.Thread(target=tend, daemon=True)).start()
    with closing(reader), closing(lookout):
        try:
            yield reader
        finally:
            done.set()
            loop.join()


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
    def __init__(self, folder, unique_id, firmware=FIRMWARE):
        self._main = firmware / "main.py"
        self._command = micropython()
        self._pins = folder / f"{unique_id}.{id(self)}.pins"
        self._environment = board(self._pins, unique_id, wraps_after_ms=300, firmware=firmware)
        self.cable = self.process = None

    def plug_in(self, path):
        self.cable = Cable(path)
        self.boot()

    def boot(self):
        Path(f"{self._pins}.frames").unlink(missing_ok=True)
        # With -i, an interrupted program leaves the real prompt, as on a Pico.
        self.process = subprocess.Popen(
            [*self._command, "-i", self._main],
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

    def colours(self):
        """Which are lit anywhere on a Tower."""
        frame = [b"", *frames(self._pins).values()][-1]
        return {name for n, name in enumerate(("red", "green", "blue")) if any(frame[n::3])}

    def _set(self, pin, level):
        with self._pins.open("r+b") as levels:
            levels.seek(pin)
            levels.write(bytes([level]))
