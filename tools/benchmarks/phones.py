"""Phones beside boardgame.io's server, and what a hall full of them does to a lamp."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from companion.app.commands.run import SWITCH_SECONDS
from companion.web.limits import MOST_STREAMS
from tests.party import Party
from tests.phones.phone_party import PhoneParty
from tools.benchmarks.harness import SkippingClock, scratch
from tools.benchmarks.presses import picks_of_one_battle

DRIVER = Path(__file__).with_suffix(".cjs")
BARE_SERVER = DRIVER.with_name("bare_aiohttp.py")
PEER = Path(__file__).parents[2] / "build/peer-web/node_modules"
ROUNDS = 3


def drive(*words):
    environment = os.environ | {"NODE_PATH": str(PEER)}
    return json.loads(subprocess.check_output(["node", DRIVER, *words], env=environment))


def drive_the_box(new_folder):
    with new_folder as folder:
        run = [sys.executable, "-m", "companion", "run", "--display", "none"]
        return drive(
            "box", *run, "--web", "127.0.0.1:0", "--data-dir", folder, "--config", os.devnull
        )


def taps():
    """Turn and turn about, so that a slow spell of the machine's falls on them all."""
    runs = {"peer": [], "phones": [], "phones_on_disk": [], "bare": []}
    for _round in range(ROUNDS):
        runs["peer"].append(drive("peer"))
        runs["phones"].append(drive_the_box(tempfile.TemporaryDirectory(dir="/dev/shm")))
        runs["phones_on_disk"].append(drive_the_box(scratch()))
        runs["bare"].append(drive("box", sys.executable, BARE_SERVER))
    return {
        f"{name}_{figure}": statistics.median(run[figure] for run in each)
        for name, each in runs.items()
        for figure in ("median", "slow", "memory")
    }


def lamps():
    sys.setswitchinterval(SWITCH_SECONDS)  # as `companion run` does
    alone, crowded = [], []
    with (
        scratch() as one,
        scratch() as other,
        Party(one, record=False, clock=SkippingClock()) as quiet,
        PhoneParty(other, record=False, clock=SkippingClock()) as busy,
    ):
        phones = [busy.phone() for _each in range(MOST_STREAMS)]
        for phone in phones[::2]:
            phone.read = lambda: None  # it says that it is there, and takes nothing
        while len(crowded) < 400:
            alone += picks_of_one_battle(quiet)
            crowded += picks_of_one_battle(busy)
        assert all(phone.request("POST", "/here").status == 204 for phone in phones)
    return {
        "lamp_alone": statistics.median(alone) * 1000,
        "lamp_crowded": statistics.median(crowded) * 1000,
    }


if __name__ == "__main__":
    print(json.dumps(taps() | lamps(), indent=2))
