"""`make kills`: SIGKILL a real box at random moments, and check what it resumes."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random

from companion.app.clocks import RealClock
from companion.app.config import default_config
from companion.app.games import GAMES
from companion.contracts.devices import Display
from companion.contracts.panels import Choices, Slate
from companion.session.journal import Journal
from companion.session.play import Play
from companion.session.playing import Playing
from companion.storage import database
from tests.party import Party

SPEED = 20  # which also makes the disk seem twenty times slower
ROOT = Path(__file__).parents[2]


def digest(view):
    panels = [panel for panel in view.panels if not isinstance(panel, Choices | Slate)]
    return sha256(repr((view.title, panels)).encode()).hexdigest()


class Witness(Display):
    """Tells the parent all that the table is shown, the moment that it is."""

    def __init__(self, party):
        self.party = party

    def show(self, view):
        if isinstance(self.party.box.mode, Playing) and view.screen.count(" ") > 1:
            self.say(shown=digest(view), screen=view.screen.split(" ", 2)[2])

    def tend(self, now):
        if play := self.party.box.mode.play:
            self.say(game=play.row.id, clock=play.time(now))
        return now + 0.5

    def say(self, **facts):
        print(json.dumps(facts), flush=True)


def victim(folder, game):
    with Party(folder, seed=None, record=False, clock=RealClock(SPEED)) as party:
        while party.loop.archive.unfinished() and not isinstance(party.box.mode, Playing):
            party.tap(1, "b", 0.3)
        party.devices.displays.append(witness := Witness(party))
        party.devices.devices.append(witness)
        party.bots_play(game)
        party.wait(3600)


def kill_once(folder, game, rng):
    """Returns how far the saved clock is behind, and the games that have finished."""
    command = [sys.executable, "-m", "tests.stress.kills", "victim", str(folder), game]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as box:
        facts = {}
        while "shown" not in facts or "clock" not in facts:
            facts |= json.loads(box.stdout.readline())
        time.sleep(rng.uniform(0, 0.9))
        box.kill()
        for line in box.stdout:
            facts |= json.loads(line) if line.endswith(b"\n") else {}

    with closing(database.open_to_read(folder / database.FILE)) as db:
        assert database.check(db)
        rows = list(database.games(db))
        journal = Journal(GAMES[game], rows[-1].header, database.entries(db, rows[-1].id))
    assert (rows[-1].id, len(journal.entries)) == (facts["game"], rows[-1].steps)
    house = next(house for each, house in default_config().games if each.name == game)
    play, views = Play(house, rows[-1], journal, None), GAMES[game].views
    behind = facts["clock"] - play.time(0)
    # What was last shown must be the last step saved, or one before it.
    while (
        views.screen(journal.last.flow),
        digest(views.view(play.table(facts["clock"], public=True))),
    ) != (facts["screen"], facts["shown"]):
        assert play.step_back(), "a step that was shown has been lost"
    return behind, sum(row.status == "finished" for row in rows)


def kill_many(folder, kills):
    rng, worst, finished = Random(1), 0.0, {}
    for n in range(kills):
        game = list(GAMES)[n % len(GAMES)]
        behind, finished[game] = kill_once(folder / game, game, rng)
        worst = max(worst, behind)
    return worst, finished


if __name__ == "__main__":
    if sys.argv[1] == "victim":
        victim(Path(sys.argv[2]), sys.argv[3])
    else:
        with tempfile.TemporaryDirectory(dir="build") as scratch:
            worst, finished = kill_many(Path(scratch).absolute(), int(sys.argv[1]))
        print(f"{sys.argv[1]} kills, no shown step lost, clock at most {worst:.2f} s behind")
        print(f"Games played to the end across the kills: {finished}")
        sys.exit(worst > 5)
