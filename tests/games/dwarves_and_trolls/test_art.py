"""The pictures: that people can be told apart, and that a Pi can draw the large ones."""

from io import BytesIO
from typing import get_args

import pygame
import pytest
from msgspec.structs import astuple

from companion.api.art import to_svg
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop, Place
from companion.games.dwarves_and_trolls.art.graves import Grave
from companion.games.dwarves_and_trolls.art.march import March
from companion.games.dwarves_and_trolls.art.moments.death import Death
from companion.games.dwarves_and_trolls.art.moments.homecoming import Homecoming
from companion.games.dwarves_and_trolls.art.moments.last_battle import LastBattle
from companion.games.dwarves_and_trolls.art.moments.peril import Peril
from companion.games.dwarves_and_trolls.art.moments.sacrifice import Sacrifice
from companion.games.dwarves_and_trolls.art.portraits import COLOURINGS, Portrait

RACES = ("dwarves", "trolls")
BACKDROPS = [Backdrop(race, place) for race in RACES for place in get_args(Place)]
MOMENTS = [
    moment
    for race in RACES
    for moment in (
        Peril(race, 5),
        Sacrifice(race, 5, 6),
        Death(race, 5),
        LastBattle(race, tuple(range(8))),
        Homecoming(race),
    )
]


def drawn(picture, width, height):
    return pygame.image.load_sized_svg(
        BytesIO(to_svg(picture, width, height).encode()), (width, height)
    )


def edges(layer):
    _, lefts, tops, rights, bottoms = zip(*map(astuple, layer.shapes), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def area(layers):
    return sum((right - left) * (bottom - top) for left, top, right, bottom in map(edges, layers))


@pytest.mark.parametrize("race", RACES)
def test_a_band_of_eight_are_different_people_on_every_display(race):
    band = [Portrait(race, look) for look in range(45, 53)]
    outlines = [pygame.mask.from_surface(drawn(portrait, 40, 40)) for portrait in band]
    for n, one in enumerate(outlines):
        for other in outlines[:n]:
            assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 40
    assert len({tuple(portrait.one_bit()) for portrait in band}) == 8
    assert len({Peril(race, portrait.look).sketch() for portrait in band}) == 8


@pytest.mark.parametrize("race", RACES)
def test_no_two_of_a_band_share_a_colour_of_hair_or_cloth(race):
    for first in range(100):
        band = [COLOURINGS[race](look) for look in range(first, first + 8)]
        assert len({one.hair for one in band}) == len({one.cloth for one in band}) == 8


@pytest.mark.parametrize("race", RACES)
def test_misfortune_and_death_show_in_a_portrait(race):
    for look in range(3):  # one for each kind of wound
        states = [Portrait(race, look, state) for state in ("well", "misfortune", "dead")]
        assert len({portrait.layers(80, 80)[0] for portrait in states}) == 3


@pytest.mark.parametrize(
    "picture", [kind for race in RACES for kind in (Portrait(race, 3), Grave(race))], ids=repr
)
def test_a_figure_stands_in_the_middle_of_the_bottom_edge_of_any_box(picture):
    for width, height in ((120, 60), (60, 120)):
        inked = drawn(picture, width, height).get_bounding_rect()
        assert inked.bottom == height
        assert inked.centerx == pytest.approx(width / 2, abs=3)
        assert 54 < inked.height <= 60


@pytest.mark.parametrize("picture", BACKDROPS + MOMENTS, ids=repr)
def test_a_full_screen_picture_moves_little_enough_for_a_pi(picture):
    screen = 1920 * 1080
    still, *rest = picture.layers(1920, 1080)
    assert still.motion is None
    assert area(rest) < screen
    moving = [layer for layer in rest if layer.motion]
    assert all(
        pose.turn == 0 and pose.scale == 1 for layer in moving for pose in layer.motion.poses
    )
    repeating = [layer for layer in moving if layer.motion.repeats]
    assert area(repeating) < 0.05 * screen
    assert all(layer.motion.seconds > 1 / 3 for layer in repeating)
    once = {
        layer: (layer.motion.delay, layer.motion.delay + layer.motion.seconds)
        for layer in moving
        if not layer.motion.repeats
    }
    for now, end in once.values():
        assert end <= 2.6
        assert (
            area(layer for layer, (start, stop) in once.items() if start <= now < stop)
            < 0.3 * screen
        )


@pytest.mark.parametrize("picture", (BACKDROPS + MOMENTS)[::2], ids=repr)
def test_a_full_screen_picture_covers_a_banner_or_an_upright_screen(picture):
    width, height = (120, 50) if picture.race == "dwarves" else (54, 96)
    opaque = pygame.mask.from_surface(drawn(picture, width, height), 240)
    assert opaque.count() == width * height


def test_a_moment_keeps_its_backdrop_whoever_is_in_it():
    for one, other in (
        (Peril("trolls", 0), Peril("trolls", 1)),
        (Sacrifice("trolls", 0, 1), Sacrifice("trolls", 2, 3)),
        (Death("trolls", 0), Death("trolls", 1)),
        (LastBattle("trolls", ()), LastBattle("trolls", (1, 2))),
    ):
        assert one.layers(1920, 1080)[0] == other.layers(1920, 1080)[0]


def test_each_moment_has_its_own_picture_on_the_oled_and_the_terminal():
    moments = [each for each in MOMENTS if not isinstance(each, Homecoming)]  # which is scenery
    assert len({tuple(moment.one_bit()) for moment in moments}) == len(moments)
    assert len({moment.sketch() for moment in moments}) == len(moments)
    for moment in moments:
        assert len(moment.one_bit()) <= 50 and len(moment.one_bit()[0]) <= 56


@pytest.mark.parametrize("size", [(380, 34), (900, 70), (1400, 500)])
def test_the_road_and_its_graves_stay_on_the_map(size):
    width, height = size
    _country, *marks = March("trolls", 14, 1, graves=tuple(range(1, 15))).layers(width, height)
    for left, top, right, bottom in map(edges, marks):
        assert left >= 0 and top >= -1 and right <= width and bottom <= height + 1
