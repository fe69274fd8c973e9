"""The pictures: that they show the game, fill the screen, and are cheap enough for a Pi."""

import io

import pygame
import pytest

from companion.games.glass_towers.art.battlefield import Battlefield
from companion.games.glass_towers.art.leaders import Leader
from companion.games.glass_towers.art.moments.combination import Combination
from companion.games.glass_towers.art.moments.reveal import Reveal
from companion.games.glass_towers.art.moments.shatter import Shatter
from companion.games.glass_towers.art.moments.strike import ShieldStrike
from companion.games.glass_towers.art.moments.verdict import Verdict
from companion.games.glass_towers.art.towers import TowerWindow
from companion.games.glass_towers.art.war_map import WarMap
from companion.games.glass_towers.rules.battle import Armies
from companion.games.glass_towers.rules.cards import COMBINATIONS, ROLES
from companion.io.displays.pygame.rasters import bounds

WIDE, TALL = (1920, 1080), (1080, 1920)
FRAME = 1 / 30
FOUR = Armies(4)
MOMENTS = {
    "reveal": Reveal(),
    "one combination": Combination(((0, COMBINATIONS[0]),)),
    "two combinations": Combination(((0, COMBINATIONS[1]), (1, COMBINATIONS[2]))),
    "strike": ShieldStrike(4),
    "shatter": Shatter(4),  # the widest Tower
    "verdict": Verdict("dragonlords", "dragonlord-general", "human-sorcerer"),
    "tragedy": Verdict(None, "human-general", "dragonlord-sorcerer"),
}
FULL_SCREEN = {
    "quiet Hour": Battlefield(4, "standing", FOUR, FOUR),
    "shield": Battlefield(4, "shielded", Armies(4, shocked=True), FOUR, "shocked"),
    "bell": Battlefield(4, "shattering", Armies(3, 1), Armies(3, 0, 1), "wounded", "destroyed"),
    "map": WarMap(("saved", "conquered", "mutual-ruin", None, None), 4),
    **MOMENTS,
}


def box(layer):
    return bounds(layer.shapes)


def screens(layers):
    """The area of their boxes."""
    return sum(box(layer).width * box(layer).height for layer in layers) / (1920 * 1080)


def at_rest(picture):
    layers = picture.layers(*WIDE)
    return [each.shapes for each in layers if not each.motion or each.motion.poses[-1].opacity]


@pytest.mark.parametrize("size", [WIDE, TALL], ids=["wide", "tall"])
@pytest.mark.parametrize("name", FULL_SCREEN)
def test_a_picture_keeps_within_the_budget_for_a_frame(name, size):
    backdrop, *others = FULL_SCREEN[name].layers(*size)
    assert backdrop.motion is None
    assert screens(others) < 1.15

    moving = [layer for layer in others if layer.motion]
    assert all(pose.turn == 0 and pose.scale == 1 for each in moving for pose in each.motion.poses)
    assert screens(layer for layer in moving if layer.motion.repeats) < 0.05

    spans = [
        (each.motion.delay, each.motion.delay + each.motion.seconds + FRAME, screens([each]))
        for each in moving
    ]
    for now in {start + 0.001 for start, _, _ in spans}:
        assert sum(area for start, end, area in spans if start <= now < end) < 0.3, now
    assert all(
        each.motion.delay + each.motion.seconds < 2.7 for each in moving if not each.motion.repeats
    )


@pytest.mark.parametrize("name", ["quiet Hour", "map", "reveal", "one combination", "verdict"])
def test_a_backdrop_covers_every_pixel(name):
    backdrop = FULL_SCREEN[name].layers(*WIDE)[0]
    svg = f'<svg width="1920" height="1080">{backdrop.shapes[0].svg}</svg>'
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (160, 90))
    assert pygame.mask.from_surface(image, 254).count() == 160 * 90


def test_every_hour_of_a_battle_shares_one_backdrop():
    backdrops = {FULL_SCREEN[name].layers(*WIDE)[0] for name in ("quiet Hour", "shield", "bell")}
    assert len(backdrops) == 1


def test_each_army_and_what_befalls_it_shows_at_rest():
    hosts = [FOUR, Armies(3), Armies(5), Armies(4, shocked=True), Armies(3, 1), Armies(3, 0, 1)]
    fields = {Battlefield(4, "standing", host, FOUR) for host in hosts}
    fields |= {Battlefield(4, "standing", FOUR, host) for host in hosts}
    fields |= {Battlefield(4, fate, FOUR, FOUR) for fate in ("struck", "shielded", "fallen")}
    assert len({tuple(at_rest(field)) for field in fields}) == len(fields)


def test_a_blow_leaves_the_picture_that_the_next_hour_starts_from():
    after = Battlefield(4, "fallen", Armies(3, 1), Armies(3, 0, 1))
    assert at_rest(FULL_SCREEN["bell"]) == at_rest(after)


def test_only_the_army_that_is_hit_is_drawn_again():
    before = set(FULL_SCREEN["quiet Hour"].layers(*WIDE))
    after = set(Battlefield(4, "standing", Armies(3, 1), FOUR).layers(*WIDE))
    assert len(after - before) == 1


@pytest.mark.parametrize("count", [1, 4, 8, 24])
def test_a_host_stands_on_its_own_side_of_the_screen_and_above_the_plates(count):
    empty = set(Battlefield(4, "standing", Armies(0), FOUR).layers(*WIDE))
    host = set(Battlefield(4, "standing", Armies(count), FOUR).layers(*WIDE)) - empty
    assert len(host) == count
    assert all(pygame.Rect(0, 450, 800, 338).contains(box(army)) for army in host)


def test_a_battlefield_says_what_its_tower_says():
    field, window = FULL_SCREEN["shield"], TowerWindow(4, "shielded")
    assert (field.one_bit(), field.sketch()) == (window.one_bit(), window.sketch())
    assert field.words() == window.words()


def test_the_map_tells_every_outcome_apart_and_marks_the_next_battle():
    outcomes = [None, "saved", "conquered", "shattered", "mutual-ruin"]
    maps = [WarMap((each, None, None, None, None)) for each in outcomes] + [WarMap((None,) * 5, 1)]
    assert len({tuple(at_rest(each)) for each in maps}) == len(maps)


def test_leaders_differ_by_role_and_by_look():
    faces = {Leader(role, look).layers(60, 80)[0] for role in ROLES for look in (0, -7, 2**32)}
    assert len(faces) == 12


# The map is only scenery, and those displays show the reveal as its cards.
@pytest.mark.parametrize("name", [name for name in FULL_SCREEN if name not in ("map", "reveal")])
def test_a_picture_has_a_form_for_the_oled_and_for_the_terminal(name):
    picture = FULL_SCREEN[name]
    across, down = (56, 50) if name in MOMENTS else (40, 40)
    rows = picture.one_bit()
    assert set("".join(rows)) == {"#", " "}
    assert len(rows) <= down and max(map(len, rows)) <= across
    assert picture.sketch() or isinstance(picture, Verdict)  # there, its two leaders are drawn
