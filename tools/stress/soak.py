"""`make soak`: a three-day convention on the virtual clock, with devices that come and go."""

import gc
import logging
import os
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

from companion.engine.games import BUILT_IN
from companion.io.attached.displays import attach_displays
from tests.masher import carry_on, mash
from tests.party import SHORTEST
from tests.phones.phone_party import ON, PhoneParty
from tools.stress.crowd import seat_people_at_the_buttons, use_phones
from tools.stress.tower import Tower, watch_for_a_tower

DAY = 24 * 3600
DRAWN_EVERY = 20  # games; one of each is then drawn by pygame too, which is slow
CONFIG = ON + "[screen]\nsize = [800, 480]\n"


def footprint():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    megabytes = int(status.partition("VmRSS:")[2].split()[0]) / 1024
    # pygame holds a font's file open for each size in the lettering's cache, which is bounded.
    files = [each for each in Path("/proc/self/fd").iterdir() if each.resolve().suffix != ".ttf"]
    return round(megabytes, 1), threading.active_count(), len(files)


def play_one(party, game, rng, answers, tower):
    party.box.services.settings.choose("phones.enabled", True)
    party.start(game, range(1, 6), *answers)
    match = party.match
    while party.match is match and not match.step.ends_game:
        party.devices.fake_oled.plugged = rng.random() < 0.8
        tower.plug(rng.random() < 0.7)
        mash(party, rng, 15)
        use_phones(party, rng, 15)
        carry_on(party)
        if party.match is match:
            seat_people_at_the_buttons(party)
            enough = party.clock.now() + 300
            party.bots_play(game, until=lambda: party.clock.now() > enough)  # noqa: B023
            carry_on(party)
    finished = match.step.ends_game
    if party.match and match.step.ends_game and party.view.stations:
        party.press("Leave")
    tower.plug(False)
    while party.phones:
        party.phones.pop().lock()
    party.box.services.settings.choose("phones.enabled", False)
    while not party.view.resting:
        party.wait(600)
    return finished


def convention(folder, games, days, short=False):
    """Returns the faults logged, the games finished, and the footprint after each game."""
    faults, handler = [], logging.Handler(logging.ERROR)
    handler.emit = faults.append
    logging.getLogger("companion").addHandler(handler)
    rng, finished, footprints = Random(1), 0, []
    with (
        PhoneParty(folder, CONFIG, seed=None, display="oled", record=False) as party,
        tempfile.TemporaryDirectory() as ports,
    ):
        attach_displays(party.devices, ["pygame"])
        window = party.devices.displays[-1]
        tower = Tower(ports)
        watch_for_a_tower(party, tower.port)
        party.box.services.machine.new_seed = lambda: rng.getrandbits(32)
        for n in range(games):
            game = list(BUILT_IN)[n % len(BUILT_IN)]
            party.devices.displays = [each for each in party.devices.displays if each is not window]
            if n % DRAWN_EVERY < len(BUILT_IN):
                party.devices.displays.append(window)
            finished += play_one(party, game, rng, SHORTEST.get(game, ()) if short else (), tower)
            party.wait(max(0, (n + 1) * days * DAY / games - party.clock.now()))
            footprints.append(footprint())
        hours = party.clock.now() / 3600
    logging.getLogger("companion").removeHandler(handler)
    return faults, finished, footprints, hours


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory(dir="build") as scratch:
        faults, finished, footprints, hours = convention(
            scratch, int(sys.argv[1]), days=3 * int(sys.argv[1]) / 100
        )
    for fault in faults:
        print(logging.Formatter().format(fault))
    print(
        f"{len(footprints)} games in {hours:.0f} hours, {finished} to the end, {len(faults)} faults"
    )
    for n in sorted({len(footprints) // 10, len(footprints) // 2, len(footprints) - 1}):
        print("After game {}: {} MB, {} threads, {} open files".format(n + 1, *footprints[n]))
    sys.exit(bool(faults))
