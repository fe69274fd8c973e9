"""What a finger does to `companion run` on the fake chip. `real_lgpio.py` starts this program."""

import ctypes
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

from companion.app import cli
from companion.app.box import Box
from companion.buttons.reader import ButtonReader
from companion.io.inputs.gpio.backend import button_pins
from companion.io.systemd import Supervisor
from companion.settings.sections import GpioSettings

BUTTONS = button_pins(GpioSettings())
TAP, SPIKE = 15_000, 400  # microseconds
PATIENCE = float(os.environ.get("PATIENCE", "15"))
chip = ctypes.CDLL(os.environ["LD_PRELOAD"])


def until(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.005)


class RunningBox:
    """The real command, and a note of each press that reaches its session."""

    def __init__(self):
        self.pressed = []
        self.notice = ""
        self.may_start = threading.Event()
        self._ready = threading.Event()

    def run(self, backend, folder):
        touched, view = Box._touched, Box.view

        def note_press(box, touch, now):
            if touch.known:
                self.pressed.append(int(touch.control.removeprefix("gpio:")))
            return touched(box, touch, now)

        def note_notice(box, now):
            shown = view(box, now)
            self.notice = str(shown.notice)
            return shown

        Box._touched, Box.view = note_press, note_notice
        ButtonReader._ignore_the_late = lambda *_: None  # no press here is too soon to count
        Supervisor.ready = lambda _: self._ready.set()
        config = Path(folder) / "config.toml"
        config.write_text(f'[gpio]\nbackend = "{backend}"')
        self.may_start.wait()
        return cli.main(["run", "--display", "none", "--config", str(config), "--data-dir", folder])

    def switch_on(self):
        self.may_start.set()
        assert self._ready.wait(60), "the box never started"

    def expect(self, pins):
        until(lambda: len(self.pressed) >= len(pins), "a button is dead")
        assert sorted(self.pressed) == sorted(pins), f"{self.pressed} were pressed, and not {pins}"
        self.pressed.clear()


def every_button_is_tapped_at_once(box):
    box.switch_on()
    for pin in BUTTONS:
        chip.set_contact(pin, True)
    time.sleep(TAP / 1e6)
    for pin in BUTTONS:
        chip.set_contact(pin, False)
    box.expect(BUTTONS)


def spikes_and_taps_are_over_before_their_edges_arrive(box):
    box.switch_on()
    chip.pulse(26, TAP)
    box.expect([26])
    for pin in (4, 17, 27):
        chip.pulse(pin, SPIKE)
    chip.pulse(10, TAP)
    box.expect([10])


def the_edges_stop_coming(box):
    box.switch_on()
    chip.lose_edges(True)
    for pin in (17, 4, 26):
        chip.set_contact(pin, True)
        box.expect([pin])
        chip.set_contact(pin, False)


def the_chip_and_then_a_pin_come_free(box):
    patch("companion.io.devices.LOOK_SECONDS", 0.05).start()
    chip.refuse_to_open(True)
    chip.set_busy(17, True)
    box.switch_on()
    until(lambda: "No GPIO" in box.notice, "the table was not told of the chip")
    chip.refuse_to_open(False)
    until(lambda: box.notice.startswith("Cannot use GPIO 17"), "the chip was not tried again")
    chip.pulse(4, TAP)
    box.expect([4])
    chip.set_busy(17, False)
    until(lambda: not box.notice, "the pin was not tried again")
    chip.pulse(17, TAP)
    box.expect([17])


def main(story, backend, folder):
    box = RunningBox()

    def play():
        try:
            globals()[story](box)
        finally:
            os.kill(os.getpid(), signal.SIGTERM)

    with ThreadPoolExecutor() as finger:
        played = finger.submit(play)
        status = box.run(backend, folder)
        played.result()
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
