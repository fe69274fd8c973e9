"""The stage: scenery, the tiles over it, and what moves."""

from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from companion.api.art import Picture, circle
from companion.games.glass_towers.art.moments.reveal import Reveal
from companion.io.displays.pygame import rasters
from companion.io.displays.pygame.pixels import KeptPixels, rasterise
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from tests.every_screen import as_a_list, every_screen, screen, with_keys

SMALL = (480, 320)


def stage_of(size=SMALL, **settings):
    return Stage(ScreenSettings(size=size, **settings))


def pixels(stage):
    return pygame.image.tobytes(stage.surface, "RGB")


def paint_live(stage, now):
    """As the window does: again at once, if there was no time for every tile."""
    stage.paint(now, live=True)
    while stage.due() <= now:
        stage.paint(now, live=True)


def said_on(stage):
    return " ".join(line.text for each in stage.tiles.values() for line in each.canvas.written)


def great_moments():
    return {name: view for name, view in every_screen().items() if "-moment-" in name}


@pytest.mark.sweep
def test_repainting_only_what_changed_gives_the_same_picture():
    stage = stage_of(animation=False)
    for name, view in list(every_screen().items())[::5]:
        assert stage.photograph(view) == stage_of(animation=False).photograph(view), name


@pytest.mark.sweep
def test_each_great_moment_moves_rests_on_its_still_and_never_flashes_thrice_a_second():
    for name, view in great_moments().items():
        moving, still = stage_of(), stage_of(animation=False)
        moving.show(view)
        light = []
        for frame in range(80):
            moving.paint(frame / 20)
            light.append(sum(pygame.transform.average_color(moving.surface)[:3]) / 3 / 255)
        assert moving.photograph(view, 4) == still.photograph(view), name
        assert len(set(light)) > 1, name
        jumps = [n for n, (was, now) in enumerate(pairwise(light)) if abs(now - was) > 0.05]
        assert all(late - early >= 20 for early, late in zip(jumps, jumps[6:], strict=False)), name


def test_a_slow_machine_drops_frames_and_not_time():
    view, quick, slow = screen("towers-moment-bell-shatter"), stage_of(), stage_of()
    for stage, times in ((quick, [n / 30 for n in range(45)]), (slow, [0, 0.7])):
        stage.show(view)
        for now in (*times, 1.6):
            stage.paint(now)
    assert pixels(slow) == pixels(quick)


@pytest.mark.parametrize("name", ["towers-moment-bell-shatter", "towers-moment-reveal-reveal"])
def test_what_moves_leaves_no_trail(name):
    every_frame, at_once = stage_of(), stage_of()
    at_once.show(screen(name))
    every_frame.photograph(screen(name))
    for frame in range(1, 90):
        every_frame.paint(frame / 30)
        if frame % 4 == 0:
            at_once.attach(at_once.surface)
            at_once.paint(0)
            at_once.paint(frame / 30)
            assert pixels(every_frame) == pixels(at_once), frame


def test_a_live_frame_has_its_words_at_once_and_its_art_a_little_later():
    view, stage = screen("band-scene"), stage_of((803, 481), animation=False)
    stage.show(view)
    paint_live(stage, 0)
    bare = pixels(stage)
    assert "starring" in said_on(stage)
    rasters.rasters().settle()
    paint_live(stage, stage.due())
    assert bare != pixels(stage) == stage_of((803, 481), animation=False).photograph(view).tobytes()


def test_the_faces_on_a_list_s_second_page_arrive_too():
    stage = stage_of((482, 322), animation=False)
    stage.show(as_a_list(screen("long-scene")))
    pages = set()
    for now in (0, 0.1, 4.2, 4.3):
        paint_live(stage, now)
        rasters.rasters().settle()
        pages.add(stage.tiles["Roster"].canvas.written[0].text)
    assert len(pages) == 2
    assert stage.tiles["Roster"].canvas.missing == []


def test_the_next_scenery_is_drawn_ahead_once_this_one_is_on_show():
    view, stage = screen("towers-cards-some"), stage_of((481, 321))
    shatter = screen("towers-moment-bell-shatter").moment.picture
    stage.show(replace(view, next_scenery=shatter))
    drawn = []
    for now in (0, 0.1):
        paint_live(stage, now)
        rasters.rasters().settle()
        drawn.append(bool(rasters.rasters().kept(rasters.Wanted(shatter, (481, 321), True))))
    assert drawn == [False, True]


