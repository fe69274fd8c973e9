"""The real pygame, on SDL's dummy driver."""

import pygame
import pytest

from companion.io.displays.pygame import keys, probe
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from tests.party import DWARVES

SMALL = "[screen]\nsize = [480, 320]\nanimation = false"


def send(party, kind, **details):
    pygame.event.post(pygame.Event(kind, details))
    party.devices.listen()
    party.wait(0.05)


def key(party, position, text=""):
    """The key at this place on a US keyboard, which types `text` in the layout in use."""
    scancode = getattr(pygame, f"KSCAN_{position.upper()}")
    code = ord(text) if text else pygame.key.key_code(position)
    send(party, pygame.KEYDOWN, key=code, scancode=scancode)
    if text:
        send(party, pygame.TEXTINPUT, text=text)
    send(party, pygame.KEYUP, key=code, scancode=scancode)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.sweep
def test_keys_are_stations_until_a_word_is_asked_for(switch_on):
    party = switch_on(display="pygame", config=SMALL).start(DWARVES, (1, 2))
    while party.flow.step == "intro":
        party.wait(1)
        key(party, "w", "w")
    party.wait(1)
    key(party, "w", "w")
    key(party, "e", "é")
    key(party, "return")
    assert party.view.instruction == "wé: add Trait 1 of 2"


@pytest.mark.sweep
@pytest.mark.parametrize(
    "setting",
    [
        "",
        "rotate = 90",
        'layout = "flat"\nrotate = 180',
        'layout = "flat"\nrotate = 270\nmargin = 10',
    ],
)
def test_a_drawn_button_can_be_clicked_however_the_screen_is_turned(switch_on, setting):
    party = switch_on(display="pygame", config=f"[screen]\nsize = [800, 480]\n{setting}")
    party.switch("station:3:b")  # a first click, after which a station shows its keys
    party.tap(1, "b")
    party.tap(1, "a")
    party.switch("station:3:a")
    stage = party.devices.displays[0]._stage
    width, height = stage.surface.size
    spots = ((x, y) for x in range(0, width, 9) for y in range(0, height, 9))
    at = next(spot for spot in spots if stage.control_at(spot) == "station:3:c")
    send(party, pygame.MOUSEBUTTONDOWN, button=1, pos=at)
    send(party, pygame.MOUSEBUTTONUP, button=1, pos=at)
    assert party.station(3).name == "Dragonlord Sorcerer"


@pytest.mark.sweep
def test_a_resized_window_is_laid_out_afresh_and_closing_it_stops_the_box(switch_on):
    party = switch_on(display="pygame", config=SMALL).to_war()
    pygame.display.set_mode((640, 400))
    send(party, pygame.WINDOWSIZECHANGED)
    party.wait(0.1)  # for the battlefield to be redrawn
    fresh = Stage(ScreenSettings(size=(640, 400), animation=False)).photograph(party.view)
    assert pixels(pygame.display.get_surface()) == fresh.tobytes()
    send(party, pygame.QUIT)
    assert party.loop.stopped


def test_a_monitor_can_be_plugged_in_late_and_pulled_out(switch_on, monkeypatch, tmp_path):
    status = tmp_path / "card1-HDMI-A-2/status"
    status.parent.mkdir()
    monkeypatch.setattr(probe, "DRM", tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setenv("SDL_RENDER_VSYNC", "0")
    party = switch_on(display="pygame")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    verdicts = []
    for state in ("disconnected", "connected", "disconnected", "connected"):
        status.write_text(f"{state}\n")
        party.wait(3)
        found = party.owner.check_health().job()
        verdicts += [each.verdict for each in found if each.part == "screen"]
    assert verdicts == ["--", "ok", "--", "ok"]


def test_a_screen_that_cannot_be_opened_is_one_line_and_the_game_goes_on(switch_on, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    party = switch_on(display="pygame")
    assert "plug one in, or use --display terminal" in party.view.notice
    assert party.to_war().flow.step == "cards"


@pytest.mark.sweep
def test_a_slow_frame_does_not_stretch_a_tap_into_an_order(switch_on):
    party = switch_on(display="pygame", config=SMALL).to_war()
    party.play_cards("abab")
    send(party, pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S)
    pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_s, scancode=pygame.KSCAN_S))
    party.clock._now += 3
    party.wait(0.1)
    assert not party.state.hour.strike


@pytest.mark.parametrize("letter", ["z", "ц"], ids=["AZERTY", "Russian"])
def test_a_station_is_where_it_always_is_and_words_follow_the_layout(switch_on, letter):
    party = switch_on(display="pygame", config=SMALL).start(DWARVES, (1, 2))
    while party.flow.step == "intro":
        party.wait(1)
        key(party, "w", letter)
    party.wait(1)
    key(party, "w", letter)
    key(party, "w", letter)
    key(party, "return")
    assert party.view.instruction == f"{letter * 2}: add Trait 1 of 2"


def test_positions_have_the_names_that_a_saved_wiring_knows(switch_on):
    switch_on(display="pygame")
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # the dummy driver's keyboard is US
    assert {scancode_of[pygame.key.key_code(name)]: name for name in keys.POSITIONS.values()} == (
        keys.POSITIONS
    )
    assert keys.legends() == {}


def test_the_keys_on_show_follow_a_change_of_layout(switch_on, monkeypatch):
    party = switch_on(display="pygame", config=SMALL).to_war()
    key(party, "q")
    monkeypatch.setattr(keys, "legends", lambda: {"q": "a", "w": "z"})
    send(party, pygame.KEYMAPCHANGED)
    assert party.view.stations[0].keys == ("a", "z", "e")


def click(party, control):
    stage = party.devices.displays[0]._stage
    spots = ((x, y) for y in range(0, 480, 6) for x in range(0, 800, 12))
    at = next(spot for spot in spots if stage.control_at(spot) == control)
    send(party, pygame.MOUSEBUTTONDOWN, button=1, pos=at)
    send(party, pygame.MOUSEBUTTONUP, button=1, pos=at)


def test_a_click_moves_to_an_item_in_a_list_and_a_second_chooses_it(switch_on):
    party = switch_on(display="pygame", config="[screen]\nsize = [800, 480]")
    party.menu()
    click(party, "station:0:c station:0:c")
    assert party.view.widgets[0].cursor == 2
    click(party, "station:0:b")
    assert "Language: Deutsch" in party.text
