"""What the measurements share: a scratch folder on the real disk, clocks and a slow commit."""

import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from companion.io.clocks import RealClock
from companion.storage import tables

BUILD = Path(__file__).parents[2] / "build"
FULL_HD = "[screen]\nsize = [1920, 1080]\n[sound]\noutput = 'none'"


class SkippingClock(RealClock):
    """Real time, less the waiting: work takes as long as it takes, and sleeps can be skipped."""

    def __init__(self):
        super().__init__()
        self.skipping = True
        self._skipped = 0.0

    def now(self):
        return time.monotonic() + self._skipped

    def wait(self, until, settle):
        if not self.skipping:
            return super().wait(until, settle)
        settle()
        if not (events := super().wait(self.now(), settle)):
            self._skipped += max(0, until - self.now())
        return events


def scratch():
    BUILD.mkdir(exist_ok=True)
    return tempfile.TemporaryDirectory(dir=BUILD)


@contextmanager
def stalled_commits(seconds):
    write = tables.write

    def slowly(*arguments):
        time.sleep(seconds)
        write(*arguments)

    tables.write = slowly
    try:
        yield
    finally:
        tables.write = write


def megabytes(pid="self", field="VmRSS"):
    return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024


def percentile(values, n):
    return statistics.quantiles(values, n=100, method="inclusive")[n - 1]


def cpu_percent(during):
    cpu, wall = time.process_time(), time.monotonic()
    during()
    return 100 * (time.process_time() - cpu) / (time.monotonic() - wall)
