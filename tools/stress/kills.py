"""`make kills`: SIGKILL a real box at random moments, and check what it resumes."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random

from companion.api import SCREEN
from companion.api.widgets import Choices, WordEntry
from companion.engine.games import BUILT_IN, Games
from companion.engine.journal import Journal
from companion.engine.match import Match
from companion.engine.steps import screen_of
from companion.engine.viewing import view_for
from companion.io.clocks import RealClock
from companion.io.devices import Display
from companion.storage import database, tables
from tests.phones.phone_party import PhoneParty
from tools.stress.crowd import come_and_go
from tools.stress.tower import Tower, watch_for_a_tower

SPEED = 20  # which also makes the disk seem twenty times slower
ROOT = Path(__file__).parents[2]


def digest(view):
    widgets = [each for each in view.widgets if not isinstance(each, Choices | WordEntry)]
    return sha256(repr((view.title, widgets)).encode()).hexdigest()


class Witness(Display):
    """Tells the parent all that the table is shown, the moment that it is."""

    def __init__(self, party):
        self.party = party

    def show(self, view):
        if self.party.is_playing and view.screen.count(" ") > 2:
            self.say(shown=digest(view), screen=view.screen.split(" ", 3)[3])

    def tend(self, now):
        if match := self.party.match:
            self.say(game=match.row.id, clock=match.clock.time(now))
        return now + 0.5

    def say(self, **facts):
        print(json.dumps(facts), flush=True)


def victim(folder, game, tower_port):
    with PhoneParty(folder, seed=None, record=False, clock=RealClock(SPEED)) as party:
        watch_for_a_tower(party, tower_port)
        while not party.link:
            party.wait(0.1)
        threading.Thread(target=come_and_go, args=[party.link], daemon=True).start()
        while party.loop.archive.unfinished() and not party.is_playing:
            party.tap(1, "b", 0.3)
        party.devices.displays.append(witness := Witness(party))
        party.devices.devices.append(witness)
        party.bots_play(game)
        party.wait(3600)


def kill_once(folder, game, rng, tower):
    """Returns how far the saved clock is behind, and the games that have finished."""
    command = [sys.executable, "-m", "tools.stress.kills", "victim", folder, game, tower.port]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as box:
        facts = {}
        while "shown" not in facts or "clock" not in facts:
            facts |= json.loads(box.stdout.readline())
        for _half in range(2):
            tower.plug(rng.random() < 0.7)
            time.sleep(rng.uniform(0, 0.45))
        box.kill()
        for line in box.stdout:
            facts |= json.loads(line) if line.endswith(b"\n") else {}

    with closing(database.open_to_read(folder / database.FILE)) as db:
        assert database.is_intact(db)
        rows = list(tables.games(db))
        journal = Journal(Games()[game], rows[-1].header, tables.entries(db, rows[-1].id))
    assert (rows[-1].id, len(journal.entries)) == (facts["game"], rows[-1].steps)
    match = Match(rows[-1], journal, None)
    behind = facts["clock"] - match.clock.time(0)

    def as_saved():
        match.clock.stop_at(facts["clock"])
        return screen_of(match.game, journal.last.flow), digest(view_for(match, SCREEN, 0))

    # What was last shown must be the last step saved, or one before it.
    while as_saved() != (facts["screen"], facts["shown"]):
        assert match.drop_last_entry(), "a step that was shown has been lost"
    return behind, sum(row.status == "finished" for row in rows)


def kill_many(folder, kills):
    rng, worst, finished = Random(1), 0.0, {}
    tower = Tower(folder)
    try:
        for n in range(kills):
            game = list(BUILT_IN)[n % len(BUILT_IN)]
            behind, finished[game] = kill_once(folder / game, game, rng, tower)
            worst = max(worst, behind)
    finally:
        tower.plug(False)
    return worst, finished


if __name__ == "__main__":
    if sys.argv[1] == "victim":
        victim(Path(sys.argv[2]), sys.argv[3], sys.argv[4])
    else:
        with tempfile.TemporaryDirectory(dir="build") as scratch:
            worst, finished = kill_many(Path(scratch).absolute(), int(sys.argv[1]))
        print(f"{sys.argv[1]} kills, no shown step lost, clock at most {worst:.2f} s behind")
        print(f"Games played to the end across the kills: {finished}")
        sys.exit(worst > 5)
