"""`make bench-clock`: one whole battle in real time, with every core busy and a slow disk."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack

from companion.io.clocks import RealClock
from tests.party import GM, Party
from tools.benchmarks.harness import FULL_HD, scratch, stalled_commits


def clock_error():
    """When the clock's figures were shown to start each Hour and to end the battle."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with ExitStack() as stack:
        party = stack.enter_context(
            Party(stack.enter_context(scratch()), FULL_HD, display="pygame", clock=RealClock())
        )
        party.to_war()
        began = time.monotonic() - (party.match.clock.time(party.clock.now()) - party.flow.started)
        stack.enter_context(stalled_commits(0.2))
        for _ in range(os.cpu_count()):
            hog = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(hog.kill)
        for hour in range(1, 11):
            party.wait(2)
            party.play_cards("abab")
            party.tap(GM, "c")  # or the box would think the table deserted
            party.wait(began + 120 * hour + 1 - time.monotonic())
    # The last second of each Hour, the tenth of them 1,199 seconds in.
    last_seconds = {}
    for at, view in party.seen.views:
        if view.clock and view.clock.seconds == 1 and "how it happened" in str(view.instruction):
            last_seconds.setdefault(view.title, at)
    assert len(last_seconds) == 10
    return [
        1000 * (at - began - (120 * hour - 1)) for hour, at in enumerate(last_seconds.values(), 1)
    ]


if __name__ == "__main__":
    errors = clock_error()
    print(
        f"Clock error after 20 minutes: {errors[-1]:.1f} ms; the worst Hour: {max(errors):.1f} ms"
    )
