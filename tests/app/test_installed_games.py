"""A game that is installed beside the box needs no edit to it. `.ci/run` installs it with pip."""

import json
import shutil
import sys

import pytest

from companion.api.testing import CHECKS, SimulatedTable
from companion.app.cli import main
from companion.engine.games import find_installed
from tests.installing import EXAMPLE, install, uninstall

GAME = "pearl-divers"


@pytest.fixture
def companion(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("COMPANION_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return "".join(capfd.readouterr())

    return run


def notice_once_started(party):
    party.add_extras()
    party.wait(0.1)
    return party.view.notice


def test_it_is_in_the_lobby_and_can_be_undone_and_resumed(pearl_divers, switch_on):
    party = switch_on().start(GAME, (1, 2))
    party.press("Trench", 1)
    party.press("Reef", 2)
    tide = party.text
    assert "The die shows" in tide
    party.undo()
    assert party.view.notice == "Took back the dive."

    party = switch_on()
    party.choose("Resume game 1: Dive 1 of 3")
    party.menu()
    party.press("Trench", 1)
    party.press("Reef", 2)
    assert party.text == tide


def test_every_command_works_for_it(pearl_divers, companion, tmp_path):
    ending = companion("demo", GAME, "--speed", "max", "--seed", "4")
    assert ending.startswith("The harbour. Richest, with")
    (record := tmp_path / "record.jsonl").write_text(companion("export", "last"))
    assert "Dive 3 of 3" in companion("replay", record)
    assert json.loads(companion("replay", record, "--json"))["state"]["dives_made"] == 3
    assert "<polygon" in companion("chronicle", "last")
    assert "has no simulation" in companion("simulate", GAME, status=1)


def test_uninstalled_its_saves_are_listed_and_kept(pearl_divers, switch_on, companion):
    party = switch_on().start(GAME, (1, 2))
    party.press("Trench", 1)
    party.close()

    uninstall(pearl_divers)
    assert "Dive 1 of 3" in companion("games")
    assert "game 1 is kept, but cannot be read" in companion("export", "1", status=1)
    switch_on().to_war().close()

    install(pearl_divers)
    party = switch_on()
    party.choose("Play something else")
    party.choose("Resume game 1")
    assert party.state.depths == {1: "trench"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("raise SystemExit('Goodbye')", "Goodbye"),
        ("Broken = 3", "must name a subclass"),
        ("from pearl_divers import *\nclass Broken(PearlDivers): name = 'glass-towers'", "another"),
        ("from pearl_divers import *\nclass Broken(PearlDivers): steps = ('x',)", "broken.steps"),
    ],
)
def test_one_that_cannot_be_loaded_is_a_notice(site_packages, switch_on, source, cause):
    (site_packages / "broken").mkdir()
    (site_packages / "broken/__init__.py").write_text(source)
    install(site_packages, {"broken": "broken:Broken"})
    party = switch_on()
    notice = notice_once_started(party)
    sys.modules.pop("broken", None)
    assert "The game broken cannot be loaded" in notice
    assert cause in notice
    assert party.to_war().flow.step == "cards"


def test_a_config_table_for_an_absent_game_is_a_notice(switch_on):
    party = switch_on(config="[pearl-divers]\noysters = 3")
    assert "line 1: [pearl-divers] is ignored" in notice_once_started(party)


def test_the_manual_s_new_step_is_one_file_and_one_line(site_packages):
    manual = (EXAMPLE.parents[1] / "docs/add-a-game.md").read_text(encoding="utf-8")
    step, line = (block.partition("```")[0] for block in manual.split("```python\n")[-2:])
    package = shutil.copytree(EXAMPLE / "pearl_divers", site_packages / "boasters")
    (package / "steps/boast.py").write_text(step)
    listing = (package / "__init__.py").read_text()
    listing = listing.replace('steps = ("dive", "tide", "harbour")', line.strip())
    (package / "__init__.py").write_text(listing)

    install(site_packages, {GAME: "boasters:PearlDivers"})
    game = find_installed().games[GAME]
    for check in CHECKS:
        check(game)
    table = SimulatedTable(game, people=2)
    for _ in range(3):
        table.wait(15)
        table.press(1, "Go on")
    assert table.flow.step == "boast"


def test_a_demo_stops_at_a_bug_in_the_game(pearl_divers, companion, monkeypatch):
    monkeypatch.setattr("pearl_divers.steps.tide.Tide.view", lambda *_: 1 // 0)
    assert "pearl-divers has a bug" in companion("demo", GAME, "--speed", "max", status=1)
    assert companion("games").count(GAME) == 1
