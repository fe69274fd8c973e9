"""Until the reveal, nothing that the box puts out differs with the cards picked."""

import logging
import re
from itertools import product

from msgspec.structs import replace

from companion.app.cli import main
from companion.contracts.settings import ScreenSettings
from companion.io import prose
from companion.io.sdl.stage import Stage
from tests.gallery import oled_sheets
from tests.party import Party


def test_frames_lamps_sounds_speech_logs_and_exports_are_alike_for_all_81_choices(
    tmp_path, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    outputs = []
    for n, buttons in enumerate(product("abc", repeat=4)):
        with Party(tmp_path / str(n)) as party:
            party.to_war()
            caplog.clear()
            party.tap(1, "b")  # a feint, which the next press may or may not change
            for station, button in enumerate(buttons, 1):
                party.tap(station, button)
            party.wait(2.8)
            picked = party.view
            party.menu()
            party.tap(1, "c")  # onto Undo, which says what it would take back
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
                    "speech": [prose.narration(view) for _, view in views[-12:]],
                    "screen": Stage(ScreenSettings(size=(480, 320))).photograph(picked).tobytes(),
                    "oled": [sheet.image.tobytes() for sheet in oled_sheets(picked)],
                    "logs": caplog.messages,
                    "export": capfd.readouterr(),
                }
            )
            assert list(party.state.hour.cards) and not party.state.hour.revealed
    assert "Takes back the Dragonlord Sorcerer's card." in outputs[0]["speech"][-1]
    assert [kind for each in outputs for kind in each if each[kind] != outputs[0][kind]] == []
