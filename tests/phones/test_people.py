"""Whatever people do with seats and saved games, on buttons and phones, three things hold: nobody
is sent another's secret, nobody loses a seat untold, and a chronicle goes only to its own table."""

import os
from itertools import count
from queue import Queue

import pytest

from tests.phones.artist import Artist
from tests.phones.people import People

DEEDS = 50
QUICK, ALL = 2, int(os.environ.get("STORIES", 12))
SEEDS = [pytest.param(n, marks=[pytest.mark.sweep] if n >= QUICK else []) for n in range(ALL)]


class ServedAtOnce(Queue):
    """For the writer, so that no page depends on how far it has got."""

    is_served = False

    def get(self, block=True, timeout=None):
        self.is_served = True
        return super().get(block, timeout)

    def put(self, item, block=True, timeout=None):
        super().put(item, block, timeout)
        if self.is_served:
            self.join()


@pytest.mark.usefixtures("time_of_day_stands_still")
@pytest.mark.parametrize("seed", SEEDS)
def test_people_come_and_go(tmp_path, monkeypatch, seed):
    # The disk keeps real time, which would make the two runs differ.
    monkeypatch.setattr("companion.storage.writer.RETRY_SECONDS", 3600)
    monkeypatch.setattr("companion.storage.archive.DiskArchive.awaits", lambda *_: False)
    monkeypatch.setattr("companion.storage.writer.Queue", ServedAtOnce)

    def live(variant):
        numbers = count()
        monkeypatch.setattr(os, "urandom", lambda size: next(numbers).to_bytes(size))
        return People(tmp_path / str(variant), seed, variant, Artist(monkeypatch)).live(DEEDS)

    one, other = live(0), live(1)

    leaks = [
        f"secret: after {ours.deed}, {name} is sent something that depends on one"
        for ours, theirs in zip(one.sights, other.sights, strict=True)
        for name in ours.sent
        if ours.sent[name] != theirs.sent[name]
    ]
    assert [*leaks, *one.wrongs] == []
