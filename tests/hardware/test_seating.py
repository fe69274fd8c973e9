"""The seating page says what the geometry does, for the letters that the box really draws."""

from dataclasses import replace
from itertools import combinations

import pytest

from companion.api.testing.fit import oled_sheets
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from hardware.drawings.__main__ import HARDWARE
from hardware.model.scad import dimension
from hardware.model.vector import Vector
from hardware.seating import plan, report, screens
from hardware.seating.layouts import LAYOUTS, ROUND, ROUND_UPRIGHT, TRESTLE, Place
from hardware.seating.screens import Screen, hdmi
from hardware.seating.sight import letter_angle, readers, tower_watchers
from tests.hardware.marks import NEEDS_OPENSCAD

pytestmark = NEEDS_OPENSCAD
each_layout = pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)


def test_the_page_is_what_the_geometry_gives():
    page = (HARDWARE.parent / "docs/seating.md").read_text(encoding="utf-8")
    assert report.table() in page, "run `python -m hardware.seating`"
    assert plan.draw() == (HARDWARE / "pictures/seating.svg").read_text(encoding="utf-8")


def test_every_seat_at_the_round_table_reads_the_words_on_a_small_upright_screen():
    assert readers(ROUND_UPRIGHT, hdmi(ROUND_UPRIGHT, 10.1), "small print") == [1, 2, 3, 4, 5]


@each_layout
def test_every_seat_reads_the_words_on_the_listed_screen(layout):
    assert readers(layout, hdmi(layout, 15.6), "small print") == [1, 2, 3, 4, 5]


@each_layout
def test_every_seat_sees_the_whole_tower(layout):
    assert tower_watchers(layout, hdmi(layout, 15.6)) == [1, 2, 3, 4, 5]


def test_a_tower_in_front_of_the_screen_hides_it_from_the_middle_seat():
    layout = replace(ROUND_UPRIGHT, hub=Place(Vector(0, 0)))
    assert readers(layout, hdmi(layout, 15.6), "countdown") == [1, 2, 4, 5]


def test_an_eye_charts_letter_spans_five_minutes_and_nothing_from_behind():
    chart = Screen(Place(Vector(0, 0)), Vector(0, 0), 90, 100, 100, {"6/6": 8.73})
    assert letter_angle(chart, "6/6", Vector(0, -6000)) == pytest.approx(5, abs=0.01)
    assert letter_angle(chart, "6/6", Vector(0, 6000)) == 0


@each_layout
def test_the_stations_are_on_the_table_apart_and_within_a_cables_reach(layout):
    half, length = dimension("station_width / 2"), dimension("station_length")
    for station in layout.stations:
        mouth = station.on_table(Vector(half, -length))
        if layout.is_round:
            assert mouth.length < ROUND / 2
        else:
            assert abs(mouth.x) < TRESTLE.x / 2
            assert abs(mouth.y) < TRESTLE.y / 2
        assert (station.at - layout.hub.at).length < 1500 - 300  # the rest goes round things
    for one, other in combinations(layout.stations, 2):
        assert (one.at - other.at).length > 2 * half


@pytest.mark.parametrize("layout", ["upright", "flat"])
def test_the_countdown_is_drawn_as_large_as_is_reckoned(party, layout):
    party.to_war()
    stage = Stage(ScreenSettings(size=(1920, 1080), animation=False, layout=layout))
    stage.photograph(party.shown)
    largest = max(line.size for line in stage.tiles["clock"].canvas.written)
    assert largest / 1080 == pytest.approx(screens.COUNTDOWN_SHARE, rel=0.1)


def test_the_oleds_countdown_is_drawn_as_large_as_is_reckoned(party):
    party.to_war()
    first_digit = next(oled_sheets(party.shown)).image.crop((0, 0, 12, 20))
    _left, top, _right, bottom = first_digit.getbbox()
    assert bottom - top == pytest.approx(screens.CAPITAL * screens.DIGITS, abs=2)
