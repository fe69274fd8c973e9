"""Every kind of screen, at every size: nothing is cut off, overlaps, or is hard to read."""

import blessed
import pytest

from companion.api import Roster, WordList
from companion.api.testing import fit
from companion.api.theme import PLAIN
from companion.io.displays.pygame.painters import veils
from companion.io.displays.terminal.drawing import Drawing
from tests.every_screen import as_a_list, every_screen, screen, with_keys
from tests.io.screen_faults import faults_of, over_glare
from tests.party import in_english
from tests.screen_sizes import SCREENS, unlettered_stage


def test_over_their_real_art_a_sample_of_screens_is_whole_large_and_legible():
    assert faults_of(dict(list(every_screen().items())[::10]), "800x480") == []


@pytest.mark.sweep
@pytest.mark.parametrize("size", ["800x480", "1920x1080"])
def test_over_the_art_that_is_really_behind_it_all_text_is_whole_large_and_legible(size):
    assert faults_of(every_screen(), size) == []


@pytest.mark.sweep
@pytest.mark.parametrize("size", SCREENS)
def test_at_every_size_with_keys_shown_and_the_worst_scenery_it_still_is(size):
    views = {name: over_glare(with_keys(view)) for name, view in every_screen().items()}
    assert faults_of(views, size) == []


def test_text_that_is_faint_on_its_scenery_is_found(monkeypatch):
    monkeypatch.setattr(veils, "NIGHT_OPACITY", 0.3)
    faults = faults_of({"hour": over_glare(screen("towers-cards-some"))}, "480x320")
    assert "hour: faint: Pick a card in secret" in faults


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(127, 63), (255, 63)])
def test_on_the_oled_all_text_is_whole_and_clear(size):
    views = every_screen().items()
    assert [f"{name}: {each}" for name, view in views for each in fit.oled_faults(view, size)] == []


def test_the_oled_alone_says_whose_turn_it_is_and_what_each_button_does():
    for name in ("towers-cards-some", "towers-tellings-shielded", "band-scene", "band-failed"):
        view = in_english(screen(name))
        said = " ".join(text for sheet in fit.oled_sheets(view) for text, _ in sheet.written)
        offers = [offer for station in view.stations for offer in station.offers]
        labels = [offer.short_label or offer.label for offer in offers]
        needed = " ".join([view.instruction, *labels]).split()
        assert [word for word in needed if word not in said] == []


def widget_of(view, kind):
    return next(each for each in in_english(view).widgets if isinstance(each, kind))


def all_pages_of(tile, view, pages):
    """What comes round in it on the smallest screen, with no spaces."""
    stage, shown = unlettered_stage("480x320"), ""
    stage.show(over_glare(view))
    for page in range(pages):
        stage.paint(4 * page)
        shown += "".join(line.text for line in stage.tiles[tile].canvas.written)
    assert list(fit.screen_faults(stage)) == []
    return shown.replace(" ", "")


def test_of_two_hundred_traits_the_smallest_screen_has_the_count_and_the_newest():
    view = screen("long-200-traits")
    shown, traits = all_pages_of("WordList", view, 1), widget_of(view, WordList).words
    assert "Traits:200" in shown and traits[-1].replace(" ", "") in shown


def test_a_list_of_eight_long_names_all_comes_round_on_the_smallest_screen():
    view = as_a_list(screen("long-scene"))
    shown, band = all_pages_of("Roster", view, 8), widget_of(view, Roster).members
    assert [each.name for each in band if each.name.replace(" ", "") not in shown] == []


@pytest.mark.sweep
def test_an_ordinary_terminal_has_room_for_the_prompt_and_every_button():
    views = every_screen().items()
    assert [f"{name}: {each}" for name, view in views for each in fit.terminal_faults(view)] == []


def test_the_box_s_own_text_colours_stand_out_from_both_grounds():
    assert list(fit.theme_faults(PLAIN)) == []


@pytest.mark.parametrize("name", ["band-scene", "band-failed"])
def test_in_a_terminal_the_traits_are_on_every_page(name):
    term = blessed.Terminal(kind="xterm-256color", force_styling=True)
    for page in range(4):
        assert "Traits: " in "".join(Drawing(term, screen(name), 79, 24, page).lines)
