"""Until the reveal, nothing that the box puts out differs with the cards picked."""

import logging
import re
import shutil
from itertools import groupby, permutations, product

import pytest
from msgspec.structs import replace

from companion.api.testing.fit import oled_sheets
from companion.app.cli import main
from companion.io.audio.narration import narration
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from tests.party import TOWERS, Party

pytestmark = pytest.mark.usefixtures("time_of_day_stands_still")


@pytest.fixture(autouse=True)
def _the_disk_never_lags(monkeypatch):
    """Or a clock could be shown a frame before its step, in one run and not in the next."""
    monkeypatch.setattr("companion.storage.archive.DiskArchive.awaits", lambda *_: False)


ALL_81_CHOICES = list(product("abc", repeat=4))
# In these nine, each two seats hold each two cards.
EVERY_PAIR = ["aaaa", "abbb", "accc", "babc", "bbca", "bcab", "cacb", "cbac", "ccba"]


@pytest.mark.parametrize(
    "choices", [EVERY_PAIR, pytest.param(ALL_81_CHOICES, marks=pytest.mark.sweep)], ids=len
)
def test_frames_lamps_light_sounds_speech_logs_and_exports_are_alike_whatever_is_picked(
    tmp_path, caplog, capfd, choices
):
    caplog.set_level(logging.DEBUG)
    with Party(tmp_path / "saved") as party:
        party.to_war()
    outputs = []
    for n, buttons in enumerate(choices):
        with Party(shutil.copytree(tmp_path / "saved", tmp_path / str(n))) as party:
            party.tap(1, "bb")  # resumes it
            caplog.clear()
            party.tap(1, "b")  # a feint, which the next press may or may not change
            for station, button in enumerate(buttons, 1):
                party.tap(station, button)
            party.wait(2.8)
            picked = party.shown
            party.menu()
            party.tap(1, "cc")  # onto Undo, which says what it would take back
            main(["export", "last", "--data-dir", str(party.folder)])
            views = [
                (at, replace(view, screen=re.sub(r"^\d+", "", view.screen)))
                for at, view in party.seen.views
            ]
            outputs.append(
                {
                    "views": views,
                    "lamps": sorted(party.seen.lamps),
                    "cues": party.seen.cues,
                    "tower": party.seen.beams,
                    "speech": [narration(view) for _, view in views[-12:]],
                    "screen": Stage(ScreenSettings(size=(480, 320))).photograph(picked).tobytes(),
                    "oled": [sheet.image.tobytes() for sheet in oled_sheets(picked)],
                    "logs": caplog.messages,
                    "export": capfd.readouterr(),
                }
            )
            assert list(party.state.hour.cards) and not party.state.hour.revealed
    assert len(outputs[0]["tower"]) > 5
    assert "Takes back the Dragonlord Sorcerer's card." in outputs[0]["speech"][-1]
    assert [kind for each in outputs for kind in each if each[kind] != outputs[0][kind]] == []


def divide(party, armies):
    """Each Tower takes as long, whatever it is given, so that times can be compared too."""
    for wanted in armies:
        party.tap(1, "a" * 3 + "c" * (wanted - 1))
        party.wait(0.1 * (16 - wanted))
        party.menu()
        party.tap(1, "cc")  # onto Undo, which says what it would take back
        party.menu()
        party.tap(1, "bb")


LOPSIDED = sorted(set(permutations((16, 1, 1, 1, 1))))
SPREAD = [(n, 17 - n, 1, 1, 1) for n in range(2, 9)]


@pytest.mark.sweep
def test_only_the_dividing_side_s_screen_differs_with_a_deployment(tmp_path, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    outputs = []
    for n, armies in enumerate([(4, 4, 4, 4, 4), *LOPSIDED, *SPREAD]):
        with Party(tmp_path / str(n)) as party:
            party.start(TOWERS, (1, 3)).turn_pages()
            caplog.clear()
            party.tap(1, "cb")
            divide(party, armies)
            party.tap(1, "b")
            assert party.state.deployed == {"humans": armies}
            for command in (["games"], ["chronicle", "last"]):
                main([*command, "--data-dir", str(party.folder)])
            views = [view for _, view in party.seen.views]
            outputs.append(
                {
                    "speech": [said for said, _ in groupby(map(narration, views))],
                    "screens": [replace(v, screen="") for v in views if not v.private][-12:],
                    "lamps": sorted((round(at, 6), *rest) for at, *rest in party.seen.lamps),
                    "cues": [(round(at, 6), cue) for at, cue in party.seen.cues],
                    "tower": [
                        (round(at, 6), replace(beam, began=round(beam.began, 6)))
                        for at, beam in party.seen.beams
                    ],
                    "logs": caplog.messages,
                    "commands": capfd.readouterr(),
                }
            )
    assert [kind for each in outputs for kind in each if each[kind] != outputs[0][kind]] == []


def test_undo_does_not_tell_whether_a_tower_s_armies_were_changed(party):
    party.start(TOWERS, (1, 3)).turn_pages()
    party.tap(1, "cbb" + "cc")
    party.undo()
    assert (party.view.notice, party.flow.tower) == (
        "Took back a step in the Humans' deployment.",
        0,
    )
