"""Every kind of screen, at every size: nothing is cut off, overlaps, or is hard to read."""

import blessed
import pytest

from companion.api.testing import fit
from companion.api.theme import PLAIN
from companion.io.displays.pygame.stage import Stage
from companion.io.displays.terminal.drawing import Drawing
from tests.every_screen import every_screen, screen
from tests.party import in_english


@pytest.mark.parametrize("size", fit.SCREENS)
def test_on_a_screen_all_text_is_whole_clear_and_legible(size):
    stage, faults = Stage(fit.SCREENS[size]), []
    for name, view in every_screen().items():
        stage.show(view)
        stage.paint(0)
        faults += [f"{name}: {fault}" for fault in fit.screen_faults(stage)]
    assert faults == []


@pytest.mark.parametrize("size", [(127, 63), (255, 63)])
def test_on_the_oled_all_text_is_whole_and_clear(size):
    views = every_screen().items()
    assert [f"{name}: {each}" for name, view in views for each in fit.oled_faults(view, size)] == []


def test_the_oled_alone_says_whose_turn_it_is_and_what_each_button_does():
    for name in ("towers-cards-some", "towers-tellings-shielded", "band-scene", "band-failed"):
        view = in_english(screen(name))
        said = " ".join(text for sheet in fit.oled_sheets(view) for text, _ in sheet.written)
        labels = [offer.label for station in view.stations for offer in station.offers]
        needed = " ".join([view.instruction, *labels]).split()
        assert [word for word in needed if word not in said] == []


def test_two_hundred_traits_and_eight_long_names_all_come_round_on_the_smallest_screen():
    view, stage, shown = screen("long-200-traits"), Stage(fit.SCREENS["480x320"]), ""
    stage.show(view)
    for page in range(80):
        stage.paint(4 * page)
        assert list(fit.screen_faults(stage)) == []
        for tile in ("WordList 1", "Roster 1"):
            shown += "".join(line.text for line in stage.tiles[tile].canvas.written)
    _, roster, traits, _ = in_english(view).widgets
    wanted = [*traits.words, *(member.name for member in roster.members)]
    assert [each for each in wanted if each.replace(" ", "") not in shown.replace(" ", "")] == []


def test_an_ordinary_terminal_has_room_for_the_prompt_and_every_button():
    views = every_screen().items()
    assert [f"{name}: {each}" for name, view in views for each in fit.terminal_faults(view)] == []


def test_the_box_s_own_text_colours_stand_out_from_both_grounds():
    assert list(fit.theme_faults(PLAIN)) == []


@pytest.mark.parametrize("name", ["band-scene", "band-sacrifice", "band-failed"])
def test_in_a_terminal_the_traits_are_on_every_page(name):
    term = blessed.Terminal(kind="xterm-256color", force_styling=True)
    for page in range(4):
        assert "Traits: " in "".join(Drawing(term, screen(name), 79, 24, page).lines)
