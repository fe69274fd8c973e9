"""Saved games with no rules behind them, and a box that is only an archive."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from msgspec.structs import replace

from companion.engine.archive import Saved
from companion.io.events import Notice
from companion.storage import database, tables
from companion.storage.archive import DiskArchive
from companion.storage.folder import claim
from companion.storage.saved_games import numbered_game

ROOT = Path(__file__).parents[2]


def steps(seed, count, start=0):
    return [
        b'{"seed": %d, "step": %d, "flow": "%s"}' % (seed, n, b"x" * 300)
        for n in range(start, start + count)
    ]


def row(number, seed, count=0, status="open"):
    started = "2025-01-01 10:00"
    return Saved(number, "glass-towers", "{}", seed, started, status, steps=count, uid=uid(seed))


def uid(seed):
    return f"{seed:024x}"


def fill(folder, seeds, count=5):
    """A stopped box's folder, with an unfinished game for each seed. A second is a copy."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(database.open_to_write(folder / "games.db")) as db, db:
        for number, seed in enumerate(seeds, 1):
            game = row(number, seed, count)
            if tables.find(db, game.uid):
                game = replace(game, uid=f"{game.uid}-{number}")
            tables.write(db, game, 0, steps(seed, count))
    return folder / "games.db"


def uid_of(folder, number):
    return numbered_game(folder, number).uid


def journals(path):
    with closing(database.open_to_read(path)) as db:
        assert database.is_intact(db)
        return {each.id: list(tables.entries(db, each.id)) for each in tables.games(db)}


def eventually(happened):
    """For what the archive's thread does in its own time. The limit only ends a failing test."""
    give_up = time.monotonic() + 20
    while not happened():
        assert time.monotonic() < give_up
        time.sleep(0.005)


class Shelf:
    def __init__(self, folder):
        self.notices = {}
        self._open = ExitStack()
        self._open.enter_context(claim(folder))
        self.archive = DiskArchive(folder, self._hear, time.monotonic)
        self._open.callback(self.archive.close)
        self.archive.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()

    def _hear(self, event):
        if isinstance(event, Notice):
            self.notices[event.source] = str(event.text)

    def begin(self, seed, count=3):
        self.row = row(self.archive.new_id(), seed)
        return self.play(count)

    def resume(self, number):
        self.row = next(each for each in self.archive.unfinished() if each.id == number)
        assert len(self.archive.load(self.row.uid).entries) == self.row.steps
        return self

    def play(self, count=1, status="open"):
        keep = self.row.steps
        self.row = replace(self.row, steps=keep + count, status=status)
        self.archive.save(self.row, keep, steps(self.row.seed, count, keep))
        self.archive.settle()
        return self

    def wait_until_saving(self):
        eventually(lambda: not self.notices.get("storage"))
        self.archive.settle()

    def offered(self):
        return {each.id: each.seed for each in self.archive.unfinished()}


def where_permissions_bite(story):
    """Runs a test in a child process which, even under root, has to obey permission bits."""

    def test(tmp_path):
        script = (
            f"import pathlib, runpy; runpy.run_path({story.__code__.co_filename!r})"
            f"[{story.__name__!r}].story(pathlib.Path({str(tmp_path)!r}))"
        )
        command = [sys.executable, "-c", script]
        if os.geteuid() == 0:
            powers = "-dac_override,-dac_read_search,-fowner"
            command = ["setpriv", f"--bounding-set={powers}", f"--inh-caps={powers}", *command]
        child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
        assert child.returncode == 0, child.stderr

    test.story = story
    return test