class Faulty(Picture, frozen=True):
    def layers(self, width, height):
        raise ZeroDivisionError


def test_a_picture_that_cannot_be_drawn_is_left_out_once_and_the_words_stay(caplog):
    stage = stage_of(animation=False)
    stage.show(replace(screen("towers-speech-opening"), scenery=Faulty()))
    paint_live(stage, 0)
    rasters.rasters().settle()
    paint_live(stage, 1)
    assert "Listen." in said_on(stage)
    assert (stage.due(), caplog.text.count("Faulty cannot be drawn")) == (float("inf"), 1)


def test_a_spent_trait_fades_away():
    view, stage = screen("band-twist"), stage_of((800, 480))
    spent = next(each for each in view.widgets if hasattr(each, "struck")).struck[-1]
    stage.show(view)
    shown = []
    for now in (0, 3.1):
        stage.paint(now)
        shown.append(bool(stage.tiles[f"spent {spent}"].canvas.written))
    assert shown == [True, False]


def test_only_stations_with_something_to_press_take_room_and_alike_ones_share_it():
    for layout, plates in (("upright", [1, 2]), ("flat", [1, 2, 3, 4])):
        stage = stage_of((800, 480), layout=layout)
        stage.photograph(screen("towers-cards-some"))  # the GM has no card
        assert sorted(int(name[-1]) for name in stage.tiles if "station" in name) == plates


def test_over_a_great_moment_the_clock_and_the_live_controls_stay_in_sight():
    stage = stage_of((800, 480))
    stage.photograph(screen("towers-moment-orders-shieldstrike"))
    assert "clock" in stage.tiles
    assert "Lower the shield" in said_on(stage)


@pytest.mark.parametrize(("layout", "rotate"), [("upright", 0), ("flat", 0), ("upright", 90)])
def test_nothing_but_scenery_is_in_the_margin(layout, rotate):
    stage = stage_of((800, 600), margin=5, layout=layout, rotate=rotate)
    stage.photograph(with_keys(screen("towers-cards-some")))
    first, *rest = (each.tile.rect for each in stage.tiles.values() if not each.tile.is_veil)
    safe = pygame.Rect(30, 40, 540, 720) if rotate else pygame.Rect(40, 30, 720, 540)
    assert safe.contains(first.unionall(rest))


def test_the_test_card_draws_a_line_at_the_margin_and_names_the_setting():
    stage, card = stage_of((1280, 720), margin=5), screen("box-test-card")
    picture = stage.photograph(card)
    for inside, outside in [((64, 360), (63, 360)), ((640, 683), (640, 684))]:
        assert picture.getpixel(inside) == card.theme.accent != picture.getpixel(outside)
    assert "screen.margin is 5%" in said_on(stage)


@pytest.mark.parametrize("opaque", [False, True])
@pytest.mark.parametrize("size", [(120, 101), (700, 400)])
def test_the_card_gives_back_what_was_drawn_and_a_damaged_file_is_drawn_again(
    tmp_path, monkeypatch, size, opaque
):
    shapes, rect = [circle((60, 50), 45, (200, 30, 90), opacity=0.5)], pygame.Rect((3, 4), size)
    wanted = pygame.image.tobytes(rasterise(shapes, rect, opaque), "RGBA")

    def from_the_card():
        card = KeptPixels(tmp_path)
        image = card.image(shapes, rect, opaque)
        card.close()
        return pygame.image.tobytes(image, "RGBA")

    assert from_the_card() == wanted
    (file,) = (tmp_path / "pictures").iterdir()
    whole = file.read_bytes()
    for damaged in (whole[:-9], whole[:40] + b"\xff" + whole[41:], b"words"):
        file.write_bytes(damaged)
        assert from_the_card() == wanted
    monkeypatch.delattr(pygame.image, "load_sized_svg")
    assert from_the_card() == wanted


def test_large_pictures_are_drawn_ahead_at_one_boot_only(tmp_path):
    def boot():
        store = rasters.Rasters()
        large = rasters.Wanted(Reveal(), (480, 320), is_scenery=True)
        store.make(large)  # the first screen does not wait for the card
        store.use_the_card(tmp_path, [large])
        store.settle()
        store.leave_the_card()
        return sorted((tmp_path / "pictures").iterdir(), key=lambda file: file.stat().st_size)

    note, picture = boot()
    picture.unlink()
    assert boot() == [note]
