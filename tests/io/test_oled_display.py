"""The box on an OLED alone: the real driver, with the pixels read back off the bus."""

import pytest
from PIL import ImageChops

from companion.api import WordList
from companion.api.testing.fit import oled_sheets
from companion.io.attached import displays
from companion.io.displays.oled.fake_bus import FakeBus
from companion.settings.sections import OledSettings
from tests.party import DWARVES


@pytest.fixture
def party(switch_on):
    return switch_on(display="oled")


def glass(party):
    party.devices.settle()
    return party.devices.fake_oled.image().convert("1")


def test_the_glass_shows_the_page(party):
    party.to_war()
    wanted = next(oled_sheets(party.view)).image.crop((0, 0, 128, 64))
    assert glass(party).tobytes() == wanted.tobytes()


def test_no_trait_stands_over_the_speller_as_if_it_had_been_typed(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.tap(1, "ba")
    party.hold(1, "c")
    party.tap(1, "b")
    [trait] = next(each for each in party.view.widgets if isinstance(each, WordList)).words
    assert trait not in [text for sheet in oled_sheets(party.view) for text, _box in sheet.written]


def test_a_countdown_costs_at_most_two_frames_a_second(party):
    party.to_war()
    for _ in range(18):
        before = party.devices.fake_oled.frames
        party.wait(1)
        assert party.devices.fake_oled.frames - before <= 2


def test_turning_pages_and_the_shift_against_burn_in_keep_to_two_frames_a_second(party):
    party.to_war().play_cards("abab")
    party.wait(0.05)
    for _ in range(60):
        before, instruction = party.devices.fake_oled.frames, party.view.instruction
        party.wait(1)
        if party.view.instruction == instruction:
            assert party.devices.fake_oled.frames - before <= 2


def test_words_that_new_buttons_push_on_to_a_second_turn_are_still_shown(party):
    party.to_war().play_cards("abab")
    party.judge("a")
    assert len(list(oled_sheets(party.view))) == 1
    is_seen = False
    for _ in range(10):
        party.wait(1)
        _first, *rest = (each.image.crop((0, 0, 128, 64)) for each in oled_sheets(party.view))
        is_seen |= glass(party).tobytes() in [each.tobytes() for each in rest]
    assert is_seen


@pytest.mark.sweep
def test_a_still_picture_shifts_then_dims_and_the_idle_show_goes_dark_until_a_press(party):
    bus = party.devices.fake_oled
    party.menu()
    first, bright = glass(party), bus.contrast
    party.wait(60)
    assert glass(party).tobytes() == ImageChops.offset(first, 1, 0).tobytes()
    party.wait(130)
    assert bus.contrast < bright
    party.wait(2000)
    assert not bus.on
    party.tap(1, "a")
    assert (bus.on, bus.contrast) == (True, bright)


def test_the_game_goes_on_while_it_is_unplugged_and_is_shown_when_it_is_back(party):
    party.to_war().devices.fake_oled.plugged = False
    party.play_cards("abab")
    assert "OLED" in party.view.notice
    party.devices.fake_oled.plugged = True
    party.wait(5)
    assert (party.view.notice, bool(glass(party).getbbox())) == ("", True)


@pytest.fixture
def unplugged_oled(monkeypatch):
    oled = FakeBus(OledSettings())
    oled.plugged = False
    monkeypatch.setattr("companion.io.displays.oled.fake_bus.FakeBus", lambda settings: oled)
    return oled


def test_an_oled_is_found_whenever_it_comes_and_is_missed_only_after_that(
    switch_on, unplugged_oled, monkeypatch
):
    monkeypatch.setattr("companion.io.displays.oled.panel.Bus", lambda number: unplugged_oled)
    monkeypatch.setattr("companion.io.inputs.gpio.board.model", lambda: "Raspberry Pi 4")
    monkeypatch.setattr(displays.probe, "has_screen", lambda: False)
    party = switch_on()
    party.devices.mock, party.devices.fake_oled = False, unplugged_oled

    def health():
        return {each.part: each.verdict for each in party.owner.check_health().job()}

    displays.attach_displays(party.devices, [])
    party.menu()
    party.wait(10)
    assert party.view.notice == ""
    assert (health()["oled"], health()["screen"]) == ("--", "FAULT")
    unplugged_oled.plugged = True
    party.wait(5)
    assert glass(party).getbbox()
    assert (health()["oled"], health()["screen"]) == ("ok", "--")
    unplugged_oled.plugged = False
    party.wait(5)
    assert "No OLED answers" in party.view.notice
    assert health()["oled"] == "FAULT"


def test_an_oled_that_was_asked_for_is_missed_at_once(switch_on, unplugged_oled):
    assert "No OLED answers" in switch_on(display="oled").view.notice
