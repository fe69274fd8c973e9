"""Press to lamp through the real lgpio, over a chip in memory. It runs in a process of its own."""

import ctypes
import os
import statistics
import sys
import tempfile
import threading
import time

from companion.app.commands.demo import pusher
from companion.app.commands.run import SWITCH_SECONDS
from tests.io.real_lgpio import PiWithRealLgpio, what_is_missing
from tests.party import Party
from tools.benchmarks.harness import SkippingClock
from tools.benchmarks.presses import picks_of_one_battle


class PartyOnLgpio(Party):
    """Only the timed presses go through the chip, since time cannot be skipped for it."""

    mock_pins = False

    def menu(self):
        self.switch("station:menu")


def four_picks(party):
    chip, took = ctypes.CDLL(os.environ["LD_PRELOAD"]), []
    chip.written_at.restype = ctypes.c_uint64

    def press():
        for station in party.config.settings.gpio.stations[:4]:
            was_dark, began = not chip.level(station.lamp), time.monotonic_ns()
            chip.set_contact(station.a, True)
            time.sleep(0.02)
            if was_dark and chip.level(station.lamp):
                took.append((chip.written_at(station.lamp) - began) / 1e9)
            chip.set_contact(station.a, False)
        time.sleep(0.05)

    party.clock.skipping = False
    (finger := threading.Thread(target=press)).start()
    while finger.is_alive():
        party.loop.turn(party.clock.now() + 0.05)
    party.clock.skipping = True
    return took


def main(backend, folder):
    sys.setswitchinterval(SWITCH_SECONDS)
    config, took = f'[gpio]\nbackend = "{backend}"', []
    with PartyOnLgpio(folder, config, record=False, clock=SkippingClock()) as party:
        party.push = pusher(party.config, party.clock, mocked=None)
        while len(took) < 200:
            took += picks_of_one_battle(party, four_picks)
    print(statistics.median(took) * 1000)


def measure():
    if what_is_missing():
        return {"lamp_lgpio": None}
    with tempfile.TemporaryDirectory() as folder:
        done = PiWithRealLgpio(folder).run("picks", "lgpio", program=__spec__.name)
    assert done.returncode == 0, done.stderr
    return {"lamp_lgpio": float(done.stdout)}


if __name__ == "__main__":
    main(*sys.argv[2:])
