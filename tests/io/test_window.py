"""The real pygame, on SDL's dummy driver."""

import pygame
import pytest

from companion.io.displays.pygame import keys, probe
from companion.io.displays.pygame.stage import Stage
from companion.io.displays.pygame.window import Window
from companion.io.settings import ScreenSettings
from tests.every_screen import every_screen, screen
from tests.party import DWARVES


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


def test_keys_are_stations_until_a_word_is_asked_for(switch_on):
    party = switch_on(display="pygame").start(DWARVES, (1, 2))
    for _ in range(3):
        key(party, "w", "w")
    key(party, "e", "é")
    key(party, "return")
    assert party.view.instruction == "wé: add Trait 1 of 2"


@pytest.mark.parametrize(
    "setting",
    [
        "",
        "size = [480, 320]",
        "rotate = 90",
        'layout = "flat"\nrotate = 180',
        'layout = "flat"\nrotate = 270\nmargin = 10',
    ],
)
def test_a_drawn_button_can_be_clicked_however_the_screen_is_turned(switch_on, setting):
    party = switch_on(display="pygame", config=f"[screen]\n{setting}").to_war()
    stage = party.devices.displays[0]._stage
    width, height = stage.surface.size
    spots = ((x, y) for x in range(0, width, 9) for y in range(0, height, 9))
    at = next(spot for spot in spots if stage.control_at(spot) == "station:3:c")
    send(party, pygame.MOUSEBUTTONDOWN, button=1, pos=at)
    send(party, pygame.MOUSEBUTTONUP, button=1, pos=at)
    assert party.state.hour.cards == {"dragonlord-general": "treachery-of-steel"}


def test_a_resized_window_is_laid_out_afresh_and_closing_it_stops_the_box(switch_on):
    party = switch_on(display="pygame").to_war()
    pygame.display.set_mode((640, 400))
    send(party, pygame.WINDOWSIZECHANGED)
    party.wait(0.1)  # for the stretched Tower to be redrawn
    fresh = Stage(ScreenSettings(size=(640, 400), animation=False)).photograph(party.view)
    assert pixels(pygame.display.get_surface()) == fresh.tobytes()
    send(party, pygame.QUIT)
    assert party.loop.stopped


def test_repainting_only_what_changed_gives_the_same_picture():
    settings = ScreenSettings(size=(480, 320), animation=False)
    stage = Stage(settings)
    for name, view in every_screen().items():
        assert stage.photograph(view).tobytes() == Stage(settings).photograph(view).tobytes(), name


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("towers-cards-some", "towers-reveal"),
        ("towers-tellings-struck", "towers-bell-shattering"),
        ("band-tumble", "band-won"),
        ("band-cross", "band-twist"),
    ],
)
def test_an_animation_moves_and_then_rests_on_the_picture_that_the_setting_shows_at_once(
    before, after
):
    moving, still = (Stage(ScreenSettings(size=(800, 480), animation=on)) for on in (True, False))
    moving.photograph(screen(before))
    frames = [moving.photograph(screen(after), 1 + n / 10).tobytes() for n in range(21)]
    assert frames[1] != frames[-1] == still.photograph(screen(after)).tobytes()


def test_a_monitor_can_be_plugged_in_late_and_pulled_out(monkeypatch, tmp_path):
    status = tmp_path / "card1-HDMI-A-2/status"
    status.parent.mkdir()
    monkeypatch.setattr(probe, "DRM", tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setenv("SDL_RENDER_VSYNC", "0")
    window = Window(ScreenSettings(), lambda event: None, float)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    drawing = []
    for now, state in enumerate(("disconnected", "connected", "disconnected", "connected")):
        status.write_text(f"{state}\n")
        window.tend(2 * now)
        drawing.append(window.is_open())
    window.close()
    assert drawing == [False, True, False, True]


def test_a_screen_that_cannot_be_opened_is_one_line_and_the_game_goes_on(switch_on, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    party = switch_on(display="pygame")
    assert "plug one in, or use --display terminal" in party.view.notice
    assert party.to_war().flow.step == "cards"


def test_a_slow_frame_does_not_stretch_a_tap_into_an_order(switch_on):
    party = switch_on(display="pygame").to_war()
    party.play_cards("abab")
    send(party, pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S)
    pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_s, scancode=pygame.KSCAN_S))
    party.clock._now += 3
    party.wait(0.1)
    assert not party.state.hour.strike


@pytest.mark.parametrize("letter", ["z", "ц"], ids=["AZERTY", "Russian"])
def test_a_station_is_where_it_always_is_and_words_follow_the_layout(switch_on, letter):
    party = switch_on(display="pygame").start(DWARVES, (1, 2))
    for _ in range(3):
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
    party = switch_on(display="pygame").to_war()
    monkeypatch.setattr(keys, "legends", lambda: {"q": "a", "w": "z"})
    send(party, pygame.KEYMAPCHANGED)
    assert party.view.stations[0].keys == ("a", "z", "e")


@pytest.mark.parametrize(("layout", "rotate"), [("upright", 0), ("flat", 0), ("upright", 90)])
def test_nothing_but_the_backdrop_is_in_the_margin(layout, rotate):
    settings = ScreenSettings(margin=5, layout=layout, rotate=rotate, animation=False)
    stage = Stage(settings)
    stage.show(screen("towers-cards-some"))
    _backdrop, *tiles = stage.paint(0)
    assert pygame.Rect(64, 36, 1152, 648).contains(tiles[0].unionall(tiles))


def test_the_test_card_draws_a_line_at_the_margin_and_names_the_setting():
    stage, card = Stage(ScreenSettings(margin=5)), screen("box-test-card")
    picture = stage.photograph(card)
    for inside, outside in [((64, 360), (63, 360)), ((640, 683), (640, 684))]:
        assert picture.getpixel(inside) == card.theme.accent != picture.getpixel(outside)
    said = " ".join(line.text for line in stage.tiles["TestCard 1"].canvas.written)
    assert "screen.margin is 5%" in said


def test_five_towers_at_a_new_size_come_at_once_and_are_sharp_a_few_frames_later():
    settings = ScreenSettings(size=(1531, 1013), animation=False)
    stage = Stage(settings)
    stage.photograph(screen("box-idle-1"))
    stage.show(view := screen("towers-deploy"))
    stage.paint(now := 0, live=True)
    rough, frames = pygame.image.tobytes(stage.surface, "RGB"), 1
    while stage.due() < 1:
        stage.paint(now := now + 0.04, live=True)
        frames += 1
    sharp = pygame.image.tobytes(stage.surface, "RGB")
    assert (frames, sharp == rough) == (6, False)
    assert sharp == Stage(settings).photograph(view).tobytes()


def test_a_card_that_was_first_drawn_rough_does_not_stay_so():
    view, settings = screen("towers-cards-some"), ScreenSettings(size=(1900, 1060))
    Stage(ScreenSettings(size=(1920, 1080))).photograph(view)
    stage = Stage(settings)
    stage.show(view)
    for frame in range(8):
        stage.paint(frame * 0.04, live=True)
    assert not any(painted.canvas.has_stand_in for painted in stage.tiles.values())
    sharp = Stage(settings)
    sharp.photograph(view)
    assert stage.photograph(view, 3).tobytes() == sharp.photograph(view, 3).tobytes()
