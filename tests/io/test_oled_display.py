"""The box on an OLED alone: the real driver, with the pixels read back off the bus."""

import pytest
from PIL import ImageChops

from tests.gallery import oled_sheets


@pytest.fixture
def party(switch_on):
    return switch_on(display="oled")


def glass(party):
    party.devices.settle()
    return party.devices.fake_oled.image().convert("1")


def test_the_glass_shows_each_page_in_turn(party):
    party.to_war()
    for page, seconds in enumerate((4, 4, 4)):
        wanted = list(oled_sheets(party.view))[page].image.crop((0, 0, 128, 64))
        assert glass(party).tobytes() == wanted.tobytes()
        party.wait(seconds)


def test_a_countdown_costs_at_most_two_frames_a_second(party):
    party.to_war()
    for _ in range(18):
        before = party.devices.fake_oled.frames
        party.wait(1)
        assert party.devices.fake_oled.frames - before <= 2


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
