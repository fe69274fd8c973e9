"""A box with a screen and phones plays both games, and each phone takes the story home."""

import os
import time

from tests.party import DWARVES, TOWERS
from tests.phones.phone_party import ON, PhoneParty
from tools.benchmarks.harness import FULL_HD, SkippingClock, megabytes, scratch


def take_home():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    previews, taps = [], []
    options = {"display": "pygame", "record": False, "clock": SkippingClock(), "seed": 31}
    with scratch() as folder, PhoneParty(folder, f"{FULL_HD}\n{ON}", **options) as party:
        party.add_extras()
        for game in (TOWERS, DWARVES):
            party.bots_play(game)
            phones = [party.phone() for _each in range(8)]
            previews.append(_seconds(phones[0], "png"))
            time.sleep(2)  # as long as it takes to read the ending and choose
            taps += [_seconds(phone, kind) for phone in phones for kind in ("pdf", "html", "png")]
            party.press("Leave")
    return {
        "preview": max(previews),
        "take_home": max(taps),
        "memory_all": megabytes(field="VmHWM"),
    }


def _seconds(phone, kind):
    began = time.monotonic()
    assert phone.request("GET", f"/chronicle.{kind}").status == 200
    return time.monotonic() - began
