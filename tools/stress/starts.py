"""Starts the real box over the real lgpio again and again, and taps every button each time.

    python -m tools.stress.starts 200

Half of the starts stall lgpio's alert thread, and half of each kind use rpi-lgpio.
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, product

from tests.io.real_lgpio import BACKENDS, PiWithRealLgpio, what_is_missing

STALL_MS = 80
AT_ONCE = 4  # a start is mostly waiting, and a busy machine is the harder test


def main(count):
    if missing := what_is_missing():
        sys.exit(f"Cannot run: {missing}.")
    kinds = list(islice(cycle(product(BACKENDS, (0, STALL_MS))), count))
    failures = Counter()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(AT_ONCE) as pool:
        pi = PiWithRealLgpio(folder)
        runs = pool.map(lambda kind: pi.run("every_button_is_tapped_at_once", *kind), kinds)
        for kind, done in zip(kinds, runs, strict=True):
            if done.returncode != 0:
                failures[kind] += 1
                print(kind, done.stderr.strip().rpartition("\n")[-1], flush=True)
    for (backend, stall), starts in Counter(kinds).items():
        print(
            f"{backend}, stalled {stall} ms: {failures[backend, stall]} of {starts} starts failed"
        )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
