"""`make soak`: a three-day convention on the virtual clock, on an OLED that keeps falling out."""

import gc
import logging
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

from companion.app.games import BUILT_IN
from tests.masher import carry_on, mash
from tests.party import SHORTEST, Party

DAY = 24 * 3600


def footprint():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    megabytes = int(status.partition("VmRSS:")[2].split()[0]) / 1024
    return round(megabytes, 1), threading.active_count(), len(list(Path("/proc/self/fd").iterdir()))


def play_one(party, game, rng, answers):
    party.start(game, range(1, 6), *answers)
    match = party.match
    while party.match is match and not match.step.ends_game:
        party.devices.fake_oled.plugged = rng.random() < 0.8
        mash(party, rng, 15)
        if party.match is match:
            enough = party.clock.now() + 300
            party.bots_play(game, until=lambda: party.clock.now() > enough)  # noqa: B023
            carry_on(party)
    finished = match.journal.state.finished
    if party.match and match.step.ends_game and party.view.stations:
        party.press("Leave")
    while not party.view.resting:
        party.wait(600)
    return finished


def convention(folder, games, days, short=False):
    """Returns the faults logged, the games finished, and the footprint after each game."""
    faults, handler = [], logging.Handler(logging.ERROR)
    handler.emit = faults.append
    logging.getLogger("companion").addHandler(handler)
    rng, finished, footprints = Random(1), 0, []
    with Party(folder, seed=None, display="oled", record=False) as party:
        party.box.services.new_seed = lambda: rng.getrandbits(32)
        for n in range(games):
            game = list(BUILT_IN)[n % len(BUILT_IN)]
            finished += play_one(party, game, rng, SHORTEST[game] if short else ())
            party.wait(max(0, (n + 1) * days * DAY / games - party.clock.now()))
            footprints.append(footprint())
        hours = party.clock.now() / 3600
    logging.getLogger("companion").removeHandler(handler)
    return faults, finished, footprints, hours


if __name__ == "__main__":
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
