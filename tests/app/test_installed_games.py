"""A game that is installed beside the box needs no edit to it. `.ci/run` installs it with pip."""

import json
import re
import sys
from importlib import import_module

import pytest

from companion.api import _
from companion.api.testing import (
    check_no_display_fails,
    check_screens_fit,
    check_translations_are_whole,
)
from companion.app.cli import main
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


def code_in_the_manual():
    manual = (EXAMPLE.parents[1] / "docs/add-a-game.md").read_text(encoding="utf-8")
    return re.findall(r"(?s)```python\n(.*?)```", manual)


def demo(tmp_path, *more):
    return main(
        ["demo", "high-roll", "--speed", "max", "--data-dir", str(tmp_path / "data"), *more]
    )


def test_the_manual_s_game_passes_the_manual_s_tests_and_its_demo(site_packages, tmp_path, capsys):
    game, tests = code_in_the_manual()
    (site_packages / "high_roll.py").write_text(game)
    install(site_packages, {"high-roll": "high_roll:HighRoll"})
    exec(tests, stories := {})

    for name in (each for each in stories if each.startswith("test_")):
        stories[name]()

    assert game.count("\n") <= 40
    assert demo(tmp_path, "--players", "5") == 0
    assert "5 moves were made" in capsys.readouterr().out
    assert demo(tmp_path, "--players", "6") == 1
    assert "--players must be from 1 to 5" in capsys.readouterr().err


def test_a_picture_that_breaks_a_display_fails_the_kit_and_the_demo(
    site_packages, tmp_path, capsys
):
    game = code_in_the_manual()[0].replace("(winner,)", "(Figure(Cracked()),)")
    game += "from companion.api import Figure, art\nclass Cracked(art.Picture, frozen=True):\n"
    game += "    def one_bit(self):\n        return 1 / 0\n"
    (site_packages / "cracked.py").write_text(game)
    install(site_packages, {"high-roll": "cracked:HighRoll"})

    with pytest.raises(AssertionError, match=r"'ending'.* a display fails: ZeroDivisionError"):
        check_no_display_fails(import_module("cracked").HighRoll)
    assert demo(tmp_path, "--mock-pins", "--display", "oled") == 1
    assert "a display failed on high-roll: ZeroDivisionError" in capsys.readouterr().err


GERMAN = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Roll"
msgstr "{label}"
"""


def translated_game(folder, package, label):
    (folder / package / "locale/de").mkdir(parents=True)
    (folder / package / "locale/de/own.po").write_text(GERMAN.format(label=label))
    game = code_in_the_manual()[0].replace('Offer("Roll"', 'Offer(_("Roll")')
    (folder / package / "__init__.py").write_text(f"from companion.api import _\n{game}")
    return import_module(package).HighRoll


def test_a_game_s_own_translation_comes_first_while_it_is_played(site_packages, switch_on):
    party = switch_on(config='language = "de"')
    party.config.games.add(translated_game(site_packages, "thrown", "Wirf ihn"))
    box_s_own = party.shown.language.say(_("Roll"))

    party.start("high-roll", (1, 2))

    assert party.shown.language.say(party.shown.stations[0].offers[0].label) == "Wirf ihn"
    assert party.box.services.language.say(_("Roll")) == box_s_own != "Wirf ihn"


def test_the_kit_checks_a_game_s_own_translations(site_packages):
    with pytest.raises(AssertionError, match="in de, at 480x320"):
        check_screens_fit(translated_game(site_packages, "wordy", "Wirf ihn noch einmal. " * 30))
    with pytest.raises(AssertionError, match="'Roll' has no gap named 'name'"):
        check_translations_are_whole(translated_game(site_packages, "gappy", "Wirf {name}"))


def test_a_demo_stops_at_a_bug_in_the_game(pearl_divers, companion, monkeypatch):
    monkeypatch.setattr("pearl_divers.steps.tide.Tide.view", lambda *_: 1 // 0)
    assert "pearl-divers has a bug" in companion("demo", GAME, "--speed", "max", status=1)
    assert companion("games").count(GAME) == 1
