"""A data folder or a database that turns up, or is exchanged, under a running box."""

import json
import shutil
from pathlib import Path

import pytest

from companion.buttons.button_map import Learned
from companion.io.clocks import RealClock
from companion.reading.mistakes import BadInput
from companion.storage import wiring_file, writer
from companion.storage.folder import claim
from companion.storage.wiring_file import WiringFile
from tests.storage.shelf import Shelf, eventually, fill, journals, steps

FORMAT_1 = Path(__file__).parents[1] / "format1/games.db"


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)


@pytest.fixture
def data(tmp_path):
    """A data folder on a disk that is not mounted yet."""
    (tmp_path / "data").symlink_to(tmp_path / "mounted/games")
    return tmp_path / "data"


def mount(data):
    (data.parent / "disk").rename(data.parent / "mounted")


def test_a_game_begun_before_the_disk_is_mounted_is_saved_beside_the_old_ones(data, switch_on):
    (data.parent / "disk/games").mkdir(parents=True)
    before = journals(Path(shutil.copy(FORMAT_1, data.parent / "disk/games")))
    party = switch_on(folder=data).to_war()
    assert party.view.notice.startswith("Not saving")
    mount(data)
    eventually(lambda: party.wait(0.001) or not party.view.notice)
    party.tap(1, "a")
    party.close()
    after = journals(data / "games.db")
    assert {number: after[number] for number in before} == before
    party = switch_on(folder=data)
    party.choose(f"Resume game {len(before) + 1}")
    assert party.flow.picked == (1,)


def test_the_games_on_a_late_disk_are_offered_and_its_folder_is_locked(data):
    fill(data.parent / "disk/games", [11, 12])
    with Shelf(data) as box:
        mount(data)
        box.wait_until_saving()
        assert box.offered() == {1: 11, 2: 12}
        with pytest.raises(BadInput, match="another box"), claim(data):
            pass


def test_a_found_game_and_the_game_that_had_its_id_can_both_be_played_on(data):
    fill(data.parent / "disk/games", [7, 12], count=2)
    with Shelf(data) as box:
        box.begin(seed=9, count=3)
        mount(data)
        box.wait_until_saving()
        box.play()
        assert box.archive.number_of(box.row) == 3
        box.resume(1).play(5)
        box.resume(3).play()
        box.begin(seed=8)
    expected = {1: steps(7, 7), 2: steps(12, 2), 3: steps(9, 5), 4: steps(8, 3)}
    assert journals(data / "games.db") == expected


def test_a_late_folder_that_another_box_has_is_not_written_until_that_box_stops(data):
    fill(data.parent / "disk/games", [11])
    with Shelf(data) as box:
        box.begin(seed=1)
        with claim(data.parent / "disk/games"):
            mount(data)
            eventually(lambda: "another box" in box.notices["storage"])
            assert list(journals(data / "games.db")) == [1]
        box.wait_until_saving()
    assert journals(data / "games.db") == {1: steps(11, 5), 2: steps(1, 3)}


def copy_over(other, folder):
    shutil.copyfile(other, folder / "games.db")


def move_over(other, folder):
    other.replace(folder / "games.db")


def mount_over(other, folder):
    folder.rename(folder.with_name("hidden"))
    other.parent.rename(folder)


@pytest.mark.parametrize("exchange", [copy_over, move_over, mount_over])
def test_a_database_exchanged_in_mid_game_keeps_its_games_and_gains_that_one(
    tmp_path, monkeypatch, exchange
):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 60)
    other = fill(tmp_path / "other", [11, 12])
    with Shelf(tmp_path / "data") as box:
        box.begin(seed=1)
        exchange(other, tmp_path / "data")
        box.play()
        assert box.offered() == {3: 1, 2: 12, 1: 11}
    expected = {1: steps(11, 5), 2: steps(12, 5), 3: steps(1, 4)}
    assert journals(tmp_path / "data/games.db") == expected


@pytest.mark.parametrize(
    ("restored", "expected"), [(2, {1: steps(1, 4)}), (9, {1: steps(1, 9), 2: steps(1, 4)})]
)
def test_a_restored_copy_of_the_game_in_play_is_caught_up_unless_it_is_further_on(
    tmp_path, restored, expected
):
    other = fill(tmp_path / "other", [1], restored)
    with Shelf(tmp_path / "data") as box:
        box.begin(seed=1)
        move_over(other, tmp_path / "data")
        box.play()
    assert journals(tmp_path / "data/games.db") == expected


def test_an_idle_box_notices_a_restored_database(tmp_path):
    other = fill(tmp_path / "other", [11])
    with Shelf(tmp_path / "data") as box:
        copy_over(other, tmp_path / "data")
        eventually(lambda: box.offered() == {1: 11})


def test_a_button_map_on_a_late_disk_is_added_to_and_handed_to_the_box(data, monkeypatch):
    monkeypatch.setattr(wiring_file, "LOOK_SECONDS", 0)
    (data.parent / "disk/games").mkdir(parents=True)
    (data.parent / "disk/games/wiring.json").write_text('{"lamps": {"gpio:22": 2}}')
    keeper = WiringFile(data / "wiring.json", RealClock())
    assert keeper.button_map.lamps == {}
    keeper.give(Learned(lamps={"pod:1": 6}))
    keeper.settle()
    mount(data)
    keeper.give(Learned(lamps={"pod:1": 6, "pod:2": 7}))
    keeper.settle()
    keeper.tend(0)
    keeper.close()
    whole = {"gpio:22": 2, "pod:1": 6, "pod:2": 7}
    assert json.loads((data / "wiring.json").read_text())["lamps"] == whole
    assert keeper.button_map.lamps == whole


def test_a_button_map_with_a_slip_in_it_is_kept_when_a_new_one_is_learned(tmp_path):
    (tmp_path / "wiring.json").write_text("{slip")
    keeper = WiringFile(tmp_path / "wiring.json", RealClock())
    keeper.give(Learned(lamps={"pod:1": 6}))
    keeper.settle()
    keeper.close()
    assert (tmp_path / "damaged-wiring.json").read_text() == "{slip"


def test_the_box_takes_up_a_button_map_that_turns_up_late(data, switch_on, monkeypatch):
    monkeypatch.setattr(wiring_file, "LOOK_SECONDS", 0)
    (data.parent / "disk/games").mkdir(parents=True)
    (data.parent / "disk/games/wiring.json").write_text('{"buttons": {"joy:1:288": [2, "b"]}}')
    party = switch_on(folder=data)
    mount(data)
    party.wait(1)
    party.wait(1)
    party.switch("joy:1:288")
    assert party.view.instruction == "Choose a game"
